package dev.isotick.testing;

import dev.isotick.internal.Internal;
import dev.isotick.session.Host;

/** What the engine's other packages may use of this one, and games may not. */
@Internal
public final class TestingAccess {
    private TestingAccess() {}

    public static void crashHost(TestMatch match) {
        match.crashHost();
    }

    public static void replaceHost(TestMatch match, Host.Builder room) {
        match.replaceHost(room);
    }
}
