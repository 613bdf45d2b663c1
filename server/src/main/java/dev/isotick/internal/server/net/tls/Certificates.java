package dev.isotick.internal.server.net.tls;

import java.util.List;

/** Where a listener gets its certificate, for each handshake. Any thread may ask, and none waits for a disk. */
public interface Certificates {
    CertifiedKey current();

    /** Returns the hashes by which a browser can trust a handshake that starts soon; none if it must trust the issuer. */
    List<String> hashes();
}
