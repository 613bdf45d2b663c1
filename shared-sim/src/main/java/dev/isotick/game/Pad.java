package dev.isotick.game;

import dev.isotick.internal.rules.InputLanes;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.math.Fix;
import dev.isotick.math.Float2;
import dev.isotick.math.Vec2;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * One seat's controls. Set them at any time; each tick samples them once. What was pushed and let go between two ticks
 * still counts on the next, and on that one alone.
 */
public final class Pad {
    /** How many actions can wait to be sampled. */
    public static final int MAX_WAITING_ACTIONS = 64;

    private final Rulebook rules;
    private final int[] held;
    private final int[] unsampled;
    private final ArrayDeque<Data> actions = new ArrayDeque<>();

    Pad(Rulebook rules) {
        this.rules = rules;
        held = rules.inputs.neutral(1);
        unsampled = rules.inputs.neutral(1);
    }

    /** Holds a stick at a position from -1 to 1 on each axis, with y pointing down. */
    public void set(Stick stick, double x, double y) {
        hold(stick.x, nearest(x * Stick.STEPS));
        hold(stick.y, nearest(y * Stick.STEPS));
    }

    /** Holds a stick at a position. */
    public void set(Stick stick, Float2 position) {
        set(stick, position.x(), position.y());
    }

    /** Holds a stick at a fixed-point position. */
    public void set(Stick stick, Vec2 position) {
        set(stick, Fix.toDouble(position.x()), Fix.toDouble(position.y()));
    }

    /** Pushes a button down, or lets it go. */
    public void set(Button button, boolean down) {
        if (down && held[button.down.index()] == 0) {
            press(button);
        }
        hold(button.down, down ? 1 : 0);
    }

    /** Holds an axis at a value, clamped to its range. */
    public void set(Axis axis, int value) {
        hold(axis.lane, value);
    }

    /** Points at a place, in world units. */
    public void set(Pointer pointer, double x, double y) {
        hold(pointer.x, nearest(x * (Fix.ONE >> Pointer.SHIFT)));
        hold(pointer.y, nearest(y * (Fix.ONE >> Pointer.SHIFT)));
    }

    /** Points at a place. */
    public void set(Pointer pointer, Float2 place) {
        set(pointer, place.x(), place.y());
    }

    /** Points at a fixed-point place. */
    public void set(Pointer pointer, Vec2 place) {
        set(pointer, Fix.toDouble(place.x()), Fix.toDouble(place.y()));
    }

    /** Taps a button. */
    public void press(Button button) {
        unsampled[own(button.press)] = 1;
    }

    /** Lets go of everything, as when the window loses focus. */
    public void release() {
        rules.inputs.release(held, 0, InputLanes.Fill.HELD);
    }

    /**
     * Does an action on the next tick.
     *
     * @return false if too many are waiting already, so that this one was not taken
     */
    public boolean act(Data action) {
        if (rules.handler(action).hostOnly) {
            throw new IllegalArgumentException("only the host may send '" + WorldAccess.shape(action).name + "'");
        }
        return actions.size() < MAX_WAITING_ACTIONS && actions.add(action.copy());
    }

    /** Does an action that has no arguments, {@linkplain #act(Data) in the same way}. */
    public boolean act(Action action) {
        return act(action.create());
    }

    void sample(int[] input, int at) {
        for (int i = 0; i < held.length; i++) {
            int neutral = rules.inputs.lane(i).neutral();
            input[at + i] = held[i] == neutral ? unsampled[i] : held[i];
            unsampled[i] = neutral;
        }
    }

    /** Sets one lane to any value, as no typed control could. */
    void scramble(InputLanes.Lane lane, int value) {
        if (lane.fill() == InputLanes.Fill.PRESS) {
            unsampled[own(lane)] = lane.field().clamp(value);
        } else {
            hold(lane, value);
        }
    }

    @Nullable
    Data nextAction() {
        return actions.poll();
    }

    private void hold(InputLanes.Lane lane, int value) {
        int index = own(lane);
        int clamped = lane.field().clamp(value);
        if (clamped != held[index] && clamped != lane.neutral() && lane.fill() == InputLanes.Fill.HELD) {
            unsampled[index] = clamped;
        }
        held[index] = clamped;
    }

    private int own(InputLanes.Lane lane) {
        if (lane.field().layout != rules.layout) {
            throw new IllegalArgumentException("this input belongs to another Game object than the pad does");
        }
        return lane.index();
    }

    private static int nearest(double value) {
        return (int) Math.floor(value + 0.5);
    }
}
