package dev.isotick.internal.server.pages;

import dev.isotick.internal.server.http.Endpoint;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.room.GameType;
import dev.isotick.internal.server.room.RoomTypes;
import dev.isotick.internal.server.store.GamePage;
import dev.isotick.internal.server.store.RecentMap;
import dev.isotick.internal.server.store.Versions;
import dev.isotick.internal.server.threads.Scheduler;
import io.undertow.util.StatusCodes;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/**
 * {@code /replay/ID/}: the page that a recording names. It comes from this server's jar or its store and nowhere else, so
 * a file that somebody opens brings no code.
 */
public final class ReplayPages implements Endpoint {
    private static final Pattern ID = Pattern.compile("[0-9a-f]{16}");
    private static final int MAX_HELD = 4;

    private final Versions store;
    private final RoomTypes types;
    private final PagePolicy policy;
    private final Scheduler scheduler;
    private final Map<String, Map<String, StaticFile>> held = Collections.synchronizedMap(new RecentMap<>(MAX_HELD));

    public ReplayPages(Versions store, RoomTypes types, PagePolicy policy, Scheduler scheduler) {
        this.store = store;
        this.types = types;
        this.policy = policy;
        this.scheduler = scheduler;
    }

    @Override
    public CompletableFuture<HttpAnswer> answer(HttpCall call) {
        String id = call.pathPart("id");
        String name = call.path().replaceFirst("/replay/[^/]*/?", "");
        return scheduler.callStore(() -> files(id)).thenApply(files -> {
            StaticFile file = files.get(name);
            String game = Objects.requireNonNullElse(call.query("game"), "");
            if (file != null) {
                return name.equals(StaticSite.INDEX)
                        ? policy.apply(call, file.answer(call, StatusCodes.OK, "no-cache"))
                        : file.answer(call, StatusCodes.OK, StaticFiles.FOR_EVER);
            }
            // A recording from another server may be of the rules that this one has now.
            if (name.equals(StaticSite.INDEX) && types.find(game).isPresent()) {
                return HttpAnswer.redirect("../../?game=" + game);
            }
            throw new Refusal(404, "not-found", "This server does not have that version of the game.");
        });
    }

    private Map<String, StaticFile> files(String id) throws IOException {
        Map<String, StaticFile> files = held.get(id);
        if (files != null) {
            return files;
        }
        GamePage page = types.games().stream()
                .map(GameType::page)
                .filter(own -> own.id().equals(id))
                .findAny()
                .orElse(null);
        Optional<byte[]> zip = page == null && ID.matcher(id).matches() ? store.page(id) : Optional.empty();
        page = zip.isPresent() ? GamePage.unzip(id, zip.get()) : page;
        if (page == null) {
            return Map.of();
        }
        files = new HashMap<>();
        for (Map.Entry<String, byte[]> file : page.files().entrySet()) {
            files.put(file.getKey(), new StaticFile(file.getKey(), file.getValue()));
        }
        held.put(id, files);
        return files;
    }
}
