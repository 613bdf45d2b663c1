package dev.isotick.internal.timeline;

import dev.isotick.internal.rules.Rulebook;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** All that goes into one tick: each seat's input, and the actions in the order in which they apply. */
public final class Frame {
    /** The most actions that one seat, or the host's own code, gets on one tick. More wait for the next. */
    public static final int MAX_ACTIONS_PER_SEAT = 8;

    public final int[] inputs;
    public final List<Command> commands = new ArrayList<>();

    /** How often the room sends, if hindsight is to count the delay of a slower band; otherwise 0. */
    public int sendsPerSecond;

    public Frame(Rulebook rules) {
        this(rules.inputs.neutral(rules.layout.seats));
    }

    public Frame(int[] inputs) {
        this.inputs = inputs;
    }

    /** Returns the most actions that a tick can have: each seat's own, its leave, join and presence, and the host's. */
    public static int maxCommands(int seats) {
        return (seats + 1) * (MAX_ACTIONS_PER_SEAT + 3);
    }

    public void copyFrom(Frame other) {
        System.arraycopy(other.inputs, 0, inputs, 0, inputs.length);
        sendsPerSecond = other.sendsPerSecond;
        commands.clear();
        for (int i = 0; i < other.commands.size(); i++) {
            commands.add(other.commands.get(i));
        }
    }

    public boolean sameAs(Frame other) {
        boolean same = Arrays.equals(inputs, other.inputs)
                && sendsPerSecond == other.sendsPerSecond
                && commands.size() == other.commands.size();
        for (int i = 0; same && i < commands.size(); i++) {
            same = commands.get(i).sameAs(other.commands.get(i));
        }
        return same;
    }
}
