package dev.isotick.internal.server.pages;

import dev.isotick.internal.server.http.Endpoint;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.http.PublicUrls;
import dev.isotick.internal.server.store.RecentMap;
import io.undertow.util.StatusCodes;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** A page of this server's, in the language of whoever asks. */
final class ServedPage implements Endpoint {
    /** A visitor chooses the host that a page names, so only so many are kept. */
    private static final int MAX_KEPT = 16;

    private final Template template;
    private final PagePolicy policy;
    private final PublicUrls urls;
    private final Map<String, StaticFile> written = Collections.synchronizedMap(new RecentMap<>(MAX_KEPT));

    ServedPage(Template template, PagePolicy policy, PublicUrls urls) {
        this.template = template;
        this.policy = policy;
        this.urls = urls;
    }

    @Override
    public CompletableFuture<HttpAnswer> answer(HttpCall call) {
        return CompletableFuture.completedFuture(answer(call, StatusCodes.OK));
    }

    HttpAnswer answer(HttpCall call, int status) {
        String language = template.brand.languages.choose(call.query("lang"), call.header("Accept-Language"));
        String site = urls.site(call);
        StaticFile html = written.computeIfAbsent(
                language + " " + site, key -> new StaticFile("page.html", template.render(language, site)));
        return policy.apply(call, html.answer(call, status, "no-cache")).with("Vary", "Accept-Language");
    }
}
