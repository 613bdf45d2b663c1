package dev.isotick.internal.server.matchmaking;

/** Somebody in a party or on a ticket. Other players may see the name, and never the account. */
public record PartyMember(String account, String name) {}
