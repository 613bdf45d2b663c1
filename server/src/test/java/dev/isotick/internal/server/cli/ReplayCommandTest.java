package dev.isotick.internal.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.game.Action;
import dev.isotick.game.Axis;
import dev.isotick.game.Game;
import dev.isotick.game.Pad;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.recording.Chunk;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.RecordingSink;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.session.Host;
import dev.isotick.session.SessionAccess;
import dev.isotick.testing.TestMatch;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Conditions;
import dev.isotick.world.IntField;
import dev.isotick.world.Prefab;
import dev.isotick.world.TextField;
import dev.isotick.world.WorldAccess;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class ReplayCommandTest {
    private static final String HOSTILE = "\u001b[2J\u009b\u202e";

    @TempDir
    Path folder;

    private final Tally game = new Tally(1, 1);
    private final List<Chunk> chunks = new ArrayList<>();
    private Host host;
    private String out;
    private String err;

    /** Adds up what its players hold and send. */
    private static final class Tally extends Game {
        final Axis lever = axis("lever", -5, 5);
        final IntField total = global(integer("total"));
        final TextField words = text("words", 20);
        final Prefab sign = prefab("sign", words);
        final Action write = action("write", words);

        Tally(int version, int gain) {
            super("tally");
            setVersion(version);
            playerSystem("add", (world, player) -> total.add(world, gain * lever.get(player)));
            onAction(write, (world, sender, data) -> words.set(world, sign.spawn(world), data.get(words)));
        }
    }

    @BeforeEach
    void record() {
        TestMatch match = new TestMatch(
                SessionAccess.recordTo(Host.builder(game), new RecordingSink() {
                    @Override
                    public void append(Chunk chunk) {
                        chunks.add(chunk);
                    }

                    @Override
                    public void keepGuests(byte[] guests) {}

                    @Override
                    public int storedTick() {
                        return Integer.MAX_VALUE;
                    }
                }),
                1);
        host = match.host();
        Pad pad = match.join("Ada", new Conditions()).pad();
        pad.set(game.lever, 3);
        pad.act(game.write.create().set(game.words, HOSTILE));
        match.run(25);
        host.close(CloseReason.ROOM_CLOSED.because(HOSTILE));
    }

    @Test
    void aWholeRecordingVerifiesToTheHostsLastChecksum() throws IOException {
        assertThat(run(game, bytes(), "verify")).isZero();
        assertThat(out)
                .contains(
                        "checksums hold",
                        "0 to " + host.tick(),
                        Hash.hex(WorldAccess.store(host.world()).checksum()),
                        "whole");
        assertThat(err).isEmpty();
    }

    @Test
    void aCutOrAGapIsNamedAndStillVerifies() throws IOException {
        chunks.removeIf(chunk -> chunk.lastTick() > 1300
                || (chunk.lastTick() > 600 && chunk.lastTick() <= (chunk.isKeyframe() ? 1199 : 1200)));
        byte[] bytes = bytes();
        byte[] cut = Arrays.copyOf(bytes, bytes.length - 3);

        assertThat(run(game, cut, "verify")).isZero();
        assertThat(out)
                .contains(
                        "cut off after tick " + chunks.get(chunks.size() - 2).lastTick(), "between ticks 600 and 1200");
        assertThat(run(game, cut, "dump", "--tick", "700")).isOne();
        assertThat(err).contains("no tick 700", "between ticks 600 and 1200");
        assertThat(run(game, cut, "inputs", "--from", "599", "--to", "1202")).isZero();
        assertThat(out.lines().map(line -> json(line).get("tick").asInt())).containsExactly(599, 600, 1201, 1202);
    }

    @Test
    void verifyNamesEachCauseOfFailure() throws IOException {
        byte[] damaged = bytes();
        damaged[damaged.length - 100] ^= 1;
        assertFails(game, damaged, "it is damaged at byte");
        assertFails(game, "hello, world".getBytes(UTF_8), "not an Isotick recording");
        assertFails(game, new byte[0], "it is empty");
        assertFails(game, null, "there is no such file");
        assertFails(game, Arrays.copyOf(bytes(), 20), "cut off inside its header");
        assertFails(new Tally(2, 1), bytes(), "made by version 1 of 'tally'");
        assertFails(new Tally(1, 2), bytes(), "is not the recorded one");
        assertFails(new Game("other") {}, bytes(), "has only [other]");
    }

    @Test
    void dumpGivesTheWorldAndTheInputsOfATick() throws IOException {
        assertThat(run(game, bytes(), "dump")).isZero();
        JsonNode last = json(out);
        assertThat(last.get("tick").asInt()).isEqualTo(host.tick());
        assertThat(last.at("/world/total").asInt()).isEqualTo(game.total.get(host.world()));
        assertThat(last.get("players").findValuesAsText("$name")).containsExactly("Ada");
        assertThat(last.at("/entities/0/fields/words").asText()).isEqualTo(HOSTILE);

        assertThat(run(game, bytes(), "dump", "--tick", "750")).isZero();
        assertThat(json(out).get("checksum").asText())
                .isEqualTo(Hash.hex(host.checksums().get(750)));
        assertThat(json(out).get("inputs")).hasToString("[{\"seat\":0,\"fields\":{\"lever\":3}}]");

        assertThat(run(game, bytes(), "dump", "--tick", "99999")).isOne();
        assertThat(err).contains("no tick 99999, only 0 to " + host.tick());
    }

    @Test
    void underOtherRulesInfoAndDumpGiveWhatIsRecordedAndSayWhy() throws IOException {
        Game other = new Game("tally") {};
        assertThat(run(other, bytes(), "info")).isZero();
        assertThat(out).contains("tally, version 1", "0 to " + host.tick(), "no: it was made by version 1");

        assertThat(run(other, bytes(), "dump", "--tick", "610")).isZero();
        JsonNode dump = json(out);
        assertThat(dump.get("cannotSimulate").asText()).contains("made by version 1");
        assertThat(dump.get("worldTick").asInt()).isEqualTo(600);
        assertThat(dump.get("checksum").asText())
                .isEqualTo(Hash.hex(host.checksums().get(600)));
        assertThat(dump.at("/entities/0/prefab").asText()).isEqualTo("sign");
        assertThat(dump.get("sinceKeyframe").findValuesAsText("lever"))
                .hasSize(10)
                .containsOnly("3");
        assertThat(err).contains("keyframe of tick 600");
    }

    @Test
    void inputsListsEveryTickAndAction() throws IOException {
        assertThat(run(game, bytes(), "inputs")).isZero();
        assertThat(out.lines()).hasSize(host.tick());
        assertThat(out.lines().flatMap(line -> json(line).findValuesAsText("action").stream()))
                .containsSubsequence("isotick-join", "write")
                .containsOnlyOnce("write");
        assertThat(run(game, bytes(), "inputs", "--from", "9", "--to", "3")).isEqualTo(2);
    }

    private void assertFails(Game rules, byte[] bytes, String cause) throws IOException {
        assertThat(run(rules, bytes, "verify")).as(cause).isOne();
        assertThat(err).startsWith("isotick: ").contains(cause).hasLineCount(1);
    }

    private byte[] bytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes(Chunk.opening(
                Header.of(game.rulebook(), host.settings(), "room", "2026-01-01T00:00:00Z"), game.rulebook(), ""));
        chunks.forEach(chunk -> bytes.writeBytes(chunk.bytes()));
        return bytes.toByteArray();
    }

    /** Runs a command on a file of these bytes, or on none, and insists that all it prints is plain text. */
    private int run(Game rules, byte[] bytes, String... arguments) throws IOException {
        Path file = bytes == null ? folder.resolve("missing") : Files.write(folder.resolve("match"), bytes);
        StringWriter printed = new StringWriter();
        StringWriter warned = new StringWriter();
        int code = new CommandLine(new ReplayCommand(List.of(rules)))
                .setOut(new PrintWriter(printed))
                .setErr(new PrintWriter(warned))
                .execute(Stream.concat(Stream.of(arguments), Stream.of(file.toString()))
                        .toArray(String[]::new));
        out = printed.toString();
        err = warned.toString();
        assertThat(out + err).matches("[ -~\r\n]*").doesNotContain("Exception");
        return code;
    }

    private static JsonNode json(String text) {
        try {
            return HttpAnswer.JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
