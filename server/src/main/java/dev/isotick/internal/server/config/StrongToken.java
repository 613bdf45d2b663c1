package dev.isotick.internal.server.config;

import java.util.stream.IntStream;
import picocli.CommandLine.ITypeConverter;

/** Refuses an admin token that could be guessed, without quoting it. */
final class StrongToken implements ITypeConverter<String> {
    private static final int MIN_LENGTH = 16;
    private static final int MIN_DISTINCT_CHARACTERS = 5;

    @Override
    public String convert(String text) {
        if (!text.matches("[!-~]+")) {
            throw new IllegalArgumentException("must be printable ASCII with no spaces, since it travels in a header");
        }
        if (text.length() < MIN_LENGTH || isRepetitive(text)) {
            throw new IllegalArgumentException("is too easy to guess: it must have at least " + MIN_LENGTH
                    + " characters, and not repeat itself. Make one with 'openssl rand -hex 24'");
        }
        return text;
    }

    private static boolean isRepetitive(String token) {
        return token.chars().distinct().count() < MIN_DISTINCT_CHARACTERS
                || IntStream.range(1, MIN_LENGTH)
                        .anyMatch(period -> 2 * period <= token.length() && token.startsWith(token.substring(period)));
    }
}
