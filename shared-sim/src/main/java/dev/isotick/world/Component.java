package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;

/** A named group of fields. A lone field is its own component. */
public class Component {
    final FieldInfo[] members;

    Component(FieldInfo... members) {
        this.members = members;
    }

    final FieldInfo[] members() {
        return members;
    }
}
