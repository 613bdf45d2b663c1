package dev.isotick.internal.server.pages;

import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.HttpCall;
import io.undertow.util.ByteRange;
import io.undertow.util.ETag;
import io.undertow.util.ETagUtils;
import io.undertow.util.StatusCodes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** A file held in memory, both plain and compressed, and named by a hash of its content. */
final class StaticFile {
    private static final Map<String, String> TYPES = Map.ofEntries(
            Map.entry("html", "text/html; charset=utf-8"),
            Map.entry("css", "text/css; charset=utf-8"),
            Map.entry("js", "text/javascript; charset=utf-8"),
            Map.entry("mjs", "text/javascript; charset=utf-8"),
            Map.entry("txt", "text/plain; charset=utf-8"),
            Map.entry("csv", "text/csv; charset=utf-8"),
            Map.entry("json", "application/json"),
            Map.entry("map", "application/json"),
            Map.entry("tmj", "application/json"),
            Map.entry("wasm", "application/wasm"),
            Map.entry("svg", "image/svg+xml"),
            Map.entry("jpg", "image/jpeg"),
            Map.entry("jpeg", "image/jpeg"),
            Map.entry("png", "image/png"),
            Map.entry("gif", "image/gif"),
            Map.entry("webp", "image/webp"),
            Map.entry("avif", "image/avif"),
            Map.entry("wav", "audio/wav"),
            Map.entry("mp3", "audio/mpeg"),
            Map.entry("ogg", "audio/ogg"),
            Map.entry("opus", "audio/ogg"),
            Map.entry("m4a", "audio/mp4"),
            Map.entry("flac", "audio/flac"),
            Map.entry("ico", "image/x-icon"),
            Map.entry("webmanifest", "application/manifest+json"),
            Map.entry("woff2", "font/woff2"),
            Map.entry("gltf", "model/gltf+json"),
            Map.entry("glb", "model/gltf-binary"));
    /** What is added to a file's name for its Brotli, which is too slow to make anywhere but in the build. */
    static final String BROTLI = ".br";

    /** These would only slow the start: they are compressed already, or are source maps, which no player fetches. */
    private static final Pattern NOT_GZIPPED = Pattern.compile("(?i)\\.(br|jpe?g|png|gif|webp|avif|woff2|js\\.map)$");

    private static final String NOT_REFUSED = "\\b(?!\\s*;\\s*q=0(\\.0*)?\\s*(,|$))";
    private static final Pattern TAKES_GZIP = Pattern.compile("(?i)\\bgzip" + NOT_REFUSED);
    private static final Pattern TAKES_BROTLI = Pattern.compile("(?i)\\bbr" + NOT_REFUSED);

    final String hash;

    private final String type;
    private final byte[] plain;
    private final byte[] compressed;
    private final byte @Nullable [] brotli;

    StaticFile(String name, byte[] content) {
        this(name, content, null, hashOf(content));
    }

    /** Takes a hash that covers its content, such as that of its folder. */
    StaticFile(String name, byte[] content, byte @Nullable [] brotli, String hash) {
        this.brotli = brotli;
        type = TYPES.getOrDefault(
                name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT), "application/octet-stream");
        plain = content;
        compressed = isAudio() || NOT_GZIPPED.matcher(name).find() ? content : gzipped(content);
        this.hash = hash;
    }

    private static byte[] gzipped(byte[] content) {
        ByteArrayOutputStream buffer = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(buffer)) {
            gzip.write(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return buffer.toByteArray();
    }

    static String hashOf(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content), 0, 8);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }

    HttpAnswer answer(HttpCall call, int status, String cacheControl) {
        String taken = Objects.requireNonNullElse(call.header("Accept-Encoding"), "");
        boolean gzip =
                compressed.length < plain.length && TAKES_GZIP.matcher(taken).find();
        ETag tag = new ETag(true, hash);
        // Music is streamed by ranges, and Safari plays none from a server that lacks them.
        ByteRange asked = isAudio() ? ByteRange.parse(call.header("Range")) : null;
        ByteRange.RangeResponseResult range = asked == null || asked.getRanges() != 1
                ? null
                : asked.getResponseResult(plain.length, null, null, null);
        HttpAnswer answer;
        if (status == StatusCodes.OK && !ETagUtils.handleIfNoneMatch(call.header("If-None-Match"), tag, true)) {
            answer = HttpAnswer.of(StatusCodes.NOT_MODIFIED, new byte[0]);
        } else if (range != null && range.getStatusCode() != StatusCodes.OK) {
            byte[] part = range.getStatusCode() == StatusCodes.PARTIAL_CONTENT
                    ? Arrays.copyOfRange(plain, (int) range.getStart(), (int) range.getEnd() + 1)
                    : new byte[0];
            answer = HttpAnswer.of(range.getStatusCode(), part)
                    .with("Content-Range", range.getContentRange())
                    .with("Content-Type", type);
        } else if (brotli != null && TAKES_BROTLI.matcher(taken).find()) {
            answer =
                    HttpAnswer.of(status, brotli).with("Content-Encoding", "br").with("Content-Type", type);
        } else {
            answer = (gzip
                            ? HttpAnswer.of(status, compressed).with("Content-Encoding", "gzip")
                            : HttpAnswer.of(status, plain))
                    .with("Content-Type", type);
        }
        return (isAudio() ? answer.with("Accept-Ranges", "bytes") : answer)
                .with("Cache-Control", cacheControl)
                .with("ETag", tag.toString())
                .with("Vary", "Accept-Encoding");
    }

    private boolean isAudio() {
        return type.startsWith("audio/");
    }
}
