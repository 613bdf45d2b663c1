package dev.isotick.page;

import dev.isotick.view.EntityView;
import dev.isotick.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The voices that follow entities. Each is panned to where its entity is on the screen, and fades as that leaves it. */
final class Followers {
    private static final double FAREWELL_SECONDS = 0.08;
    /** In screens from the middle: all of it is heard up to the edge, and nothing past this. */
    private static final double EARSHOT = 1.5;

    private record Follower(
            Voice voice, EntityView entity, ToDoubleFunction<EntityView> x, ToDoubleFunction<EntityView> y) {}

    private final List<Follower> all = new ArrayList<>();
    private final Camera camera;

    Followers(Camera camera) {
        this.camera = camera;
    }

    void add(Voice voice, EntityView entity, ToDoubleFunction<EntityView> x, ToDoubleFunction<EntityView> y) {
        all.removeIf(each -> each.voice == voice);
        all.add(new Follower(voice, entity, x, y));
        place(all.get(all.size() - 1));
    }

    /** With no view, the match is over. An entity is one object for as long as it is shown. */
    @SuppressWarnings("ReferenceEquality")
    void update(@Nullable View view) {
        for (Follower each : all) {
            if (view == null || view.entity(each.entity.id()) != each.entity) {
                each.voice.fadeOut(FAREWELL_SECONDS);
            } else {
                place(each);
            }
        }
        all.removeIf(each -> !each.voice.isPlaying());
    }

    private void place(Follower each) {
        double across = camera.screenX(each.x.applyAsDouble(each.entity)) / camera.screenWidth - 0.5;
        double down = camera.screenY(each.y.applyAsDouble(each.entity)) / camera.screenHeight - 0.5;
        double away = Math.max(Math.abs(across), Math.abs(down));
        each.voice.nodes.setPlace(
                Voice.within((EARSHOT - away) / (EARSHOT - 0.5), 0, 1), Voice.within(1.6 * across, -1, 1));
    }
}
