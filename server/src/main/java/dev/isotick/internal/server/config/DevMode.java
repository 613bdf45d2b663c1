package dev.isotick.internal.server.config;

import org.jspecify.annotations.Nullable;

/** Whether {@code mvn isotick:dev} started this server. */
public final class DevMode {
    private DevMode() {}

    public static boolean isOn() {
        return statusFile() != null;
    }

    /** Returns the file in which the plugin says how its build is going. */
    public static @Nullable String statusFile() {
        return System.getProperty("isotick.dev.status");
    }
}
