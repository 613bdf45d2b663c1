package dev.isotick.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.internal.rules.Rulebook;
import dev.isotick.testing.TestAssets;
import dev.isotick.testing.TestMatch;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AssetTest {
    @Test
    void readsOnceAndDerivesFromWhatItRead() {
        Reading game = loaded("é€🦇\n", 7);
        TestAssets.load(game, name -> new byte[] {'x'});
        assertThat(game.words.get()).isEqualTo("é€🦇\n");
        assertThat(game.sum.get()).isEqualTo(5 + 7);
        List<String> ordered = new ArrayList<>();
        game.rulebook().assets.order(ordered::add);
        assertThat(ordered).containsExactly("table.bin", "text/words.txt");
    }

    @Test
    void contentIsPartOfTheHashAndTheFingerprint() {
        List<Rulebook> books = Stream.of(loaded("a", 1), loaded("b", 1), loaded("a", 2))
                .map(Game::rulebook)
                .toList();
        assertThat(books).extracting(Rulebook::hash).doesNotHaveDuplicates();
        assertThat(books).extracting(Rulebook::fingerprint).doesNotHaveDuplicates();
    }

    @Test
    void aByteOrderMarkAndLineEndingsAreNot() {
        Reading windows = loaded("\ufeffa\r\nb\r\n", 1);
        assertThat(windows.words.get()).isEqualTo("a\nb\n");
        assertThat(windows.rulebook().hash())
                .isEqualTo(loaded("a\nb\n", 1).rulebook().hash());
    }

    @Test
    void aGameThatWasNeverLoadedSaysSo() {
        Reading game = new Reading("words.txt");
        assertThatThrownBy(game.sum::get).hasMessageContainingAll("'words.txt' of 'reading'", "has not been loaded");
        assertThatThrownBy(() -> new TestMatch(game, 1)).hasMessageContaining("TestAssets.load");
    }

    @Test
    void aMissingFileIsNamedAndLeavesNothingLoaded() {
        Reading game = new Reading("words.txt");
        assertThatThrownBy(() -> TestAssets.load(game, name -> name.equals("table.bin") ? new byte[1] : null))
                .hasMessageContainingAll("missing", "isotick/games/reading/words.txt");
        assertThatThrownBy(game.first::get).hasMessageContaining("has not been loaded");
        assertThat(TestAssets.load(game, name -> new byte[] {'!'}).words.get()).isEqualTo("!");
    }

    @ParameterizedTest
    @ValueSource(strings = {"e9", "80", "c080", "e28241", "eda080", "f4908080", "f8888080", "fffe"})
    void textThatIsNotUtf8IsRefusedWithItsLine(String hex) {
        assertThatThrownBy(() -> TestAssets.load(
                        new Reading("words.txt"), name -> HexFormat.of().parseHex("0a" + hex)))
                .hasMessageContainingAll("'words.txt'", "line 2 is not UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/a", "a/", "../a", "a/../b", "a//b", "a\\b", "a#b", "a%b", "a?b", "table.bin"})
    void aNameIsANewPathInsideTheGamesFolder(String name) {
        assertThatThrownBy(() -> new Reading(name))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("'" + name + "'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"my words.txt", "wörter/洞窟.txt"})
    void aNameMayHaveSpacesAndLettersOfAnyScript(String name) {
        Reading game = TestAssets.load(new Reading(name), file -> new byte[] {(byte) (file.equals(name) ? '!' : '?')});
        assertThat(game.words.get()).isEqualTo("!");
    }

    @Test
    void nothingCanBeDerivedOnceLoaded() {
        assertThatThrownBy(() -> loaded("a", 1).words.derive(String::length)).hasMessageContaining("already in use");
    }

    private static Reading loaded(String words, int first) {
        return TestAssets.load(
                new Reading("text/words.txt"),
                name -> name.equals("table.bin") ? new byte[] {(byte) first} : words.getBytes(UTF_8));
    }

    private static final class Reading extends Game {
        final Asset<Byte> first = asset("table.bin", bytes -> bytes[0]);
        final Asset<String> words;
        final Asset<Integer> sum;

        Reading(String name) {
            super("reading");
            words = textAsset(name, text -> text);
            sum = words.derive(text -> text.length() + first.get());
        }
    }
}
