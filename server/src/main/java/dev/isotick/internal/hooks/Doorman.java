package dev.isotick.internal.hooks;

import dev.isotick.host.Admission;
import dev.isotick.host.DeniedException;
import dev.isotick.host.JoinRequest;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.session.Arrival;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Asks the author's {@link Admission} about each join, and puts what comes of that into words for the player. */
public final class Doorman implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Doorman.class);

    private final @Nullable Admission admission;
    private final Errands errands;

    public Doorman(Config config, @Nullable Admission admission) {
        this.admission = admission;
        errands = new Errands("admit", config.limits.admitSeconds);
    }

    /** Returns who has come. It fails only with a {@link Refusal}. */
    public CompletableFuture<Arrival> admit(JoinRequest request) {
        if (admission == null) {
            return CompletableFuture.completedFuture(request.arrival());
        }
        return errands.run(() -> Objects.requireNonNull(admission.admit(request), "the admit handler returned null"))
                .exceptionallyCompose(failure -> CompletableFuture.failedFuture(refusal(Errands.cause(failure))));
    }

    @Override
    public void close() {
        errands.close();
    }

    private static Refusal refusal(Throwable cause) {
        if (cause instanceof DeniedException) {
            return new Refusal(403, "denied", String.valueOf(cause.getMessage()));
        }
        if (Errands.ranOutOfTime(cause)) {
            return new Refusal(503, "admit-slow", "The server could not check your account in time. Try again.");
        }
        LOG.error("the admit handler failed", cause);
        return new Refusal(503, "admit-failed", "The server could not check your account. Try again.");
    }
}
