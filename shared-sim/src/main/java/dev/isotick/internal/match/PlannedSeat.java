package dev.isotick.internal.match;

/**
 * Whom a seat is for, in a room that was opened for named arrivals.
 *
 * @param account nothing for a computer player
 * @param team from 0, or -1 for none
 */
public record PlannedSeat(String account, int team) {}
