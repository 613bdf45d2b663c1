package dev.isotick.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;

/** Asks the server's admin route what became of the bots' input. */
final class Admin {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final URI server;
    private final String token;

    Admin(URI server, String token) {
        this.server = server;
        this.token = token;
    }

    /** Returns how many ticks have been closed with no input from a seat, over all seats of some rooms. */
    long filledTicks(List<String> rooms) throws IOException, InterruptedException {
        long filled = 0;
        for (String room : rooms) {
            HttpRequest request = HttpRequest.newBuilder(server.resolve("admin/api/rooms/" + room))
                    .header("Authorization", "Bearer " + token)
                    .build();
            HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
            if (response.statusCode() != 200) {
                throw new IOException("cannot inspect room " + room + ": " + response.body());
            }
            for (JsonNode seat : JSON.readTree(response.body()).path("seats")) {
                filled += seat.path("filledTicks").asLong();
            }
        }
        return filled;
    }
}
