package dev.isotick.internal.server.store;

import java.util.LinkedHashMap;
import java.util.Map;

/** A map that forgets its oldest entry when it has too many. */
public final class RecentMap<K, V> extends LinkedHashMap<K, V> {
    private final int most;

    public RecentMap(int most) {
        this.most = most;
    }

    @Override
    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
        return size() > most;
    }
}
