package dev.isotick.connect;

/** What a client would have its packets travel by. */
public enum TransportChoice {
    /** WebTransport where it is offered and answers in time, or else WebSocket. */
    AUTO,
    /** Only WebSocket. */
    WEBSOCKET,
    /** Only WebTransport. */
    WEBTRANSPORT
}
