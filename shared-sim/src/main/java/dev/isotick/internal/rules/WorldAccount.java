package dev.isotick.internal.rules;

import dev.isotick.internal.bits.CodePoints;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.bits.Sha256;

/**
 * An account as the world holds it. One that is too long for the field has a stand-in: its first 15 characters, an
 * ellipsis, and in hex the first 192 bits of the SHA-256 of all of it as UTF-32BE.
 */
final class WorldAccount {
    /** The width of the field, which is part of the hash of a game's rules. */
    static final int MAX_LENGTH = 64;

    private static final int PREFIX_LENGTH = 15;
    private static final char ELLIPSIS = '…';

    private WorldAccount() {}

    static String of(String account) {
        int[] points = CodePoints.of(account);
        // One that looks like a stand-in gets its own, so that nobody can pass for another by choosing their id.
        if (points.length < MAX_LENGTH || (points.length == MAX_LENGTH && points[PREFIX_LENGTH] != ELLIPSIS)) {
            return account;
        }
        StringBuilder standIn = new StringBuilder(CodePoints.text(points, 0, PREFIX_LENGTH)).append(ELLIPSIS);
        int[] digest = Sha256.of(points);
        for (int word = 0; word < (MAX_LENGTH - PREFIX_LENGTH - 1) / 8; word++) {
            standIn.append(Hash.hex(digest[word]));
        }
        return standIn.toString();
    }
}
