package dev.isotick.transport;

/** How bad a {@link SimulatedLink} is. Changes take effect on the next packet. All but the round trip are each way. */
public final class Conditions {
    private static final int MAX_MS = 10_000;

    int rttMs;
    int jitterMs;
    int lossPercent;
    int duplicatePercent;
    int reorderPercent;
    int bytesPerSecond;

    /** Starts with a perfect link. */
    public Conditions() {}

    /**
     * Reads the form that pages and the command line take: {@code rtt:150,jitter:30,loss:5}. The other keys are {@code
     * dup} and {@code reorder}, in percent, and {@code rate}, in bytes a second.
     */
    public static Conditions parse(String text) {
        Conditions conditions = new Conditions();
        for (int from = 0; from < text.length(); ) {
            int comma = text.indexOf(',', from);
            int to = comma < 0 ? text.length() : comma;
            conditions.parseOne(text.substring(from, to).trim());
            from = to + 1;
        }
        return conditions;
    }

    /** Adds to the round trip, half each way. */
    public Conditions rtt(int ms) {
        rttMs = checked("rtt", ms, MAX_MS);
        return this;
    }

    /** Makes each packet up to this much earlier or later. It keeps their order, as most real paths do. */
    public Conditions jitter(int ms) {
        jitterMs = checked("jitter", ms, MAX_MS);
        return this;
    }

    /** Loses packets. At 100 the link is cut, and not even a close gets through. */
    public Conditions loss(int percent) {
        lossPercent = checked("loss", percent, 100);
        return this;
    }

    /** Delivers packets twice. */
    public Conditions duplicate(int percent) {
        duplicatePercent = checked("dup", percent, 100);
        return this;
    }

    /** Holds packets back by up to 100 ms more, and lets later ones pass. */
    public Conditions reorder(int percent) {
        reorderPercent = checked("reorder", percent, 100);
        return this;
    }

    /** Caps the rate, with a queue of one second behind it; 0 for no cap. */
    public Conditions rate(int bytesPerSecond) {
        this.bytesPerSecond = checked("rate", bytesPerSecond, 999_999_999);
        return this;
    }

    /** Returns the added round trip. */
    public int rttMs() {
        return rttMs;
    }

    /** Returns the jitter. */
    public int jitterMs() {
        return jitterMs;
    }

    /** Returns the loss. */
    public int lossPercent() {
        return lossPercent;
    }

    private void parseOne(String setting) {
        int colon = setting.indexOf(':');
        String digits = setting.substring(colon + 1).trim();
        boolean valid = colon > 0 && !digits.isEmpty() && digits.length() <= 9;
        int value = 0;
        for (int i = 0; i < digits.length(); i++) {
            valid &= digits.charAt(i) >= '0' && digits.charAt(i) <= '9';
            value = 10 * value + digits.charAt(i) - '0';
        }
        if (!valid) {
            throw new IllegalArgumentException(
                    "'" + setting + "' is not a key and a whole number, as in rtt:150,jitter:30,loss:5");
        }
        String key = setting.substring(0, colon).trim();
        switch (key) {
            case "rtt" -> rtt(value);
            case "jitter" -> jitter(value);
            case "loss" -> loss(value);
            case "dup" -> duplicate(value);
            case "reorder" -> reorder(value);
            case "rate" -> rate(value);
            default ->
                throw new IllegalArgumentException(
                        "'" + key + "' is not one of rtt, jitter, loss, dup, reorder and rate");
        }
    }

    private static int checked(String key, int value, int max) {
        if (value < 0 || value > max) {
            throw new IllegalArgumentException(key + " must be 0 to " + max + ", not " + value);
        }
        return value;
    }
}
