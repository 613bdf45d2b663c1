package dev.isotick.host;

import java.util.Map;
import java.util.TreeMap;

/** What an author keeps for one account, such as its unlocks: texts under names, 8,192 characters in all. */
public final class AccountData {
    private static final int MAX_LENGTH = 8192;

    private final Map<String, String> values;

    AccountData(Map<String, String> values) {
        this.values = new TreeMap<>(values);
    }

    /** Returns a value, or nothing. */
    public String text(String name) {
        return values.getOrDefault(name, "");
    }

    /** Returns a value that was set as a number, or 0. */
    public int number(String name) {
        return Integer.parseInt(values.getOrDefault(name, "0"));
    }

    /**
     * Sets a value; or with nothing, removes it.
     *
     * @throws IllegalArgumentException if the account would hold too much
     */
    public AccountData set(String name, String value) {
        int others = values.entrySet().stream()
                .filter(each -> !each.getKey().equals(name))
                .mapToInt(each -> each.getKey().length() + each.getValue().length())
                .sum();
        if (value.isEmpty()) {
            values.remove(name);
        } else if (others + name.length() + value.length() <= MAX_LENGTH) {
            values.put(name, value);
        } else {
            throw new IllegalArgumentException("'" + name + "' does not fit: an account's names and values are at most "
                    + MAX_LENGTH + " characters");
        }
        return this;
    }

    /** Sets a number. */
    public AccountData set(String name, int value) {
        return set(name, String.valueOf(value));
    }

    /** Adds to a number. */
    public AccountData add(String name, int amount) {
        return set(name, Math.addExact(number(name), amount));
    }

    /** Returns a copy of all of it. */
    public Map<String, String> toMap() {
        return new TreeMap<>(values);
    }
}
