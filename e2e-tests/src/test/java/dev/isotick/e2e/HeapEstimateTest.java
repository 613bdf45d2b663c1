package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Game;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.session.Host;
import dev.isotick.session.SessionAccess;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the estimate to what the bundled games' hosts keep. It adds up objects, since a collector's figures vary. */
class HeapEstimateTest {
    private static final long LARGE_BYTES = 4_000_000;

    static Stream<Arguments> rooms() {
        return Recordings.games().stream()
                .flatMap(game -> Stream.of(Sync.values()).map(sync -> Arguments.of(game.id(), sync)));
    }

    @ParameterizedTest
    @MethodSource("rooms")
    void itIsNeverUnderWhatANewHostHoldsAndCloseForALargeGame(String id, Sync sync) throws IllegalAccessException {
        Game game = Recordings.game(id);
        Settings settings = game.settings().toBuilder().sync(sync).build();
        Host host = Host.builder(game).settings(settings).seed(1).build();
        Set<Object> counted = Collections.newSetFromMap(new IdentityHashMap<>());
        // Rooms share their game.
        bytesReachedFrom(game, counted);

        long held = bytesReachedFrom(host, counted);

        assertThat(SessionAccess.estimatedBytes(game, settings))
                .isBetween(held, held > LARGE_BYTES ? held * 3 / 2 : held + 1_000_000);
    }

    /** Takes references to be compressed. Of the JDK's own classes, only what collections hold is followed. */
    private static long bytesReachedFrom(Object root, Set<Object> counted) throws IllegalAccessException {
        long bytes = 0;
        Deque<Object> open = new ArrayDeque<>(Set.of(root));
        while (!open.isEmpty()) {
            Object next = open.pop();
            if (!counted.add(next)) {
                continue;
            }
            Class<?> type = next.getClass();
            bytes += 16;
            if (type.isArray()) {
                bytes += (long) Array.getLength(next) * width(type.getComponentType());
                if (next instanceof Object[] elements) {
                    Arrays.stream(elements).filter(Objects::nonNull).forEach(open::push);
                }
            } else if (next instanceof Collection<?> elements) {
                open.push(elements.toArray());
            } else if (next instanceof Map<?, ?> map) {
                open.push(map.keySet().toArray());
                open.push(map.values().toArray());
            }
            for (; type != null && type.getName().startsWith("dev.isotick."); type = type.getSuperclass()) {
                for (Field field : type.getDeclaredFields()) {
                    if (Modifier.isStatic(field.getModifiers())) {
                        continue;
                    }
                    bytes += width(field.getType());
                    field.setAccessible(true);
                    Object value = field.get(next);
                    if (value != null && !field.getType().isPrimitive()) {
                        open.push(value);
                    }
                }
            }
        }
        return bytes;
    }

    private static int width(Class<?> type) {
        return switch (type.getName()) {
            case "boolean", "byte" -> 1;
            case "char", "short" -> 2;
            case "long", "double" -> 8;
            default -> 4;
        };
    }
}
