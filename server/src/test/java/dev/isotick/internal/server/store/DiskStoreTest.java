package dev.isotick.internal.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiskStoreTest extends StorageContract {
    @TempDir
    Path root;

    @Override
    protected Storage open() throws IOException {
        return new DiskStore(root);
    }

    @Override
    protected List<Storage> rivals(int count) {
        return Collections.nCopies(count, storage);
    }

    @Override
    protected void loseEverythingRecorded(String room) throws IOException {
        Files.delete(root.resolve("recordings/" + room + ".isotick"));
    }

    @Test
    void aSecondServerOnOneDirectoryIsRefusedUntilTheFirstHasGone() throws IOException {
        assertThatThrownBy(this::open).hasMessageContainingAll("another server", root.toString(), "--data-dir");
        restart();
        assertThat(storage.orphans()).isEmpty();
    }

    @Test
    void aRoomSavedInFormatOneOpens() throws IOException {
        Files.writeString(root.resolve("rooms/abc.json"), """
                {"format":1,"room":{"id":"abc","game":"dots","rules":7,"sync":"lockstep","settings":{"SEATS":3},
                 "options":{},"listed":true,"startedAt":"2026-01-01T00:00:00Z"},
                 "epoch":4,"bookmark":{"openingBytes":700,"keyframeAt":9000,"guests":"Aw==",
                "reports":[{"tick":9,"index":0,"name":"won","fields":{"by":[1]}}]}}""");

        restart();

        RoomDirectory.Claim claim = storage.claim("abc").orElseThrow();

        SavedRoom saved = SavedRoom.read("abc", claim.saved());

        assertThat(claim.epoch()).isEqualTo(5);
        assertThat(saved.room().sync()).isEqualTo("lockstep");
        assertThat(saved.room().settings()).containsEntry("SEATS", 3);
        assertThat(saved.resumePoint())
                .usingRecursiveComparison()
                .isEqualTo(new ResumePoint(
                        700,
                        9000,
                        new byte[] {3},
                        List.of(new SavedReport(9, 0, "won", Map.of("by", new int[] {1}), Map.of())),
                        0,
                        0,
                        "",
                        0));
    }

    @Test
    void anIdCannotLeadOutOfTheDirectory() throws IOException {
        Files.writeString(root.resolve("secret.isotick"), "x");

        assertThat(storage.find("../secret")).isEmpty();
        assertThat(storage.claim("../secret")).isEmpty();
    }
}
