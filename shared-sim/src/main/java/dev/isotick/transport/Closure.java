package dev.isotick.transport;

/**
 * How a connection ended.
 *
 * @param detail more for a developer, which may be empty. It may come from the other end, so it is untrusted text.
 */
public record Closure(CloseReason reason, String detail) {}
