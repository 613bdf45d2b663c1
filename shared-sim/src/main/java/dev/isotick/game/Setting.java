package dev.isotick.game;

/** A number that tunes a room. The host's values reach its clients when they join. */
public enum Setting {
    /** How many players the room takes; 0 for as many as the game allows. */
    SEATS(0, 0, 256),
    /** How many computer players it has. One gives up its seat when a person needs it. */
    COMPUTERS(0, 0, 256),
    /** How often the host sends; in {@code state} mode, 20 unless told. */
    SENDS_PER_SECOND(30, 5, 60),
    /** How often a client sends. */
    INPUT_PACKETS_PER_SECOND(30, 5, 60),
    /** How long past its time a tick still takes an input. It is also reaction time that a modified client can take. */
    LATE_WINDOW_TICKS(6, 0, 60),
    /** The least by which a client aims to have its inputs arrive early. */
    MIN_BUFFER_TICKS(1, 0, 30),
    /** The most by which it aims to, on an uneven link. */
    MAX_BUFFER_TICKS(6, 0, 30),
    /** How long a player's own input is held back. Each tick of it makes rollbacks one tick shallower. */
    INPUT_DELAY_TICKS(0, 0, 30),
    /** How long held input is repeated when none comes, before it goes neutral. */
    INPUT_REPEAT_TICKS(15, 0, 600),
    /** How far a client runs past the last tick that the host confirmed. There it waits, and still sends. */
    PREDICTION_CAP_TICKS(90, 1, 127),
    /** How many ticks can be rewound. */
    HISTORY_TICKS(128, 2, 1024),
    /** By how much a client may speed up or slow down its ticks to keep its lead. */
    MAX_STRETCH_PERCENT(5, 1, 50),
    /** The error in its lead at which a client jumps, since stretching would take too long. */
    SEEK_TICKS(8, 2, 120),
    /** How fast the view eases a correction out; 0 shows it at once. */
    CORRECTION_HALF_LIFE_MS(60, 0, 2000),
    /** In {@code state} mode, the most that a client is sent. Less is, while its link is congested. */
    BUDGET_BYTES_PER_SECOND(64_000, 1000, 1_000_000),
    /** In {@code state} mode, how far behind the newest news others are shown; 0 to follow the link's jitter. */
    RENDER_DELAY_MS(0, 0, 1000),
    /** The most to which that delay rises by itself. */
    MAX_RENDER_DELAY_MS(400, 0, 1000),
    /** How far others are carried on when news of them is overdue. Then they stand still. */
    MAX_EXTRAPOLATION_MS(100, 0, 1000),
    /** How long a connection may be silent before it counts as lost. */
    TIMEOUT_MS(4500, 1500, 600_000),
    /** How long a room with nobody in it is kept, so that its invite link still works. */
    EMPTY_ROOM_SECONDS(600, 1, 86_400),
    /** How long a seat is held for a player whose connection is lost. */
    GRACE_SECONDS(30, 0, 86_400),
    /** The longest gap that a client plays through when it resumes. After a longer one it gets a snapshot. */
    CATCH_UP_SECONDS(10, 0, 600),
    /** 1 to let a player resume from a snapshot; 0 to end their match instead. */
    RESYNC_ON_RESUME(1, 0, 1),
    /** How many spectators the room takes. */
    SPECTATORS(16, 0, 1024),
    /** In {@code lockstep} mode, how long the room stands still for one seat before it goes on without it. */
    LOCKSTEP_WAIT_MS(3000, 0, 600_000),
    /** How long a seat is held for a tab that was hidden when its connection was lost, unless somebody needs it. */
    AWAY_SECONDS(300, 0, 86_400),
    /** How long a player may keep others in a public room waiting before they lose their seat; 0 for ever. */
    IDLE_SECONDS(90, 0, 86_400),
    /** How long a room that has stood empty then sleeps in the store, where a join wakes it; with 0, it ends. */
    SLEEP_DAYS(0, 0, 3650);

    final int fallback;
    final int min;
    final int max;

    Setting(int fallback, int min, int max) {
        this.fallback = fallback;
        this.min = min;
        this.max = max;
    }
}
