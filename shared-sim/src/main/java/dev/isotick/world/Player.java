package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Sequences;
import dev.isotick.math.Fix;
import dev.isotick.math.Fixed;
import dev.isotick.math.Float2;
import dev.isotick.math.Float3;
import dev.isotick.math.Vec3;

/** A seat in one world, and whoever sits in it. A world has one object for each seat, so {@code ==} compares them. */
public final class Player {
    private static final Presence[] PRESENCES = Presence.values();

    final World world;
    private final int seat;

    Player(World world, int seat) {
        this.world = world;
        this.seat = seat;
    }

    /** Returns the seat's number, from 0; -1 for {@link World#nobody}. */
    public int seat() {
        return seat;
    }

    /** Returns the holder of this player's fields. */
    public int id() {
        return seat < 0 ? World.NONE : Layout.playerId(seat);
    }

    /** Returns the world that this seat is in. */
    public World world() {
        return world;
    }

    /** Returns whether the seat is taken. */
    public boolean present() {
        return world.store.get(id(), world.store.layout.present) != 0;
    }

    /** Returns whether the player is at their controls. One who is not keeps their seat, and their input is neutral. */
    public Presence presence() {
        return PRESENCES[world.store.get(id(), world.store.layout.presence)];
    }

    /** Returns whether the computer plays this seat. */
    public boolean computer() {
        return world.store.get(id(), world.store.layout.computer) != 0;
    }

    /** Centres this player's scope on a point. It stays there until moved, whether or not they have a body. */
    public void lookFrom(Float2 point) {
        lookFrom(new Float3(point.x(), point.y(), 0));
    }

    /** Centres this player's scope on a point in space. */
    public void lookFrom(Float3 point) {
        if (!Float.isFinite(point.x()) || !Float.isFinite(point.y()) || !Float.isFinite(point.z())) {
            throw new IllegalArgumentException("a viewpoint cannot be NaN or an infinity");
        }
        setViewpoint(point.x(), point.y(), point.z());
    }

    /** Centres this player's scope on a fixed-point place. */
    public void lookFrom(@Fixed int x, @Fixed int y) {
        lookFrom(new Vec3(x, y, 0));
    }

    /** Centres this player's scope on a fixed-point place in space. */
    public void lookFrom(Vec3 point) {
        setViewpoint(Fix.toDouble(point.x()), Fix.toDouble(point.y()), Fix.toDouble(point.z()));
    }

    /** Returns where this player's scope is centred. */
    public Float3 lookingFrom() {
        return new Float3((float) viewpoint(0), (float) viewpoint(1), (float) viewpoint(2));
    }

    /** Returns the same in fixed point. */
    public Vec3 viewpoint() {
        return new Vec3((int) (viewpoint(0) * Fix.ONE), (int) (viewpoint(1) * Fix.ONE), (int) (viewpoint(2) * Fix.ONE));
    }

    /**
     * Returns the id of the player's account, or nothing for a guest. An id of over 64 characters reads as a stand-in of
     * 64, which is always the same and is no other's. The game must call {@code enableAccounts}.
     */
    public String account() {
        FieldInfo account = world.store.layout.account;
        if (account == null) {
            throw new IllegalStateException("this game keeps no accounts: call enableAccounts() in its constructor");
        }
        return Sequences.text(world.store.cells, world.store.find(id(), account));
    }

    /** Returns the name that the player joined with. */
    public String name() {
        return Sequences.text(world.store.cells, world.store.find(id(), world.store.layout.name));
    }

    private double viewpoint(int lane) {
        FieldInfo field = world.store.layout.viewpoint;
        return field.scaled(world.store.cells[world.store.find(id(), field) + lane]) / Fix.ONE;
    }

    private void setViewpoint(double x, double y, double z) {
        FieldInfo field = world.store.layout.viewpoint;
        int at = world.store.find(id(), field);
        world.store.write(id(), at, field.nearestCell(x * Fix.ONE), field.nearestCell(y * Fix.ONE));
        world.store.write(id(), at + 2, field.nearestCell(z * Fix.ONE));
    }
}
