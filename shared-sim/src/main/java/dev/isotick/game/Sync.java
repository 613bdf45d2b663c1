package dev.isotick.game;

/** How a room keeps its players' worlds in step. The same rules run in every mode. */
public enum Sync {
    /**
     * The host sends inputs. Each client runs the whole world ahead of it, and rolls back when a guess was wrong. Every
     * client can read all state.
     */
    ROLLBACK("rollback"),

    /**
     * The host sends what each client may see. A client runs only its own entities ahead, and shows the rest a little
     * behind. It suits big worlds and hidden information.
     */
    STATE("state"),

    /**
     * The host sends inputs, and waits for each seat's. Clients run only ticks that are final, behind an input delay
     * that follows their round trip. It suits huge unit counts. Every client can read all state.
     */
    LOCKSTEP("lockstep");

    private final String id;

    Sync(String id) {
        this.id = id;
    }

    /** Returns the name that routes and pages use. */
    public String id() {
        return id;
    }
}
