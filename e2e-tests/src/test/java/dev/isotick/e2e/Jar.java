package dev.isotick.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.isotick.internal.recording.Recording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The packaged jar, as a process. */
final class Jar implements AutoCloseable {
    static final ObjectMapper JSON = new ObjectMapper();
    static final String TOKEN = "test-token-0123456789";

    private static final Pattern READY = Pattern.compile("(?m)^listening on (\\S+)\\R");

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Path out;
    private final Path err;
    private final Process process;

    private Jar(Map<String, String> variables, List<String> jvmFlags, List<String> arguments) throws IOException {
        this(
                Path.of(Objects.requireNonNull(
                        System.getProperty("isotick.jar"), "set -Disotick.jar, or run 'mvn verify'")),
                Files.createTempDirectory(Path.of("target"), "jar"),
                variables,
                jvmFlags,
                arguments);
    }

    private Jar(Path jar, Path folder, Map<String, String> variables, List<String> jvmFlags, List<String> arguments)
            throws IOException {
        out = Files.createTempFile("isotick", ".out");
        err = Files.createTempFile("isotick", ".err");
        List<String> command = new ArrayList<>(List.of(Program.JAVA));
        command.addAll(jvmFlags);
        command.add("-jar");
        command.add(jar.toString());
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("ISOTICK_"));
        // A test's machine is busy with the test, which is no reason to refuse a room.
        builder.environment().put("ISOTICK_MAX_BUSY_PERCENT", "100");
        builder.environment().putAll(variables);
        process = builder.start();
    }

    /** Starts it with just these variables and arguments. */
    static Jar start(Map<String, String> variables, String... arguments) throws IOException {
        return new Jar(variables, List.of(), List.of(arguments));
    }

    /** Starts a server on a free loopback port, with the admin token and any further flags. */
    static Jar serve(String... flags) throws IOException {
        return serveWith(QuickStart.flags(), flags);
    }

    static Jar serveWith(List<String> jvmFlags, String... flags) throws IOException {
        return new Jar(
                Map.of(),
                jvmFlags,
                Stream.concat(Stream.of("--port", "0", "--admin-token", TOKEN), Stream.of(flags))
                        .toList());
    }

    /** Serves from any game's jar, in the folder that it is in. */
    static Jar serveAlone(Path jar) throws IOException {
        return new Jar(jar, jar.getParent(), Map.of(), List.of(), List.of("--port", "0", "--admin-token", TOKEN));
    }

    long pid() {
        return process.pid();
    }

    String out() {
        return read(out);
    }

    String err() {
        return read(err);
    }

    /** Waits for the ready line, and returns the address in it. */
    String url() {
        Patience.until(
                () -> "the ready line; it printed " + out() + err(),
                () -> READY.matcher(out()).find() || !process.isAlive());
        Matcher ready = READY.matcher(out());
        assertThat(ready.find())
                .as("it is ready; it printed %s%s", out(), err())
                .isTrue();
        return ready.group(1);
    }

    /** Waits for it to end by itself. */
    int exitCode() {
        Patience.until(() -> "it to exit; it printed " + out() + err(), () -> !process.isAlive());
        return process.exitValue();
    }

    /** Opens a room, and returns its id. */
    String openRoom(Map<String, ?> request) {
        return post("api/rooms", request).get("id").asText();
    }

    /** Returns what the admin route says of a room. */
    JsonNode inspect(String room) {
        return get("admin/api/rooms/" + room);
    }

    JsonNode get(String route) {
        return call(request(route));
    }

    JsonNode post(String route, Map<String, ?> body) {
        return call(request(route)
                .POST(HttpRequest.BodyPublishers.ofString(JSON.valueToTree(body).toString())));
    }

    /** Posts as a visitor from another address, for a server that trusts loopback as its proxy. Returns any answer. */
    JsonNode postFrom(String address, String route, Map<String, ?> body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url() + route))
                .timeout(Patience.LIMIT)
                .header("X-Forwarded-For", address)
                .POST(HttpRequest.BodyPublishers.ofString(JSON.valueToTree(body).toString()))
                .build();
        return parse(http.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .join()
                .body());
    }

    static JsonNode parse(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a room's recording so far. */
    Recording recording(String room) {
        HttpResponse<byte[]> response = http.sendAsync(
                        request("admin/api/rooms/" + room + "/recording").build(),
                        HttpResponse.BodyHandlers.ofByteArray())
                .join();
        assertThat(response.statusCode())
                .as(() -> new String(response.body(), UTF_8))
                .isEqualTo(200);
        return Recording.read(response.body());
    }

    /** Ends it with no warning, as {@code kill -9} does. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** Asks it to stop, as Ctrl-C would. */
    void stop() {
        process.destroy();
        exitCode();
    }

    @Override
    public void close() throws IOException {
        kill();
        Files.delete(out);
        Files.delete(err);
    }

    private HttpRequest.Builder request(String route) {
        return HttpRequest.newBuilder(URI.create(url() + route))
                .timeout(Patience.LIMIT)
                .header("Authorization", "Bearer " + TOKEN);
    }

    private JsonNode call(HttpRequest.Builder request) {
        HttpResponse<String> response = http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return parse(response.body());
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
