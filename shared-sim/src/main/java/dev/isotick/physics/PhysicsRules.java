package dev.isotick.physics;

import dev.isotick.internal.rules.PhysicsFields;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.world.Prefab;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All that a game declared of its physics, and the fields that hold its state. Every room shares it. */
final class PhysicsRules {
    final Rulebook game;
    final Layout layout;
    final PhysicsFields fields;
    final List<BodyType> bodies = new ArrayList<>();
    final List<Joint> joints = new ArrayList<>();
    final List<Supplier<Shape>> walls = new ArrayList<>();
    double gravityX;
    double gravityY;
    double metre = 1;

    /** The force and torque that rules have applied since the last step. */
    final FieldInfo force;
    /** For how many ticks a body has been all but still. */
    final FieldInfo restTicks;
    /** 0 while it is awake; see {@link Sleep}. */
    final FieldInfo asleep;
    /** See {@link ContactMemory}. */
    final FieldInfo contacts;

    /** The angle and the distance between a joint's bodies as it was made. */
    final FieldInfo jointRest;
    /** The speed of a joint's motor, and the most force that it has. */
    final FieldInfo motor;

    final FieldInfo jointImpulses;

    /** A store finds its attachment by this very object. */
    private final Function<Store, PhysicsWorld> key;

    PhysicsRules(Rulebook game, PhysicsFields fields) {
        this.game = game;
        this.fields = fields;
        layout = game.layout;
        key = store -> new PhysicsWorld(this, store);
        force = field("force", FieldInfo.Kind.FLOAT3, 3);
        restTicks = field("rest-ticks", FieldInfo.Kind.INT, 1).range(0, 255);
        asleep = field("asleep", FieldInfo.Kind.INT, 1);
        contacts = field("contacts", FieldInfo.Kind.LIST, 1 + ContactMemory.CELLS);
        jointRest = field("joint-rest", FieldInfo.Kind.FLOAT2, 2).shownTo(FieldInfo.Audience.EVERYONE);
        motor = field("motor", FieldInfo.Kind.FLOAT2, 2);
        jointImpulses = field("joint-impulses", FieldInfo.Kind.INT, JointConstraint.IMPULSES);
    }

    PhysicsWorld in(World world) {
        return WorldAccess.store(world).attachment(key);
    }

    /** Declares a field that only its owner's prediction needs. */
    FieldInfo field(String name, FieldInfo.Kind kind, int lanes) {
        FieldInfo field = layout.builtIn(name, kind, lanes).shownTo(FieldInfo.Audience.OWNER);
        field.blended = false;
        return field;
    }

    BodyType addBody(Prefab prefab, Body body) {
        RowShape row = claim(prefab, body.kind == Body.Kind.FIXED);
        BodyType type = new BodyType(row, body);
        row.include(WorldAccess.info(fields.position()), WorldAccess.info(fields.heading()));
        if (type.moves) {
            row.include(WorldAccess.info(fields.velocity()), WorldAccess.info(fields.spin()));
        }
        if (type.dynamic) {
            row.include(force, restTicks, asleep, contacts);
        }
        if (body.choice != null) {
            row.include(WorldAccess.info(body.choice));
        }
        if (body.scale != null) {
            row.include(WorldAccess.info(body.scale));
        }
        bodies.add(type);
        bodies.sort(Comparator.comparingInt(each -> each.row.index));
        return type;
    }

    Joint addJoint(Prefab prefab, Joint.Kind kind, float axisRadians) {
        claim(prefab, false)
                .include(
                        WorldAccess.info(fields.bodyA()),
                        WorldAccess.info(fields.bodyB()),
                        WorldAccess.info(fields.anchorA()),
                        WorldAccess.info(fields.anchorB()),
                        jointRest,
                        motor,
                        jointImpulses);
        Joint joint = new Joint(this, prefab, kind, Require.finite("a joint's axis", axisRadians));
        joints.add(joint);
        return joint;
    }

    void addListener(Prefab prefab, BodyType.Listener listener) {
        layout.requireOpen();
        RowShape row = WorldAccess.shape(prefab);
        BodyType type = typeOf(row);
        if (type == null || row.role == RowShape.Role.SCENE_PREFAB) {
            throw new IllegalArgumentException("'" + row.name + "' cannot hear of collisions: "
                    + (type == null ? "declare its body first" : "it is scenery, so listen on what touches it"));
        }
        if (type.touching == null) {
            type.touching = field("touching", FieldInfo.Kind.LIST, 1 + Touches.cellsFor(row.limit));
            row.include(type.touching);
        }
        type.listeners.add(listener);
    }

    private @Nullable BodyType typeOf(RowShape row) {
        for (BodyType type : bodies) {
            if (type.row == row) {
                return type;
            }
        }
        return null;
    }

    private RowShape claim(Prefab prefab, boolean staysStill) {
        layout.requireOpen();
        RowShape row = WorldAccess.shape(prefab);
        boolean taken = typeOf(row) != null;
        for (Joint joint : joints) {
            taken |= joint.prefab == prefab;
        }
        if (taken) {
            throw new IllegalArgumentException("'" + row.name + "' is already a body or a joint");
        }
        if (!staysStill && row.role == RowShape.Role.SCENE_PREFAB) {
            throw new IllegalArgumentException(
                    "'" + row.name + "' is scenery, which cannot move: use Body.fixed, or declare it with prefab(...)");
        }
        return row;
    }
}
