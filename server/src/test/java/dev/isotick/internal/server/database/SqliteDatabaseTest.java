package dev.isotick.internal.server.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.SQLiteConfig;

class SqliteDatabaseTest extends DatabaseContract {
    @TempDir
    Path folder;

    private final AtomicLong clockMs = new AtomicLong();

    @Override
    protected Database open() throws IOException {
        return new SqliteDatabase(file(), clockMs::get);
    }

    @Test
    void itIsMadeByTheFirstWriteAndOutlivesItsProcessAsFarAsEachRecordShould() throws IOException {
        try (Database database = open()) {
            assertThat(database.read(List.of("a"))).containsExactly("");
            assertThat(file()).doesNotExist();
            database.commit(Map.of(), List.of(new Database.Put("a", "1", 0), new Database.Put("b", "2", 1000)));
            assertThat(Files.getPosixFilePermissions(file())).hasSize(2);
        }
        try (Database database = open()) {
            assertThat(database.read(List.of("a", "b"))).containsExactly("1", "2");
            clockMs.set(1000);
            assertThat(database.read(List.of("a", "b"))).containsExactly("1", "");
        }
    }

    @Test
    void aLaterFormatOrAnotherFileIsRefusedByNameAndLeftAsItIs() throws Exception {
        try (var connection = new SQLiteConfig().createConnection("jdbc:sqlite:" + file().toUri());
                var statement = connection.createStatement()) {
            statement.execute("PRAGMA user_version = 99");
        }
        assertThatThrownBy(this::open).hasMessageContainingAll(file().toString(), "format 99");
        Files.writeString(file(), "not a database ".repeat(100));
        assertThatThrownBy(this::open).hasMessageContainingAll(file().toString(), "not a database");
        assertThat(file()).hasContent("not a database ".repeat(100));
    }

    private Path file() {
        return folder.resolve("my data?#%.db");
    }
}
