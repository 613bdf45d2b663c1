package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;

/**
 * The declarations of a game's state. Make them in field initialisers or the constructor: the schema freezes on first
 * use. Saving, rewinding, checksums, the wire and blending all follow from it.
 */
public abstract class Schema {
    private static final int MAX_CAPACITY = 4000;

    private final Layout layout = new Layout();

    /** For {@code Game}. */
    protected Schema() {}

    /** Declares a number, as a float. */
    protected final FloatField number(String name) {
        return new FloatField(layout.field(name, FieldInfo.Kind.FLOAT, 1));
    }

    /** Declares a vector in the plane. */
    protected final Float2Field float2(String name) {
        return new Float2Field(layout.field(name, FieldInfo.Kind.FLOAT2, 2));
    }

    /** Declares a vector in space. */
    protected final Float3Field float3(String name) {
        return new Float3Field(layout.field(name, FieldInfo.Kind.FLOAT3, 3));
    }

    /** Declares a direction, in radians. */
    protected final RadiansField radians(String name) {
        return new RadiansField(layout.field(name, FieldInfo.Kind.RADIANS, 1));
    }

    /** Declares a rotation in space. */
    protected final RotationField rotation(String name) {
        return new RotationField(layout.field(name, FieldInfo.Kind.ROTATION, 4));
    }

    /** Declares a fixed-point number. */
    protected final FixField fixed(String name) {
        return new FixField(layout.field(name, FieldInfo.Kind.FIXED, 1));
    }

    /** Declares a whole number. */
    protected final IntField integer(String name) {
        return new IntField(layout.field(name, FieldInfo.Kind.INT, 1));
    }

    /** Declares a flag. */
    protected final BoolField bool(String name) {
        return new BoolField(layout.field(name, FieldInfo.Kind.BOOL, 1));
    }

    /** Declares a choice among an enum's {@code values()}. */
    protected final <E extends Enum<E>> EnumField<E> choice(String name, E[] values) {
        return new EnumField<>(layout.field(name, FieldInfo.Kind.ENUM, 1), values);
    }

    /** Declares a fixed-point direction. */
    protected final AngleField angle(String name) {
        return new AngleField(layout.field(name, FieldInfo.Kind.ANGLE, 1));
    }

    /** Declares a reference to an entity. */
    protected final EntityField entity(String name) {
        return new EntityField(layout.field(name, FieldInfo.Kind.ENTITY, 1));
    }

    /** Declares a fixed-point vector in the plane. */
    protected final Vec2Field vec2(String name) {
        return new Vec2Field(layout.field(name, FieldInfo.Kind.VEC2, 2));
    }

    /** Declares a fixed-point vector in space. */
    protected final Vec3Field vec3(String name) {
        return new Vec3Field(layout.field(name, FieldInfo.Kind.VEC3, 3));
    }

    /** Declares a fixed-point rotation in space. */
    protected final QuatField quat(String name) {
        return new QuatField(layout.field(name, FieldInfo.Kind.QUAT, 4));
    }

    /** Declares a list of up to {@code capacity} ints; at most 4,000. */
    protected final ListField list(String name, int capacity) {
        return new ListField(sequence(name, FieldInfo.Kind.LIST, capacity));
    }

    /** Declares a text of up to {@code length} code points; at most 4,000. */
    protected final TextField text(String name, int length) {
        return new TextField(sequence(name, FieldInfo.Kind.TEXT, length));
    }

    /** Groups fields under a name, so that prefabs and queries can list them as one. */
    protected final Component component(String name, Field<?>... fields) {
        layout.requireName(name);
        FieldInfo[] members = new FieldInfo[fields.length];
        for (int i = 0; i < fields.length; i++) {
            members[i] = fields[i].info;
            members[i].component = name;
        }
        return new Component(members);
    }

    /** Gives a field or component to the world as a whole. */
    protected final <C extends Component> C global(C component) {
        fill(layout.world, component);
        return component;
    }

    /** Gives a field or component to each player. It starts afresh when a new player takes the seat. */
    protected final <C extends Component> C perPlayer(C component) {
        fill(layout.player, component);
        return component;
    }

    /** Declares a kind of entity that belongs to the world. */
    protected final Prefab prefab(String name, Component... components) {
        return new Prefab(fill(layout.shape(name, RowShape.Role.HOST_PREFAB), components)).limit(256);
    }

    /**
     * Declares a kind of entity that players own and steer. Its owner's predicted spawns get the ids that the host
     * gives them, and it is removed when its owner leaves.
     */
    protected final Prefab playerPrefab(String name, Component... components) {
        return new Prefab(fill(layout.shape(name, RowShape.Role.PLAYER_PREFAB), components)).limit(32);
    }

    /**
     * Declares a kind of entity that is scenery: a scene builds it, nothing else may change it, and it is never sent.
     */
    protected final Prefab scenePrefab(String name, Component... components) {
        return new Prefab(fill(layout.shape(name, RowShape.Role.SCENE_PREFAB), components)).limit(256);
    }

    /** Returns the entities of every prefab that has all of these fields. */
    protected final Query having(Component... components) {
        return new Query(layout, shape -> {
            for (Component component : components) {
                for (FieldInfo field : component.members) {
                    if (!field.isIn(shape)) {
                        return false;
                    }
                }
            }
            return true;
        });
    }

    /** Returns the entities of these prefabs. */
    protected final Query anyOf(Prefab... prefabs) {
        return new Query(layout, shape -> {
            for (Prefab prefab : prefabs) {
                if (prefab.shape == shape) {
                    return true;
                }
            }
            return false;
        });
    }

    final RowShape payload(String name, Component... components) {
        return fill(layout.shape(name, RowShape.Role.PAYLOAD), components);
    }

    final Layout layout() {
        return layout;
    }

    private FieldInfo sequence(String name, FieldInfo.Kind kind, int capacity) {
        if (capacity < 1 || capacity > MAX_CAPACITY) {
            throw new IllegalArgumentException(
                    "'" + name + "' must hold 1 to " + MAX_CAPACITY + " elements, not " + capacity);
        }
        return layout.field(name, kind, 1 + capacity);
    }

    private static RowShape fill(RowShape shape, Component... components) {
        for (Component component : components) {
            for (FieldInfo field : component.members) {
                shape.add(field);
            }
        }
        return shape;
    }
}
