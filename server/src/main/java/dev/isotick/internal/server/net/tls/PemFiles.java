package dev.isotick.internal.server.net.tls;

import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An operator's certificate. A renewal is taken up once both files agree, and until then the old one serves. */
public final class PemFiles implements Certificates {
    private static final Logger LOG = LoggerFactory.getLogger(PemFiles.class);

    private final Path certificateFile;
    private final Path keyFile;
    private final InstantSource clock;
    private final Consumer<String> warn;
    private volatile CertifiedKey current;
    private String problem = "";
    private boolean warned;

    /** Throws if the files cannot serve now. Later trouble goes to {@code warn}, once for each problem. */
    public PemFiles(Path certificateFile, Path keyFile, InstantSource clock, Consumer<String> warn) throws IOException {
        this.certificateFile = certificateFile;
        this.keyFile = keyFile;
        this.clock = clock;
        this.warn = warn;
        current = PemKeys.read(certificateFile, keyFile);
        checkDates(current);
    }

    @Override
    public CertifiedKey current() {
        return current;
    }

    @Override
    public List<String> hashes() {
        CertifiedKey now = current;
        return now.canBePinned() ? List.of(now.hash()) : List.of();
    }

    /** Reads the files again. It goes by content, since a renewal may swap a link or keep a file's time. */
    public void refresh() {
        try {
            CertifiedKey read = PemKeys.read(certificateFile, keyFile);
            checkDates(read);
            problem = "";
            if (!read.chain().equals(current.chain())) {
                current = read;
                LOG.info("took up the new certificate in {}, which expires at {}", certificateFile, read.expires());
            }
        } catch (IOException e) {
            // A renewal writes two files, so a problem that is seen only once may be its middle.
            boolean lasting = problem.equals(e.getMessage());
            problem = String.valueOf(e.getMessage());
            if (lasting && !warned) {
                warn.accept(problem + ". The certificate in use is valid until " + current.expires() + ".");
            }
            warned = lasting;
        }
    }

    private void checkDates(CertifiedKey certified) throws IOException {
        if (clock.instant().isAfter(certified.expires())) {
            throw new IOException("the certificate in " + certificateFile + " expired at " + certified.expires());
        }
        if (clock.instant().isBefore(certified.starts())) {
            throw new IOException(
                    "the certificate in " + certificateFile + " is not valid until " + certified.starts());
        }
    }
}
