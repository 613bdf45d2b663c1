package dev.isotick.internal.replay;

import org.teavm.jso.JSObject;

/** A replay that is running in a game's page, as the viewer around that page works it. It passes between two bundles. */
public interface ReplayControl extends JSObject {
    int tick();

    void seek(int tick);

    double speed();

    void setSpeed(double speed);

    int seat();

    void follow(int seat);

    int seats();

    void setMuted(boolean muted);

    int checksum();

    int firstMismatch();

    /** Returns why it has stopped for good, or nothing. */
    String failure();
}
