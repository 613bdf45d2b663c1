package dev.isotick.level;

import dev.isotick.math.Float2;

/** What every kind of layer has. Groups are flattened: a layer takes in all that is set on the groups around it. */
public abstract class MapLayer {
    private final String name;
    private final String type;
    private final boolean visible;
    private final int opacity;
    private final Float2 offset;
    private final Float2 parallax;
    private final int tint;
    private final String blendMode;
    private final MapProperties properties;

    MapLayer(MapDecoder map) {
        name = map.in.text();
        type = map.in.text();
        visible = map.in.flag();
        opacity = map.in.whole();
        offset = map.pair();
        parallax = map.pair();
        tint = map.in.whole();
        blendMode = map.in.text();
        properties = map.properties("the layer '" + name + "'");
    }

    /** Returns its name, after those of its groups: {@code "back/hills"}. */
    public final String name() {
        return name;
    }

    /** Returns its class, or "". */
    public final String type() {
        return type;
    }

    /** Returns whether it and all its groups are shown. A hidden layer is read like any other. */
    public final boolean visible() {
        return visible;
    }

    /** Returns its opacity times that of its groups, from 0 to {@code Fix.ONE}. */
    public final int opacity() {
        return opacity;
    }

    /** Returns how far it is moved, in world units. Its shape and its objects are moved already; its grid is not. */
    public final Float2 offset() {
        return offset;
    }

    /** Returns how fast it moves past the camera on each axis: 1 as the world does, and 0 not at all. */
    public final Float2 parallax() {
        return parallax;
    }

    /** Returns the colour that its pixels are multiplied by, as 0xAARRGGBB; -1 for none. */
    public final int tint() {
        return tint;
    }

    /** Returns its blend mode as Tiled names it, such as {@code normal} or {@code multiply}. */
    public final String blendMode() {
        return blendMode;
    }

    /** Returns its custom properties, over those of its groups. */
    public final MapProperties properties() {
        return properties;
    }
}
