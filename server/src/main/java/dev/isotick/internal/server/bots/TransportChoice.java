package dev.isotick.internal.server.bots;

/** What a client would have its packets travel by. */
public enum TransportChoice {
    /** WebTransport where it is offered and answers, or else WebSocket. */
    AUTO,
    WEBSOCKET,
    WEBTRANSPORT
}
