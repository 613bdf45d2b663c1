package dev.isotick.internal.server.routes;

import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.store.RecordingStore;
import dev.isotick.internal.server.store.Recordings;
import io.undertow.io.IoCallback;
import io.undertow.io.Sender;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.Methods;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import org.xnio.IoUtils;

/** Recordings over HTTP. Each is sent a piece at a time, so that a slow reader holds one piece and no thread. */
record RecordingsApi(Recordings recordings) {
    private static final int PIECE_BYTES = 64 * 1024;

    CompletableFuture<HttpAnswer> forPlayer(HttpCall call) {
        return recordings.forPlayer(call.pathPart("id"), call.query("key")).thenApply(this::download);
    }

    CompletableFuture<HttpAnswer> forOperator(HttpCall call) {
        return recordings.forOperator(call.pathPart("id")).thenApply(this::download);
    }

    private HttpAnswer download(RecordingStore.Entry entry) {
        Download download = new Download(recordings, entry);
        return HttpAnswer.streaming(exchange ->
                        exchange.setResponseContentLength(entry.bytes()).dispatch(() -> download.sendPiece(exchange)))
                .with("Content-Type", "application/octet-stream")
                .with("Content-Disposition", "attachment; filename=\"" + entry.id() + ".isotick\"")
                .with("Cache-Control", "no-store");
    }

    private static final class Download implements IoCallback {
        private final Recordings recordings;
        private final RecordingStore.Entry entry;
        private long sent;

        Download(Recordings recordings, RecordingStore.Entry entry) {
            this.recordings = recordings;
            this.entry = entry;
        }

        @Override
        public void onComplete(HttpServerExchange exchange, Sender sender) {
            if (sent == entry.bytes() || exchange.getRequestMethod().equals(Methods.HEAD)) {
                exchange.endExchange();
            } else if (exchange.isInIoThread()) {
                exchange.dispatch(() -> sendPiece(exchange));
            } else {
                // The sender queues a write that is made from its callback, so this does not nest.
                sendPiece(exchange);
            }
        }

        @Override
        public void onException(HttpServerExchange exchange, Sender sender, IOException cause) {
            IoUtils.safeClose(exchange.getConnection());
        }

        void sendPiece(HttpServerExchange exchange) {
            try {
                byte[] piece = recordings.read(entry.id(), sent, (int) Math.min(PIECE_BYTES, entry.bytes() - sent));
                if (piece.length == 0) {
                    throw new IOException("the recording has gone on in a new part, or was deleted");
                }
                sent += piece.length;
                exchange.getResponseSender().send(ByteBuffer.wrap(piece), this);
            } catch (IOException e) {
                onException(exchange, exchange.getResponseSender(), e);
            }
        }
    }
}
