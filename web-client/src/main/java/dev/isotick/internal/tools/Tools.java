package dev.isotick.internal.tools;

import dev.isotick.internal.inspector.InspectorPage;
import dev.isotick.internal.playground.Playground;
import org.teavm.jso.dom.html.HTMLDocument;

/** Starts whichever tool's page this is. */
public final class Tools {
    private Tools() {}

    public static void main(String[] args) {
        if (HTMLDocument.current().getBody().getId().equals("playground")) {
            InspectorPage.whenAllowed(new Playground()::start);
        } else {
            new InspectorPage().start();
        }
    }
}
