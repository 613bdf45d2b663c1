package dev.isotick.internal.server.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.game.Game;
import java.io.IOException;
import java.text.BreakIterator;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whose pages these are: the name, pictures, colours and words in a game's folder, or in the site's. */
public final class Branding {
    static final String FRONT = "front/";
    private static final String SITE = "isotick/site/";

    final String folder;
    final SortedMap<String, byte[]> files;
    final PageConfig config;
    final Languages languages;

    Branding(String folder, SortedMap<String, byte[]> files, String title, String description) throws IOException {
        this.folder = folder;
        this.files = files;
        config = new PageConfig(folder + PageConfig.FILE, files.get(PageConfig.FILE), title, description);
        languages = new Languages(folder, files, config.languages);
    }

    /** Reads a game's folder, which must have its bundle. */
    public static Branding of(Game game) throws IOException {
        SortedMap<String, byte[]> files = GameFiles.folder(game);
        if (!files.containsKey(GameFiles.BUNDLE)) {
            throw StaticFiles.missing("games/" + game.id() + "/" + GameFiles.BUNDLE);
        }
        // A map that an IDE has copied as it was saved has been read here, which no page could do.
        game.rulebook().assets.freshMaps.forEach((name, map) -> files.put(name, map.getBytes(UTF_8)));
        return new Branding("isotick/games/" + game.id() + "/", files, game.title(), game.description());
    }

    /** A server of one game is that game's site. */
    static Branding ofSite(Collection<Branding> games) throws IOException {
        if (games.size() == 1) {
            return games.iterator().next();
        }
        String titles = games.stream().map(game -> game.config.title).collect(Collectors.joining(" · "));
        Branding site = new Branding(
                SITE, GameFiles.folder(Branding.class.getClassLoader(), SITE), titles.isEmpty() ? "Games" : titles, "");
        for (Branding game : games) {
            site.languages.borrow(game.languages, game.config.title);
            site.languages.borrow(game.languages, game.config.description);
        }
        return site;
    }

    /** Returns the name of a picture, in whichever format the folder has it. */
    Optional<String> picture(String name) {
        return Stream.of(".svg", ".png", ".jpg", ".jpeg", ".webp")
                .map(name::concat)
                .filter(file -> files.containsKey(file))
                .findFirst();
    }

    /** Returns the file that the game's page starts with. */
    String entry() {
        return files.containsKey(GameFiles.VIEW) ? GameFiles.VIEW : GameFiles.BUNDLE;
    }

    /** Returns an icon of the title's first letter, for a folder that has none. */
    byte[] initial() {
        BreakIterator letters = BreakIterator.getCharacterInstance(Locale.ROOT);
        letters.setText(config.title);
        return ("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'><rect width='32' height='32' rx='7' fill='"
                        + config.accent
                        + "'/><text x='16' y='23' text-anchor='middle' font-family='sans-serif' font-size='20' font-weight='700' fill='"
                        + inkOn(config.accent) + "'>"
                        + Template.escaped(config.title
                                .substring(0, Math.max(0, letters.next()))
                                .toUpperCase(Locale.ROOT))
                        + "</text></svg>")
                .getBytes(UTF_8);
    }

    byte[] colors() {
        return (":root { color-scheme: " + (isLight(config.background) ? "light" : "dark") + "; --page: "
                        + config.background + "; --ink: " + inkOn(config.background) + "; --accent: " + config.accent
                        + "; --on-accent: " + inkOn(config.accent) + "; }\n")
                .getBytes(UTF_8);
    }

    private static String inkOn(String color) {
        return isLight(color) ? "#12141c" : "#f2f4fc";
    }

    private static boolean isLight(String color) {
        int rgb = Integer.decode(color.length() == 4 ? color.replaceAll("\\w", "$0$0") : color);
        return 0.3 * (rgb >> 16) + 0.59 * ((rgb >> 8) & 255) + 0.11 * (rgb & 255) > 135;
    }
}
