package dev.isotick.physics;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.RowShape;
import dev.isotick.world.Query;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What was declared of one prefab's bodies, or of the walls, which are the body of the world's own row. */
final class BodyType {
    /** A rule for one kind of collision with some other bodies, or with any. */
    record Listener(Collision.Kind kind, @Nullable Query others, CollisionRule rule) {
        boolean hears(RowShape other) {
            if (others == null) {
                return true;
            }
            for (RowShape each : WorldAccess.shapes(others)) {
                if (each == other) {
                    return true;
                }
            }
            return false;
        }
    }

    final RowShape row;
    final Body body;
    final boolean dynamic;
    final boolean moves;
    final Form[] forms;
    final List<Listener> listeners = new ArrayList<>();

    /** The list of what each is touching, if any rule listens. */
    @Nullable
    FieldInfo touching;
    /** For a character, the ticks for which it still falls through one-way edges. */
    @Nullable
    FieldInfo dropTicks;

    BodyType(RowShape row, Body body) {
        this.row = row;
        this.body = body;
        dynamic = body.kind == Body.Kind.DYNAMIC;
        moves = body.kind != Body.Kind.FIXED;
        if (body.shapes.isEmpty() && row.isPrefab()) {
            throw new IllegalArgumentException("the body of '" + row.name + "' needs a shape");
        }
        forms = new Form[body.choice == null ? 1 : body.shapes.size()];
        for (int i = 0; i < forms.length; i++) {
            Shape shape = body.choice == null ? Shape.of(body.shapes.toArray(new Shape[0])) : body.shapes.get(i);
            forms[i] = Form.of(row.name, shape, dynamic);
        }
    }

    boolean hears(BodyType other) {
        for (int i = 0; i < listeners.size(); i++) {
            if (listeners.get(i).hears(other.row)) {
                return true;
            }
        }
        return false;
    }
}
