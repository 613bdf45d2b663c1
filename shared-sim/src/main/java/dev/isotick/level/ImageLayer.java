package dev.isotick.level;

/** A layer that is one picture, whose top left corner is at the layer's offset. */
public final class ImageLayer extends MapLayer {
    private final String image;
    private final String transparentColor;
    private final boolean repeatsX;
    private final boolean repeatsY;

    ImageLayer(MapDecoder map) {
        super(map);
        image = map.in.text();
        transparentColor = map.in.text();
        repeatsX = map.in.flag();
        repeatsY = map.in.flag();
    }

    /** Returns its path from the map's folder, or "" if it has none. */
    public String image() {
        return image;
    }

    /** Returns the colour in it that is not drawn, in CSS; or "". */
    public String transparentColor() {
        return transparentColor;
    }

    /** Returns whether it goes on to the left and the right. */
    public boolean repeatsX() {
        return repeatsX;
    }

    /** Returns whether it goes on above and below. */
    public boolean repeatsY() {
        return repeatsY;
    }
}
