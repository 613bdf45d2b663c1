package dev.isotick.internal.server.database;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConfig;

/** The database of a node on its own. It is made by the first commit, so a server that needs none has none. */
public final class SqliteDatabase implements Database {
    private static final Logger LOG = LoggerFactory.getLogger(SqliteDatabase.class);

    /** The script {@code isotick/database/N.sql} leads from version N - 1 to N. None may change once it is released. */
    private static final int VERSION = 1;

    private interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final @Nullable Path file;
    private final LongSupplier clockMs;
    private @Nullable Connection connection;
    private boolean closed;

    /** With no file, it is in memory. */
    public SqliteDatabase(@Nullable Path file, LongSupplier clockMs) throws IOException {
        this.file = file;
        this.clockMs = clockMs;
        if (file != null && Files.exists(file)) {
            connection = connect();
        }
    }

    @Override
    public synchronized List<String> read(List<String> keys) throws IOException {
        List<String> values = new ArrayList<>();
        for (String key : keys) {
            List<String> found = query(
                    "SELECT value FROM records WHERE key = ? AND expires_ms > ?",
                    row -> row.getString(1),
                    key,
                    clockMs.getAsLong());
            values.add(found.isEmpty() ? "" : found.get(0));
        }
        return values;
    }

    @Override
    public synchronized boolean commit(Map<String, String> expected, List<Change> changes) throws IOException {
        if (!read(List.copyOf(expected.keySet())).equals(List.copyOf(expected.values()))) {
            return false;
        }
        if (!changes.isEmpty()) {
            checkOpen();
            connection = connection == null ? connect() : connection;
            write(connection, changes);
        }
        return true;
    }

    @Override
    public synchronized List<Entry> range(String list, int from, int count) throws IOException {
        return query(
                "SELECT member, score FROM lists WHERE list = ? ORDER BY score, member LIMIT ? OFFSET ?",
                row -> new Entry(row.getString(1), row.getDouble(2)),
                list,
                count,
                from);
    }

    @Override
    public synchronized int position(String list, String member) throws IOException {
        String sql =
                "SELECT (SELECT count(*) FROM lists WHERE list = own.list AND (score, member) < (own.score, own.member))"
                        + " FROM lists AS own WHERE list = ? AND member = ?";
        return query(sql, row -> row.getInt(1), list, member).stream()
                .findFirst()
                .orElse(-1);
    }

    @Override
    public synchronized int size(String list) throws IOException {
        return query("SELECT count(*) FROM lists WHERE list = ?", row -> row.getInt(1), list).stream()
                .findFirst()
                .orElse(0);
    }

    @Override
    public synchronized void close() {
        closed = true;
        try {
            if (connection != null) {
                connection.close();
            }
        } catch (SQLException e) {
            LOG.error("{} did not close cleanly", file, e);
        }
    }

    private void write(Connection to, List<Change> changes) throws IOException {
        long nowMs = clockMs.getAsLong();
        try {
            execute(to, "BEGIN");
            execute(to, "DELETE FROM records WHERE expires_ms <= ?", nowMs);
            for (Change change : changes) {
                if (change instanceof Put put) {
                    long expiresMs = put.keepMs() == 0 ? Long.MAX_VALUE : nowMs + put.keepMs();
                    execute(to, "REPLACE INTO records VALUES (?, ?, ?)", put.key(), put.value(), expiresMs);
                } else if (change instanceof Remove remove) {
                    execute(to, "DELETE FROM records WHERE key = ?", remove.key());
                } else if (change instanceof AddToList add) {
                    execute(to, "REPLACE INTO lists VALUES (?, ?, ?)", add.list(), add.member(), add.score());
                } else if (change instanceof RemoveFromList remove) {
                    execute(to, "DELETE FROM lists WHERE list = ? AND member = ?", remove.list(), remove.member());
                }
            }
            execute(to, "COMMIT");
        } catch (SQLException e) {
            try {
                execute(to, "ROLLBACK");
            } catch (SQLException rolledBackAlready) {
                e.addSuppressed(rolledBackAlready);
            }
            throw failure(e);
        }
    }

    private <T> List<T> query(String sql, RowReader<T> reader, Object... values) throws IOException {
        checkOpen();
        List<T> rows = new ArrayList<>();
        if (connection != null) {
            try (PreparedStatement statement = prepare(connection, sql, values);
                    ResultSet row = statement.executeQuery()) {
                while (row.next()) {
                    rows.add(reader.read(row));
                }
            } catch (SQLException e) {
                throw failure(e);
            }
        }
        return rows;
    }

    private Connection connect() throws IOException {
        if (file != null
                && !Files.exists(file)
                && file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        }
        SQLiteConfig settings = new SQLiteConfig();
        settings.setJournalMode(SQLiteConfig.JournalMode.WAL);
        settings.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        // An account that was deleted must not linger in a free page.
        settings.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        try {
            Connection opened = settings.createConnection("jdbc:sqlite:" + (file == null ? ":memory:" : file.toUri()));
            try {
                migrate(opened);
            } catch (SQLException | IOException e) {
                opened.close();
                throw e;
            }
            return opened;
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    private static void migrate(Connection opened) throws SQLException, IOException {
        try (Statement statement = opened.createStatement()) {
            int version = statement.executeQuery("PRAGMA user_version").getInt(1);
            if (version > VERSION) {
                throw new SQLException(
                        "it is in format " + version + ", and this release reads up to format " + VERSION);
            }
            for (int next = version + 1; next <= VERSION; next++) {
                try (InputStream script =
                        SqliteDatabase.class.getResourceAsStream("/isotick/database/" + next + ".sql")) {
                    String steps = new String(Objects.requireNonNull(script).readAllBytes(), StandardCharsets.UTF_8);
                    statement.executeUpdate("BEGIN; " + steps + " PRAGMA user_version = " + next + "; COMMIT;");
                }
            }
        }
    }

    private static void execute(Connection on, String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = prepare(on, sql, values)) {
            statement.execute();
        }
    }

    private static PreparedStatement prepare(Connection on, String sql, Object... values) throws SQLException {
        PreparedStatement statement = on.prepareStatement(sql);
        for (int at = 0; at < values.length; at++) {
            statement.setObject(at + 1, values[at]);
        }
        return statement;
    }

    private void checkOpen() throws IOException {
        if (closed) {
            throw new IOException("the server has stopped");
        }
    }

    private IOException failure(SQLException cause) {
        return new IOException(
                "cannot use the database " + (file == null ? "in memory" : file) + ": " + cause.getMessage(), cause);
    }
}
