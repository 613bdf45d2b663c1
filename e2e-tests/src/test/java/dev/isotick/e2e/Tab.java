package dev.isotick.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** One player's page. Whatever waits on it fails as soon as the page has thrown. */
final class Tab implements AutoCloseable {
    final Page page;

    private final List<String> errors = new ArrayList<>();

    Tab(Page page) {
        this.page = page;
        page.setDefaultTimeout((double) Patience.LIMIT.toMillis());
        page.onPageError(errors::add);
    }

    /** Has a script run before the page's own. */
    Tab with(String script) {
        page.addInitScript(script);
        return this;
    }

    /** Prepares the page for {@link #byHand}. */
    Tab withHandClock() {
        return withFile("by-hand.js");
    }

    Tab withFile(String name) {
        try (InputStream script = Tab.class.getResourceAsStream("/" + name)) {
            return with(new String(script.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Opens an address, which may be relative to the server. */
    Tab open(String address) {
        page.navigate(address);
        return this;
    }

    /** Opens an address, and waits to be in its match. */
    Tab play(String address) {
        open(address).waitUntilPlaying();
        return this;
    }

    /** Returns {@code isotick.status()}, once the page has it. */
    JsonNode status() {
        // Playwright's own waiting needs eval, which the page's security policy forbids.
        Object[] text = new Object[1];
        Patience.until(() -> "window.isotick", () -> {
            try {
                text[0] = page.evaluate("window.isotick && JSON.stringify(isotick.status())");
            } catch (PlaywrightException e) {
                if (!e.getMessage().contains("context was destroyed")) {
                    throw e;
                }
            }
            assertNoErrors();
            return text[0] != null;
        });
        return Jar.parse((String) text[0]);
    }

    /** Returns the first status that meets a condition. A session that closes without meeting it is a failure. */
    JsonNode waitUntil(String what, Predicate<JsonNode> condition) {
        JsonNode[] last = new JsonNode[1];
        Patience.until(() -> what + "; the status is " + last[0], () -> {
            last[0] = status();
            boolean met = condition.test(last[0]);
            if (!met && last[0].get("state").asText().equals("closed")) {
                throw new AssertionError(
                        "it closed while waiting for " + what + ": " + page.innerText("#notice") + last[0]);
            }
            return met;
        });
        return last[0];
    }

    /** Waits for a JavaScript expression to be true. */
    void waitUntil(String expression) {
        Patience.until(() -> expression, () -> eval("!!(" + expression + ")").asBoolean());
    }

    /** Waits until the player is in the match, and has been drawn. */
    JsonNode waitUntilPlaying() {
        return waitUntil(
                "a match", status -> status.get("state").asText().equals("playing") && status.hasNonNull("me"));
    }

    static boolean isPlaying(JsonNode status) {
        return status.get("state").asText().equals("playing");
    }

    JsonNode waitForTicks(int count) {
        int goal = status().get("confirmedTick").asInt() + count;
        return waitUntil("tick " + goal, status -> status.get("confirmedTick").asInt() >= goal);
    }

    JsonNode eval(String expression) {
        JsonNode value = Jar.JSON.valueToTree(page.evaluate(expression));
        assertNoErrors();
        return value;
    }

    /** Runs the body of a function while the page's clock is stopped. {@code by-hand.js} says what {@code hand} does. */
    JsonNode byHand(String body) {
        return eval("byHand(hand => {" + body + "})");
    }

    @Override
    public void close() {
        page.context().close();
        assertNoErrors();
    }

    /** Leaves a page that was meant to throw, and returns what it threw. */
    List<String> leaveWithErrors() {
        page.navigate("about:blank");
        List<String> thrown = List.copyOf(errors);
        errors.clear();
        return thrown;
    }

    private void assertNoErrors() {
        assertThat(errors).as("what the page threw").isEmpty();
    }
}
