package dev.isotick.internal.server.jwt;

import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.source.JWKSetCacheRefreshEvaluator;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.jwk.source.RefreshAheadCachingJWKSetSource;
import com.nimbusds.jose.jwk.source.URLBasedJWKSetSource;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jose.util.Resource;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URL;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * An identity provider's keys, cached. A key id that is not among them may be newly rotated or made up, and only the
 * provider can tell, so it waits for the next fetch. Nimbus's own rate limit would refuse it unheard.
 */
public final class ProviderKeys extends RefreshAheadCachingJWKSetSource<SecurityContext> {
    /** The library's half a second is too little for a first handshake with a provider far away. */
    private static final int FETCH_TIMEOUT_MS = 10_000;

    private static final long FETCH_INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** Few, so that strangers cannot take up the threads that admit everyone else. */
    private static final int MAX_WAITING = 8;

    private final Semaphore waiting = new Semaphore(MAX_WAITING);

    public ProviderKeys(URL jwks) {
        super(
                new URLBasedJWKSetSource<>(jwks, new PacedRetriever()),
                JWKSourceBuilder.DEFAULT_CACHE_TIME_TO_LIVE,
                JWKSourceBuilder.DEFAULT_CACHE_REFRESH_TIMEOUT,
                JWKSourceBuilder.DEFAULT_REFRESH_AHEAD_TIME,
                false,
                null);
    }

    @Override
    public JWKSet getJWKSet(JWKSetCacheRefreshEvaluator refresh, long nowMs, SecurityContext context)
            throws KeySourceException {
        JWKSetCacheRefreshEvaluator cached = JWKSetCacheRefreshEvaluator.noRefresh();
        if (refresh.equals(cached) || !waiting.tryAcquire()) {
            return super.getJWKSet(cached, nowMs, context);
        }
        try {
            return super.getJWKSet(refresh, nowMs, context);
        } finally {
            waiting.release();
        }
    }

    /** The cache lets one thread fetch at a time, and gives what it gets to all who wait. */
    private static final class PacedRetriever extends DefaultResourceRetriever {
        private volatile long nextFetchNanos = System.nanoTime();

        PacedRetriever() {
            super(FETCH_TIMEOUT_MS, FETCH_TIMEOUT_MS, JWKSourceBuilder.DEFAULT_HTTP_SIZE_LIMIT);
        }

        @Override
        public Resource retrieveResource(URL url) throws IOException {
            try {
                TimeUnit.NANOSECONDS.sleep(nextFetchNanos - System.nanoTime());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("interrupted before the keys were fetched");
            }
            nextFetchNanos = System.nanoTime() + FETCH_INTERVAL_NANOS;
            return super.retrieveResource(url);
        }
    }
}
