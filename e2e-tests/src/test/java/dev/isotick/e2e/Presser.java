package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Presses every link and button that a page has, or comes to have, and fails if any of them ends at an error. */
final class Presser {
    /** Marks the first control that has yet to be pressed, and returns its name. One of each table's rows stands for all. */
    private static final String NEXT = """
            pressed => {
              const scope = document.querySelector('dialog[open]') ?? document;
              const name = each => [each.closest('.game')?.querySelector('h2').textContent, each.closest('tbody')?.id, each.id,
                  each.id ? '' : each.closest('#prefabs') ? 'prefab' : each.textContent.trim().replace(/[0-9a-z]{10}/, 'ROOM').replace(/(tick|seat).*/, '')].filter(Boolean).join(' ');
              const next = [...scope.querySelectorAll('a, button, summary')]
                  .find(each => each.checkVisibility({visibilityProperty: true}) && !each.disabled && !each.closest('[inert]') && !pressed.includes(name(each)));
              document.querySelector('[data-next]')?.removeAttribute('data-next');
              next?.setAttribute('data-next', '');
              return next ? name(next) : null;
            }""";

    /** Counts the page's clicks and calls, each until a whole frame has had the chance to act on it. */
    private static final String COUNT_CALLS = """
            window.calls = 0;
            addEventListener('click', () => {
              calls++;
              requestAnimationFrame(() => requestAnimationFrame(() => calls--));
            }, true);
            const send = XMLHttpRequest.prototype.send;
            XMLHttpRequest.prototype.send = function (body) {
              calls++;
              this.addEventListener('loadend', () => requestAnimationFrame(() => requestAnimationFrame(() => calls--)));
              send.call(this, body);
            };""";

    private static final String OUTCOME = """
            () => {
              const status = window.isotick?.status(), shown = selector => document.querySelector(selector)?.checkVisibility();
              const panes = [...document.querySelectorAll('.pane iframe')].map(pane => pane.contentWindow.isotick?.status().state);
              const waitsForAFile = /replay$/.test(location.href);
              if (document.readyState !== 'complete' || window.calls) return null;
              if (shown('#problem')) return document.querySelector('#problem').textContent;
              if (status) return status.state === 'closed' ? status.reason : status.state === 'playing' || waitsForAFile ? 'fine' : null;
              if (document.querySelector('#playground')) return panes.length && panes.every(state => state === 'playing') ? 'fine' : null;
              return shown('.play') || shown('#sign-in') || shown('#room-rows tr') || shown('#room.known') || shown('#room.ended') ? 'fine' : null;
            }""";

    private final Tab tab;
    private final String base;
    private final List<String> faults = new ArrayList<>();

    private boolean navigated;

    Presser(Tab tab, String base) {
        this.tab = tab.with(COUNT_CALLS);
        this.base = base;
        BrowserContext context = tab.page.context();

        context.onRequest(request -> {
            if (!request.url().startsWith(base) && !request.url().startsWith("blob:")) {
                faults.add("a request for " + request.url());
            }
        });
        context.onResponse(response -> {
            // A page shows what a route refuses, and that is judged by the page.
            if (response.status() >= 400 && !response.url().contains("/api/")) {
                faults.add(response.status() + " for " + response.url());
            }
        });
        tab.page.onDOMContentLoaded(page -> navigated = true);
        tab.page.onFileChooser(chooser -> {});
    }

    /** Returns the names of all that it pressed. A press may end at the reason that the page is set up with, if any. */
    List<String> pressAll(String reason, Runnable setUp) {
        List<String> pressed = new ArrayList<>();
        for (int before = -1; pressed.size() > before; ) {
            before = pressed.size();
            setUp.run();
            assertThat(outcome(tab.page)).isEqualTo(reason.isEmpty() ? "fine" : reason);
            navigated = false;
            while (!navigated && tab.page.evaluate(NEXT, pressed) instanceof String name) {
                pressed.add(name);
                press(name, reason);
            }
        }
        return pressed;
    }

    private void press(String name, String reason) {
        Locator control = tab.page.locator("[data-next]");
        if (control.getAttribute("target") != null) {
            Page popup = tab.page.context().waitForPage(control::click);
            popup.waitForURL(base + "**");
            assertThat(outcome(popup)).as(name).isEqualTo("fine");
            popup.close();
        } else if (name.toLowerCase(Locale.ROOT).endsWith("download")) {
            assertThat(tab.page.waitForDownload(control::click).failure())
                    .as(name)
                    .isNull();
        } else {
            control.click();
        }
        assertThat(outcome(tab.page)).as(name).isIn("fine", reason);
        assertThat(faults).as(name).isEmpty();
    }

    private static String outcome(Page page) {
        Object[] outcome = new Object[1];
        Patience.until(() -> page.url() + " to come to rest: " + page.innerText("body"), () -> {
            try {
                outcome[0] = page.evaluate(OUTCOME);
            } catch (PlaywrightException e) {
                assertThat(e).hasMessageContaining("context was destroyed");
            }
            return outcome[0] != null;
        });
        return (String) outcome[0];
    }
}
