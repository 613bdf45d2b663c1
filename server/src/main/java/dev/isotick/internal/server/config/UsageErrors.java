package dev.isotick.internal.server.config;

import java.util.Optional;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Puts a refused command line into words, without the secrets that picocli would quote from it. */
public final class UsageErrors {
    private UsageErrors() {}

    public static String describe(ParameterException refusal, String... args) {
        if (refusal.getCause() instanceof IllegalArgumentException badValue) {
            return (refusal.getArgSpec() instanceof OptionSpec option ? option.longestName() + " " : "")
                    + badValue.getMessage();
        }
        String words = refusal instanceof UnmatchedArgumentException unmatched
                ? unknown(unmatched)
                : String.valueOf(refusal.getMessage());
        boolean secret = false;
        for (String arg : args) {
            boolean flag = arg.startsWith("--");
            String[] parts = arg.split("=", 2);
            // It goes by the name, so that a misspelt flag's value is kept back too.
            // Each word up to the next flag counts, since a secret with a space in it may have lost its quotes.
            secret = flag ? parts[0].matches("(?i).*(token|password|secret).*") : secret;
            if (!flag || parts.length == 2) {
                words = Redaction.of(words, flag ? parts[1] : arg, secret);
            }
        }
        return words;
    }

    /** Names only the first, since what follows a misspelt flag is its value. */
    private static String unknown(UnmatchedArgumentException refusal) {
        if (refusal.getUnmatched().isEmpty()) {
            return String.valueOf(refusal.getMessage());
        }
        String word = refusal.getUnmatched().get(0).replaceFirst("(?s)[= ].*", "");
        if (!word.startsWith("-")) {
            return "'" + word + "' is not a command, or the value of a flag";
        }
        Optional<String> nearest = refusal.getCommandLine().getCommandSpec().findOption("--config") != null
                ? Optional.of(OptionNames.nearest(word).longestName())
                : refusal.getSuggestions().stream().findFirst();
        return "there is no flag " + word
                + nearest.map(name -> ". The nearest is " + name).orElse("");
    }
}
