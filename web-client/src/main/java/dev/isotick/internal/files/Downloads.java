package dev.isotick.internal.files;

import dev.isotick.internal.assets.GameAssets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int8Array;

/** Fetches and decodes a game's files, all at once, and tells how far it has got. The first failure ends it. */
public final class Downloads {
    private final Map<String, byte[]> assets = new LinkedHashMap<>();
    private final Map<String, Download> images = new LinkedHashMap<>();
    private final List<Download> all = new ArrayList<>();
    private final List<Runnable> afterAssets = new ArrayList<>();
    private int assetsAsked;
    private boolean assetsRead;
    private boolean over;
    private double shownShare;

    Downloads() {}

    /** Asks for an image. One that is asked for twice is fetched once. */
    public Download image(String name) {
        return images.computeIfAbsent(name, unused -> add(name, Download.IMAGE));
    }

    public Download sound(String name) {
        return add(name, Download.SOUND);
    }

    /** Runs something once the rules' assets can be read. It may ask for more files, as a map does for its images. */
    public void afterAssets(Runnable step) {
        afterAssets.add(step);
    }

    void asset(String name) {
        add(name, Download.BYTES);
        assetsAsked++;
    }

    private Download add(String name, String kind) {
        Download download = new Download(name, kind);
        all.add(download);
        return download;
    }

    void advance(GameAssets gameAssets, Preload.Watcher watcher) {
        if (over) {
            return;
        }
        String fault = readAssets(gameAssets);
        double shares = 0;
        boolean complete = true;
        for (Download download : all) {
            download.start(watcher.folder(), () -> advance(gameAssets, watcher));
            fault = fault == null ? download.fault() : fault;
            shares += download.share();
            complete &= download.done();
        }
        // A map's images lengthen the list, and a bar that went back would look broken.
        shownShare = Math.max(shownShare, shares / all.size());
        watcher.progress((int) (100 * shownShare));
        over = complete || fault != null;
        if (fault != null) {
            watcher.failed(fault);
        } else if (complete) {
            watcher.ready();
        }
    }

    /** Hands the rules their assets once the last has come, and returns what is wrong with them. */
    private @Nullable String readAssets(GameAssets gameAssets) {
        for (Download download : all) {
            if (download.kind.equals(Download.BYTES) && download.done()) {
                assets.computeIfAbsent(download.name, unused -> ((Int8Array) download.content()).toJavaArray());
            }
        }
        if (!assetsRead && assets.size() == assetsAsked) {
            assetsRead = true;
            try {
                gameAssets.load(assets::get);
            } catch (IllegalStateException e) {
                return e.getMessage();
            }
            afterAssets.forEach(Runnable::run);
        }
        return null;
    }
}
