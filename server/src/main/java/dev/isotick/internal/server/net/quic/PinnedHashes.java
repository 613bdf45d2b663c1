package dev.isotick.internal.server.net.quic;

import dev.isotick.internal.server.net.tls.CertifiedKey;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.List;
import javax.net.ssl.X509TrustManager;

/** Trusts a certificate by its hash, as a browser does with {@code serverCertificateHashes}. */
record PinnedHashes(List<String> hashes) implements X509TrustManager {
    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        if (!hashes.contains(CertifiedKey.hash(chain[0]))) {
            throw new CertificateException("the certificate is not one that the lobby named");
        }
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw new CertificateException("this is for clients");
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return new X509Certificate[0];
    }
}
