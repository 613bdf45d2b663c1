package dev.isotick.games.scrum.view;

import static dev.isotick.page.Words.say;

import dev.isotick.games.scrum.Course;
import dev.isotick.games.scrum.Scrum;
import dev.isotick.games.scrum.Scrum.Phase;
import dev.isotick.games.scrum.Scrum.Team;
import dev.isotick.page.Controls;
import dev.isotick.page.Menu;
import dev.isotick.page.Page;
import dev.isotick.page.Shell;
import dev.isotick.page.Volume;
import dev.isotick.view.PlayerView;
import dev.isotick.view.View;
import java.util.ArrayList;
import java.util.List;

/** The title screen, the pick of a team, and the result with its vote on a rematch. */
final class Menus {
    /** What the title screen's menu is showing. */
    private enum Screen {
        MAIN,
        FRIENDS,
        SOUND
    }

    private final Scrum game;
    private final Page page;
    private final Shell shell;
    private Screen screen = Screen.MAIN;

    Menus(Scrum game, Page page, Harbour harbour) {
        this.game = game;
        this.page = page;
        shell = page.shell();
        addTitleScreen(harbour);
        addResult();
    }

    /** Adds the buttons of one of the players at this keyboard. */
    void addTeamPick(int local) {
        Menu pick = page.menu("pick-" + local, Menu.Place.TOP)
                .when(view -> local < view.locals().size()
                        && !isMatched(view)
                        && (isWarmUp(view) || (local > 0 && isOver(view))));
        pick.text("")
                .label(view -> view.locals().get(local).name())
                .when(view -> view.locals().size() > 1);
        for (Team team : List.of(Team.CORAL, Team.TEAL)) {
            pick.button(
                            team == Team.CORAL ? "Coral" : "Teal",
                            view -> game.pickTeam.create().set(game.team, team))
                    .id((team == Team.CORAL ? "coral-" : "teal-") + local)
                    .when(this::isWarmUp)
                    .selectedWhen(view -> view.locals().get(local).get(game.team) == team);
        }
        addVote(pick, local, "Ready");
    }

    /** A predicted result may yet be taken back. */
    boolean isOver(View view) {
        return view.globals().get(game.phase) == Phase.OVER
                && view.confirmedTick() > view.globals().get(game.phaseEnds) - Scrum.VOTE_TICKS;
    }

    private void addTitleScreen(Harbour harbour) {
        Menu title = page.titleScreen(g -> {
            // The quay fills the screen, whatever its shape.
            g.push(
                    Course.MIDDLE,
                    Course.FLOOR / 2,
                    0,
                    Math.max(0.85, g.height() / g.camera().scale() / 26));
            g.push(-Course.MIDDLE, -8, 0, 1);
            harbour.behind(g);
            harbour.inFront(g);
            g.pop();
            g.pop();
        });
        title.heading("Scrum");
        title.textBox("Your name", shell::name, shell::setName).when(() -> screen == Screen.MAIN);
        title.button("Play", () -> shell.play()).primary().when(() -> screen == Screen.MAIN);
        title.button("Ranked", page.queueMenu("pairs")::open).when(() -> screen == Screen.MAIN && shell.hasServer());
        title.button("With friends", () -> screen = Screen.FRIENDS).when(() -> screen == Screen.MAIN);
        title.button("Play offline", () -> shell.play(request -> request.offline(true)))
                .when(() -> screen == Screen.MAIN && shell.hasServer());
        title.button("Sound", () -> screen = Screen.SOUND).when(() -> screen == Screen.MAIN);

        title.button("Open a private room", () -> shell.play(request -> request.inPrivate(true)))
                .when(() -> screen == Screen.FRIENDS && shell.hasServer());
        title.textBox("A friend's code", "Join", code -> shell.play(request -> request.code(code)))
                .when(() -> screen == Screen.FRIENDS && shell.hasServer());
        title.button(
                        "2 on one keyboard",
                        () -> shell.play(request -> request.players(2).inPrivate(true)))
                .when(() -> screen == Screen.FRIENDS);

        title.slider("Music", Volume.MUSIC).when(() -> screen == Screen.SOUND);
        title.slider("Effects", Volume.EFFECTS).when(() -> screen == Screen.SOUND);
        title.button("Back", () -> screen = Screen.MAIN).when(() -> screen != Screen.MAIN);
    }

    private void addResult() {
        Menu result = page.menu("result", Menu.Place.CENTER).when(this::isOver);
        result.heading("")
                .label(view -> view.globals().get(game.winner) == Team.NONE
                        ? say("A draw")
                        : say("{0} wins!", Scoreboard.name(view.globals().get(game.winner))));
        result.text("").label(this::winners);
        addVote(result, 0, "Rematch");
        result.button("Leave", shell::leave);
    }

    private void addVote(Menu menu, int local, String label) {
        menu.button(label, game.readyUp)
                .primary()
                .keys(Controls.key("KeyR"), Controls.gamepadButton(3))
                .enabledWhen(view -> !view.locals().get(local).get(game.ready))
                .label(view -> say(
                                view.locals().get(local).get(game.ready)
                                        ? "Waiting…"
                                        : isMatched(view) ? "Continue" : label)
                        + (isOver(view) ? " (" + secondsLeft(view) + ")" : ""));
    }

    private String winners(View view) {
        List<String> names = new ArrayList<>();
        for (PlayerView player : view.players()) {
            if (player.get(game.team) == view.globals().get(game.winner)) {
                names.add(player.name());
            }
        }
        return names.size() == 2
                ? say("{0} and {1}", names.get(0), names.get(1))
                : names.isEmpty() ? say("Full time") : names.get(0);
    }

    private int secondsLeft(View view) {
        return (int) Math.max(0, Math.ceil((view.globals().get(game.phaseEnds) - view.tick()) / 60));
    }

    private boolean isWarmUp(View view) {
        return view.globals().get(game.phase) == Phase.WARM_UP;
    }

    private boolean isMatched(View view) {
        return !view.players().isEmpty() && view.players().get(0).get(game.teams.team) >= 0;
    }
}
