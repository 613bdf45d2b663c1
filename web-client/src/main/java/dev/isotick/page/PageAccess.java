package dev.isotick.page;

import dev.isotick.internal.Internal;
import dev.isotick.internal.shell.Tab;

/** What the engine's other packages may use of this one, and games may not. */
@Internal
public final class PageAccess {
    private PageAccess() {}

    public static Camera newCamera(double width, double height) {
        return new Camera(width, height);
    }

    public static Shell newShell() {
        return new Shell();
    }

    public static void attach(Shell shell, Tab started) {
        shell.attach(started);
    }
}
