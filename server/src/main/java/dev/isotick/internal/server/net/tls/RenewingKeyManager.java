package dev.isotick.internal.server.net.tls;

import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.Principal;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509ExtendedKeyManager;
import org.jspecify.annotations.Nullable;

/** Gives each of the JDK's TLS handshakes the certificate of the moment. */
public final class RenewingKeyManager extends X509ExtendedKeyManager {
    private static final String ALIAS = "current";

    private final Certificates certificates;

    /** The JDK asks for an alias, a key and a chain in three calls on one thread. A renewal must not come between. */
    @SuppressWarnings("ThreadLocalUsage") // There is one for each listener.
    private final ThreadLocal<CertifiedKey> chosen;

    private RenewingKeyManager(Certificates certificates) {
        this.certificates = certificates;
        chosen = ThreadLocal.withInitial(certificates::current);
    }

    public static SSLContext context(Certificates certificates) {
        try {
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(new KeyManager[] {new RenewingKeyManager(certificates)}, new TrustManager[0], null);
            return context;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("this JDK has no TLS", e);
        }
    }

    @Override
    public @Nullable String chooseEngineServerAlias(
            String keyType, Principal @Nullable [] issuers, @Nullable SSLEngine engine) {
        chosen.set(certificates.current());
        return chosen.get().key().getAlgorithm().equals(keyType) ? ALIAS : null;
    }

    @Override
    public @Nullable String chooseServerAlias(String keyType, Principal[] issuers, Socket socket) {
        return chooseEngineServerAlias(keyType, issuers, null);
    }

    @Override
    public String[] getServerAliases(String keyType, Principal[] issuers) {
        return new String[] {ALIAS};
    }

    @Override
    public PrivateKey getPrivateKey(String alias) {
        return chosen.get().key();
    }

    @Override
    public X509Certificate[] getCertificateChain(String alias) {
        return chosen.get().chainArray();
    }

    @Override
    public @Nullable String chooseClientAlias(String[] keyTypes, Principal[] issuers, Socket socket) {
        return null;
    }

    @Override
    public String[] getClientAliases(String keyType, Principal[] issuers) {
        return new String[0];
    }
}
