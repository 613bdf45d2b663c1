package dev.isotick.game;

import dev.isotick.world.BoolField;
import dev.isotick.world.Data;
import dev.isotick.world.IntField;
import dev.isotick.world.ListField;
import dev.isotick.world.Player;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;

/**
 * What the rules know of a room that was opened for named players, as by a {@link MatchQueue}: each one's team, and who
 * has yet to come. In any other room, and offline, nobody has a team and nobody is expected.
 */
public final class Teams {

    /** A seat's team from 0, or -1. It is set before anybody joins, and stays when they leave. */
    public final IntField team;

    /** Whether a seat's player has yet to join. */
    public final BoolField expected;

    private final BoolField decided;
    private final ListField places;
    private final ListField stayed;
    private final Report outcome;

    Teams(IntField team, BoolField expected, BoolField decided, ListField places, ListField stayed, Report outcome) {
        this.team = team;
        this.expected = expected;
        this.decided = decided;
        this.places = places;
        this.stayed = stayed;
        this.outcome = outcome;
    }

    /** Returns how many teams the room has, which is none unless it was matched. */
    public int count(World world) {
        int count = 0;
        for (int seat = 0; seat < world.seats(); seat++) {
            count = Math.max(count, team.get(world.player(seat)) + 1);
        }
        return count;
    }

    /** Returns whether everybody whom the room was opened for has joined. */
    public boolean allArrived(World world) {
        for (int seat = 0; seat < world.seats(); seat++) {
            if (expected.get(world.player(seat))) {
                return false;
            }
        }
        return true;
    }

    /** Declares that one team has beaten all the others; or with -1, a draw. See {@link #declarePlaces}. */
    public void declareWinner(World world, int winner) {
        int[] byTeam = new int[count(world)];
        for (int each = 0; each < byTeam.length; each++) {
            byTeam[each] = each == winner ? 0 : 1;
        }
        declarePlaces(world, byTeam);
    }

    /**
     * Declares each team's place, from 0 to 255. Lower is better, and equal is a tie. Only a room's first outcome counts,
     * and in one with no teams this does nothing. Whoever has given up their seat by then has lost.
     */
    public void declarePlaces(World world, int... byTeam) {
        int count = count(world);
        if (count == 0 || decided.get(world)) {
            return;
        }
        if (byTeam.length != count) {
            throw new IllegalArgumentException(
                    "the room has " + count + " teams, and got " + byTeam.length + " places");
        }
        decided.set(world, true);
        Data data = outcome.emit(world);
        for (int place : byTeam) {
            data.add(places, place);
        }
        for (Player player : world.players()) {
            if (!player.computer()) {
                data.add(stayed, player.seat());
            }
        }
    }

    /** Returns each team's place in an outcome. */
    List<Integer> placesIn(Data data) {
        return listOf(data, places);
    }

    /** Returns the seats that people still had in an outcome. */
    List<Integer> stayedIn(Data data) {
        return listOf(data, stayed);
    }

    /** A match that everybody has left would have no outcome, and nobody would lose by leaving it. */
    void endIfAbandoned(World world) {
        for (int seat = 0; seat < world.seats(); seat++) {
            Player player = world.player(seat);
            if (expected.get(player) || (player.present() && !player.computer())) {
                return;
            }
        }
        if (count(world) > 0) {
            declareWinner(world, -1);
            world.end();
        }
    }

    private static List<Integer> listOf(Data data, ListField field) {
        List<Integer> list = new ArrayList<>();
        for (int i = 0; i < data.size(field); i++) {
            list.add(data.get(field, i));
        }
        return list;
    }
}
