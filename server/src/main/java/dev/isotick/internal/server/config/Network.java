package dev.isotick.internal.server.config;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Optional;
import java.util.regex.Pattern;

/** An address, or a range of them such as {@code 10.0.0.0/8}. */
public record Network(InetAddress address, int prefixBits) {
    private static final String OCTET = "(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])";
    private static final Pattern LITERAL = Pattern.compile(OCTET + "(\\." + OCTET + "){3}|[0-9A-Fa-f]*:[0-9A-Fa-f:.]+");

    static Network parse(String text) {
        String[] parts = text.split("/", 2);
        InetAddress address = literal(parts[0]).orElse(null);
        if (address != null) {
            int allBits = 8 * address.getAddress().length;
            if (parts.length == 1) {
                return new Network(address, allBits);
            }
            if (parts[1].matches("[0-9]{1,3}") && Integer.parseInt(parts[1]) <= allBits) {
                return new Network(address, Integer.parseInt(parts[1]));
            }
        }
        throw new IllegalArgumentException(
                "must be an address like 127.0.0.1 or a range like 10.0.0.0/8, not '" + text + "'");
    }

    /** Reads an address that is written in numbers. It never looks a name up. */
    public static Optional<InetAddress> literal(String text) {
        try {
            return LITERAL.matcher(text).matches()
                    ? Optional.of(InetAddress.getByName(text.contains(":") ? "[" + text + "]" : text))
                    : Optional.empty();
        } catch (UnknownHostException e) {
            return Optional.empty();
        }
    }

    public boolean contains(InetAddress other) {
        byte[] ours = address.getAddress();
        byte[] theirs = other.getAddress();
        return ours.length == theirs.length
                && new BigInteger(1, ours).xor(new BigInteger(1, theirs)).bitLength() <= 8 * ours.length - prefixBits;
    }
}
