package dev.isotick.internal.server.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.game.Game;
import dev.isotick.internal.server.store.GamePage;
import java.io.IOException;
import java.net.URI;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A game's page as plain files with relative addresses, which any web host can serve from any folder. All but
 * {@code index.html} are named by their content, so no cache can mix two exports up.
 */
public final class StaticSite {

    static final String INDEX = "index.html";

    private StaticSite() {}

    /** With no server, the page plays offline. */
    public static GamePage of(Game game, @Nullable URI server) throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        SortedMap<String, byte[]> own = Pages.folder(game);
        own.keySet().removeIf(name -> name.endsWith(".js.map") || name.endsWith(".java"));
        String folder = "game-" + StaticFiles.hashOf(own) + "/";
        own.forEach((name, content) -> files.put(folder + name, content));
        String html = Templates.fill("play.html", game.title(), name -> {
            if (name.equals("bundle.js")) {
                return folder + GameFiles.BUNDLE;
            }
            byte[] content = name.equals("start.js")
                    ? Templates.starter("./" + folder + Pages.entry(own))
                    : StaticFiles.read("static/" + name);
            String address = name.replace(".", "-" + StaticFile.hashOf(content) + ".");
            files.put(address, content);
            return address;
        });
        String meta = "<meta name=\"isotick-server\" content=\""
                + (server == null ? "" : Templates.escaped(server.toASCIIString())) + "\">\n  ";
        files.put(INDEX, html.replace("<title>", meta + "<title>").getBytes(UTF_8));
        return new GamePage(StaticFiles.hashOf(files), files);
    }
}
