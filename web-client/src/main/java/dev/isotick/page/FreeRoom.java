package dev.isotick.page;

import dev.isotick.internal.browser.JsObject;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;

/** The screen less its notches, and the parts of the page that lie on it. */
final class FreeRoom {
    private static final double GAP = 6;

    private final Area screen;
    private final List<Area> parts;

    FreeRoom(Area screen, List<Area> parts) {
        this.screen = screen;
        this.parts = parts;
    }

    /** Measures them, however a game's style has moved them. A card that the player has opened does not count. */
    static FreeRoom now() {
        JsObject boxes = boxes();
        List<Area> all = new ArrayList<>();
        for (int i = 0; i < boxes.size(); i++) {
            JsObject box = boxes.at(i);
            double gap = i == 0 ? 0 : GAP;
            all.add(new Area(
                    box.number("left") - gap,
                    box.number("top") - gap,
                    box.number("right") + gap,
                    box.number("bottom") + gap));
        }
        return new FreeRoom(all.remove(0), all);
    }

    Area largest() {
        return largestIn(screen, 0);
    }

    /** The best place touches an edge of a part on each axis that it has moved along. With none free, it only keeps to the screen. */
    Area nearest(double left, double top, double width, double height) {
        Area best = onScreen(left, top, width, height);
        double least = Double.MAX_VALUE;
        for (int across = -1; across < 2 * parts.size(); across++) {
            for (int down = -1; down < 2 * parts.size(); down++) {
                double x = across < 0
                        ? left
                        : across % 2 == 0
                                ? parts.get(across / 2).right()
                                : parts.get(across / 2).left() - width;
                double y = down < 0
                        ? top
                        : down % 2 == 0
                                ? parts.get(down / 2).bottom()
                                : parts.get(down / 2).top() - height;
                Area tried = onScreen(x, y, width, height);
                double moved = Math.abs(tried.left() - left) + Math.abs(tried.top() - top);
                if (moved < least && firstOver(tried, 0) < 0) {
                    least = moved;
                    best = tried;
                }
            }
        }
        return best;
    }

    private Area onScreen(double left, double top, double width, double height) {
        double x = Math.max(screen.left(), Math.min(left, screen.right() - width));
        double y = Math.max(screen.top(), Math.min(top, screen.bottom() - height));
        return new Area(x, y, x + width, y + height);
    }

    private Area largestIn(Area area, int from) {
        int index = firstOver(area, from);
        if (index < 0) {
            return area;
        }
        Area part = parts.get(index);
        Area best = new Area(area.left(), area.top(), area.left(), area.top());
        for (Area side : new Area[] {
            new Area(area.left(), part.bottom(), area.right(), area.bottom()),
            new Area(area.left(), area.top(), area.right(), part.top()),
            new Area(part.right(), area.top(), area.right(), area.bottom()),
            new Area(area.left(), area.top(), part.left(), area.bottom())
        }) {
            Area rest = size(side) > size(best) ? largestIn(side, index + 1) : best;
            best = size(rest) > size(best) ? rest : best;
        }
        return best;
    }

    private int firstOver(Area area, int from) {
        for (int i = from; i < parts.size(); i++) {
            Area part = parts.get(i);
            if (Math.min(part.right(), area.right()) - Math.max(part.left(), area.left()) > 0.01
                    && Math.min(part.bottom(), area.bottom()) - Math.max(part.top(), area.top()) > 0.01) {
                return i;
            }
        }
        return -1;
    }

    private static double size(Area area) {
        return Math.max(0, area.width()) * Math.max(0, area.height());
    }

    @JSBody(script = """
var parts = document.querySelectorAll('#toolbar, #name-card, #feed, #strip, [data-drawn] #notice, :not(#menus-center) > .menu, .touch-zone, #touch-buttons');
return [document.getElementById('shell')].concat(Array.from(parts))
  .map(function (part) { return part.getBoundingClientRect(); })
  .filter(function (box, index) { return !index || box.width && box.height; });""")
    private static native JsObject boxes();
}
