package dev.isotick.internal.server.ids;

import java.util.Locale;

/**
 * A room's id as people read it out: {@code K7M2Q-X9RTD}. A listed room has nothing to hide, so its first half will do.
 * A private room takes all 50 bits, since they are all that keeps it private.
 *
 * <p>Among 1,000 public rooms, about one in 30,000 shares its code with another. Among 1,000 private ones, an address
 * that guesses at the default rate limit needs 70 years to find one. O, I, L and U are read as 0, 1, 1 and V.
 *
 * @param text in the id's own letters
 */
public record RoomCode(String text) {
    private static final int HALF = RandomIds.ROOM_LENGTH / 2;

    public static String of(String id, boolean listed) {
        return (listed ? id.substring(0, HALF) : id.substring(0, HALF) + "-" + id.substring(HALF))
                .toUpperCase(Locale.ROOT);
    }

    /** Reads what somebody typed, in any case and spacing. A letter that no id has is taken for the one that it looks like. */
    public static RoomCode typed(String typed) {
        return new RoomCode(typed.toLowerCase(Locale.ROOT)
                .replaceAll("[-\\s]", "")
                .replaceAll("[il]", "1")
                .replace('o', '0')
                .replace('u', 'v'));
    }

    public boolean isWhole() {
        return text.length() == RandomIds.ROOM_LENGTH;
    }

    public boolean names(String id, boolean listed) {
        return id.equals(text) || (listed && text.length() == HALF && id.startsWith(text));
    }
}
