package dev.isotick.internal.server.pages;

import dev.isotick.game.Game;
import dev.isotick.internal.server.store.GamePage;
import java.io.IOException;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A game's page as plain files with relative addresses, which any web host can serve from any folder. All but {@code index.html} are
 * named by their content, so no cache can mix two exports up.
 */
public final class StaticSite {
    static final String INDEX = "index.html";

    private final SortedMap<String, byte[]> files = new TreeMap<>();
    private final Branding brand;
    private final String folder;

    private StaticSite(Branding brand) {
        this.brand = brand;
        SortedMap<String, byte[]> own = new TreeMap<>(brand.files);
        own.keySet()
                .removeIf(name -> name.endsWith(".js.map")
                        || name.endsWith(".js" + StaticFile.BROTLI)
                        || name.endsWith(".java")
                        || name.startsWith(Branding.FRONT));
        folder = "game-" + StaticFiles.hashOf(own) + "/";
        own.forEach((name, content) -> files.put(folder + name, content));
    }

    /** Returns the page that the game's recordings are played in. */
    public static GamePage forReplays(Branding game) throws IOException {
        return new StaticSite(game).write("", "");
    }

    /** With no server's address, it plays offline. */
    public static GamePage forExport(Game game, String server) throws IOException {
        StaticSite site = new StaticSite(Branding.of(game));
        return site.write(server, site.script("portal.js") + Template.ownScript(site.brand, site.folder));
    }

    private GamePage write(String server, String scripts) throws IOException {
        Template page = new Template(
                "play.html",
                brand,
                folder,
                Map.of(
                        "bundle.js",
                        folder + GameFiles.BUNDLE,
                        "start.js",
                        publish("start.js", Template.starter("./" + folder + brand.entry())),
                        "home",
                        INDEX,
                        "more-head",
                        "<meta name=\"isotick-server\" content=\"" + Template.escaped(server) + "\">\n"
                                + script("language.js") + scripts),
                this::publish);
        byte[] index = page.renderForAll();
        files.put(INDEX, index);
        // It names every other file by a hash, so its own stands for them all.
        return new GamePage(StaticFile.hashOf(index), files);
    }

    private String script(String name) throws IOException {
        return "<script defer src=\"" + publish(name, StaticFiles.read("static/" + name)) + "\"></script>\n";
    }

    private String publish(String name, byte[] content) {
        String address = name.replace(".", "-" + StaticFile.hashOf(content) + ".");
        files.put(address, content);
        return address;
    }
}
