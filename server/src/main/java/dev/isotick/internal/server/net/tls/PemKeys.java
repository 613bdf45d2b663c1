package dev.isotick.internal.server.net.tls;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.openssl.PEMEncryptedKeyPair;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.X509TrustedCertificateBlock;
import org.bouncycastle.pkcs.PKCS8EncryptedPrivateKeyInfo;
import org.bouncycastle.util.io.pem.PemObject;
import org.jspecify.annotations.Nullable;

/** Reads a chain and its key, as OpenSSL and ACME clients write them. They may share a file. */
final class PemKeys {
    private static final int MAX_FILE_BYTES = 1 << 20;
    private static final Map<String, String> SIGNATURES = Map.of("RSA", "SHA256withRSA", "EC", "SHA256withECDSA");

    private PemKeys() {}

    /** The message of a failure names the file, and what is wrong with it. */
    static CertifiedKey read(Path certificateFile, Path keyFile) throws IOException {
        List<X509Certificate> chain = chain(certificateFile);
        PublicKey publicKey = chain.get(0).getPublicKey();
        if (!SIGNATURES.containsKey(publicKey.getAlgorithm())) {
            throw new IOException("the certificate in " + certificateFile + " has a key of type "
                    + publicKey.getAlgorithm() + ", and browsers take only RSA and ECDSA");
        }
        Object block = blocks(keyFile, "PRIVATE KEY").get(0);
        if (block instanceof PEMEncryptedKeyPair || block instanceof PKCS8EncryptedPrivateKeyInfo) {
            throw new IOException("the key in " + keyFile + " has a passphrase. Remove it with 'openssl pkey'");
        }
        PrivateKeyInfo pkcs8 = block instanceof PEMKeyPair older ? older.getPrivateKeyInfo() : (PrivateKeyInfo) block;
        String wrongKey = "the key in " + keyFile + " does not belong to the first certificate in " + certificateFile;
        try {
            PrivateKey key = KeyFactory.getInstance(publicKey.getAlgorithm())
                    .generatePrivate(new PKCS8EncodedKeySpec(pkcs8.getEncoded()));
            if (!isPair(key, publicKey)) {
                throw new IOException(wrongKey);
            }
            return new CertifiedKey(key, chain);
        } catch (GeneralSecurityException e) {
            throw new IOException(wrongKey + ", or is damaged", e);
        }
    }

    private static List<X509Certificate> chain(Path file) throws IOException {
        List<X509Certificate> chain = new ArrayList<>();
        for (Object block : blocks(file, "CERTIFICATE")) {
            try {
                chain.add(new JcaX509CertificateConverter()
                        .getCertificate(
                                block instanceof X509TrustedCertificateBlock trusted
                                        ? trusted.getCertificateHolder()
                                        : (X509CertificateHolder) block));
            } catch (CertificateException | ClassCastException e) {
                throw new IOException("a certificate in " + file + " is damaged", e);
            }
        }
        return List.copyOf(chain);
    }

    private static boolean isPair(PrivateKey key, PublicKey publicKey) throws GeneralSecurityException {
        Signature signature = Signature.getInstance(Objects.requireNonNull(SIGNATURES.get(publicKey.getAlgorithm())));
        signature.initSign(key);
        byte[] signed = signature.sign();
        signature.initVerify(publicKey);
        return signature.verify(signed);
    }

    /** Returns the parsed blocks whose type ends with some words. Those of other types are not looked into. */
    private static List<Object> blocks(Path file, String kind) throws IOException {
        List<Object> blocks = new ArrayList<>();
        StringReader text = new StringReader(text(file));
        try (PEMParser parser = new PEMParser(text) {
            @Override
            public @Nullable PemObject readPemObject() throws IOException {
                PemObject next = super.readPemObject();
                while (next != null && !next.getType().endsWith(kind)) {
                    next = super.readPemObject();
                }
                return next;
            }
        }) {
            for (Object block = parser.readObject(); block != null; block = parser.readObject()) {
                blocks.add(block);
            }
        } catch (IOException | RuntimeException e) {
            // Bouncy Castle refuses bad Base64 and bad ASN.1 with several unchecked exceptions.
            throw new IOException(
                    file + " is damaged: it is cut short, is not Base64 throughout, or holds no valid "
                            + kind.toLowerCase(Locale.ROOT),
                    e);
        }
        if (blocks.isEmpty()) {
            throw new IOException(file + " holds no PEM " + kind.toLowerCase(Locale.ROOT)
                    + ": it should have a line '-----BEGIN " + kind + "-----'");
        }
        return blocks;
    }

    /** The parser sees a marker only at the start of a line, where a byte-order mark, an indent or cat may not leave it. */
    private static String text(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(MAX_FILE_BYTES), ISO_8859_1)
                    .replaceAll("-----(BEGIN|END) [A-Z0-9 ]+-----", "\n$0\n");
        } catch (IOException e) {
            throw new IOException(file + " cannot be read (" + e.getClass().getSimpleName() + ")", e);
        }
    }
}
