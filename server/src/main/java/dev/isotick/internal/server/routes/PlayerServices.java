package dev.isotick.internal.server.routes;

import dev.isotick.internal.server.accounts.Bans;
import dev.isotick.internal.server.accounts.GuestTokens;
import dev.isotick.internal.server.join.Authoriser;
import dev.isotick.internal.server.matchmaking.Queues;
import dev.isotick.internal.server.matchmaking.StoredAccounts;

/** What a node knows of players outside their rooms. */
public record PlayerServices(
        GuestTokens tokens, StoredAccounts accounts, Bans bans, Authoriser authoriser, Queues queues) {}
