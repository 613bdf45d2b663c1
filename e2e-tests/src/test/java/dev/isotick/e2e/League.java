package dev.isotick.e2e;

import dev.isotick.game.Action;
import dev.isotick.game.Game;
import dev.isotick.game.Report;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.host.DeniedException;
import dev.isotick.host.Result;
import dev.isotick.server.Server;
import dev.isotick.session.HostListener;
import dev.isotick.session.Reported;
import dev.isotick.world.IntField;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.concurrent.locks.LockSupport;

/** A game with accounts, served with its profiles and results in an SQL database, as {@code docs/guide/matches.md} shows. */
final class League extends Game {
    final IntField level = profile(integer("level"));
    final IntField winner = integer("winner");
    final IntField prize = integer("prize");
    final Action win = action("win");
    final Report result = report("result", winner, level, prize);

    League() {
        super("league");

        setDefaults(Settings.builder().set(Setting.TIMEOUT_MS, 600_000));
        onAction(win, (world, sender, data) -> {
            // The prize differs from tick to tick, so a match that is played again has another result.
            result.emit(world)
                    .set(winner, sender.seat())
                    .set(level, level.get(sender))
                    .set(prize, world.tick());
            world.end();
        });
    }

    /** {@code DATABASE} says where that is. It stops dead at the moment that {@code FREEZE} names, for the test to kill it. */
    public static void main(String[] args) {
        League game = new League();
        Server.of(game)
                .admit(request -> request.arrival()
                        .account(request.credential())
                        .profile(game.profile().set(game.level, levelOf(request.credential()))))
                .onRoom(host -> host.listen(new HostListener() {
                    @Override
                    public void reported(Reported report) {
                        reach("unstored", String.valueOf(report.tick()));
                    }
                }))
                .onReport(game::save)
                .run(args);
    }

    static Connection open(Path folder) throws SQLException {
        // By default H2 writes a commit out only half a second later.
        return DriverManager.getConnection("jdbc:h2:" + folder.resolve("league") + ";WRITE_DELAY=0");
    }

    private static int levelOf(String account) throws SQLException, DeniedException {
        try (Connection database = open(Path.of(System.getenv("DATABASE")));
                PreparedStatement query = database.prepareStatement("SELECT level FROM players WHERE account = ?")) {
            query.setString(1, account);
            try (ResultSet row = query.executeQuery()) {
                if (!row.next()) {
                    throw new DeniedException("Sign up first.");
                }
                return row.getInt(1);
            }
        }
    }

    private void save(Result reported) throws SQLException {
        reach("unsaved", reported.key());
        try (Connection database = open(Path.of(System.getenv("DATABASE")));
                PreparedStatement save = database.prepareStatement("MERGE INTO results KEY (id) VALUES (?, ?, ?, ?)")) {
            save.setString(1, reported.key());
            save.setString(2, reported.account(reported.data().get(winner)));
            save.setInt(3, reported.data().get(level));
            save.setInt(4, reported.data().get(prize));
            save.executeUpdate();
        }
        reach("saved", reported.key());
    }

    private static void reach(String moment, String what) {
        System.out.println(moment + " " + what);
        while (moment.equals(System.getenv("FREEZE"))) {
            LockSupport.park();
        }
    }
}
