package dev.isotick.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.game.Game;
import dev.isotick.game.Scene;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.recording.BuildInfo;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.FieldJson;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.LayoutCodec;
import dev.isotick.internal.store.Sequences;
import dev.isotick.internal.store.Snapshot;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.world.BoolField;
import dev.isotick.world.Component;
import dev.isotick.world.Field;
import dev.isotick.world.FixField;
import dev.isotick.world.FloatField;
import dev.isotick.world.IntField;
import dev.isotick.world.Prefab;
import dev.isotick.world.TextField;
import dev.isotick.world.Upgrade;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import dev.isotick.world.WorldRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WorldMoveTest {
    enum Before {
        RED,
        GREEN,
        BLUE
    }

    enum Reordered {
        PINK,
        BLUE,
        RED,
        GREEN
    }

    enum Renamed {
        CRIMSON,
        GREEN
    }

    /** A game whose schema a test writes. */
    private static final class Shaped extends Game {
        final Map<String, Field<?>> fields = new LinkedHashMap<>();
        final Map<String, Prefab> prefabs = new LinkedHashMap<>();

        Shaped(Consumer<Shaped> schema) {
            super("shaped");
            schema.accept(this);
        }

        /** A name's first letter is its kind. */
        Field<?> field(String name, boolean later) {
            return fields.computeIfAbsent(name, unused -> switch (name.charAt(0)) {
                case 'i' -> later ? integer(name).initially(7) : integer(name).range(-1000, 1000);
                case 'b' -> bool(name);
                case 'f' -> number(name);
                case 'v' -> float3(name);
                case 'x' -> fixed(name);
                case 'e' -> entity(name);
                case 'l' -> list(name, later ? 5 : 3);
                case 't' -> text(name, later ? 9 : 4);
                default -> later ? choice(name, Reordered.values()) : choice(name, Before.values());
            });
        }

        Prefab add(String name, boolean owned, Component... components) {
            prefabs.put(name, owned ? playerPrefab(name, components) : prefab(name, components));
            return prefabs.get(name);
        }

        void upgrade(Consumer<Upgrade> step) {
            onUpgrade(step);
        }

        void seats(int seats) {
            setSeats(seats);
        }

        void ofWorld(Field<?> field) {
            global(field);
        }

        void ofPlayers(Field<?> field) {
            perPlayer(field);
        }

        Field<?> renamedChoice(String name) {
            return fields.computeIfAbsent(name, unused -> choice(name, Renamed.values()));
        }

        Scene sceneOf(String name, int trees) {
            Prefab tree = prefabs.computeIfAbsent("tree", unused -> scenePrefab("tree"));
            return scene(name, world -> IntStream.range(0, trees).forEach(i -> tree.spawn(world)));
        }
    }

    private static final String KINDS = "ibfvxeltc";

    @Property(tries = 300)
    void everyValueThatHasAPlaceArrives(@ForAll int seed) {
        Dice dice = Dice.seeded(seed);
        Map<String, List<String>> holders = new LinkedHashMap<>();
        for (String holder : List.of("world", "player", "a", "b", "owned-c", "owned-d")) {
            holders.put(
                    holder,
                    IntStream.range(0, 12)
                            .filter(i -> dice.chance(1, 2))
                            .mapToObj(i -> KINDS.charAt(i % KINDS.length()) + "-" + i)
                            .toList());
        }
        Set<String> renamed = Set.of("i-0", "e-5", "c-8", "a", "owned-c").stream()
                .sorted()
                .filter(name -> dice.chance(1, 2))
                .collect(Collectors.toSet());
        String dropped = KINDS.charAt(1) + "-" + (dice.chance(1, 2) ? 1 : 10);
        UnaryOperator<String> now = name -> renamed.contains(name) ? name + "2" : name;
        Shaped old = shaped(holders, dice, false, name -> name, "");
        Shaped next = shaped(holders, dice, true, now, dropped);
        next.upgrade(step -> {
            renamed.forEach(name -> step.rename(name, now.apply(name)));
            step.drop(dropped);
        });
        World before = stirred(old, dice);

        World after = move(old, before, next);

        Map<Integer, Integer> ids = new HashMap<>(Map.of(
                World.GLOBAL,
                World.GLOBAL,
                before.player(0).id(),
                after.player(0).id()));
        old.prefabs.forEach((name, prefab) -> {
            Prefab heir = next.prefabs.get(now.apply(name));
            assertThat(heir.count(after)).isEqualTo(prefab.count(before));
            prefab.forEach(
                    before,
                    (w, e) -> heir.forEach(after, (same, moved) -> {
                        if (mark(next, after, moved) == mark(old, before, e)) {
                            ids.put(e, moved);
                            assertThat(List.of(after.owner(moved).seat(), after.age(moved)))
                                    .containsExactly(before.owner(e).seat(), before.age(e));
                        }
                    }));
        });
        assertThat(ids).hasSize(2 + before.entityCount());
        assertThat(List.of(after.tick(), after.player(0).name())).containsExactly(before.tick(), "Ada");
        ids.forEach((was, is) -> {
            for (FieldInfo field : WorldAccess.store(before).layout.shapeOf(Layout.slot(was)).fields) {
                if (!field.name.startsWith("$") && !field.name.equals(dropped)) {
                    assertThat(show(after, is, WorldAccess.info(next.fields.get(now.apply(field.name))), id -> id))
                            .as(field.name)
                            .isEqualTo(show(before, was, field, id -> ids.getOrDefault(id, 0)));
                }
            }
            assertThat(((IntField) next.fields.get("i-new")).get(after, is)).isEqualTo(7);
        });
        WorldAccess.store(after).open = true;
        next.prefabs.values().forEach(prefab -> assertThat(ids.values()).doesNotContain(prefab.spawn(after)));
    }

    @Test
    void allThatWouldBeLostIsNamedAtOnceWithWhatToAdd() {
        Shaped old = new Shaped(g -> {
            g.add(
                    "orc",
                    false,
                    g.field("i-hp", false),
                    g.field("f-rage", false),
                    g.field("c-team", false),
                    g.field("t-name", true));
            g.add("elf", false, g.field("f-rage", false));
            g.add("bat", false);
            g.add("unborn", false, g.field("b-unheld", false));
        });
        World before = world(old, w -> {
            int orc = old.prefabs.get("orc").spawn(w);
            ((TextField) old.fields.get("t-name")).set(w, orc, "Grishnakh");
            WorldAccess.store(w).set(orc, WorldAccess.info(old.fields.get("c-team")), Before.BLUE.ordinal());
            List.of("elf", "elf", "bat").forEach(name -> old.prefabs.get(name).spawn(w));
        });
        Consumer<Shaped> schema = g -> {
            g.add("orc", false, g.renamedChoice("c-team"), g.field("t-name", false));
            g.add("elf", false, g.field("f-rage", false)).limit(1);
        };

        assertThatThrownBy(() -> move(old, before, new Shaped(schema)))
                .isInstanceOf(CannotUpgrade.class)
                .hasMessageContainingAll(
                        "drop(\"i-hp\")",
                        "drop(\"orc.f-rage\")",
                        "drop(\"c-team.BLUE\")",
                        "Grishnakh",
                        "convert(\"t-name\"",
                        "drop(\"bat\")",
                        "more of 'elf' than its limit of 1")
                .hasMessageNotContainingAny("unborn", "b-unheld");

        Shaped told = new Shaped(schema);
        told.upgrade(step -> List.of("i-hp", "orc.f-rage", "c-team.BLUE", "t-name", "bat", "elf")
                .forEach(step::drop));
        assertThat(move(old, before, told).entityCount()).isEqualTo(2);
        assertThat(WorldMove.of(saved(old, before), new Shaped(schema).rulebook(), true)
                        .cells())
                .isEqualTo(WorldAccess.store(move(old, before, told)).cells);
    }

    @Test
    void stepsThatAreLeftInDoNoHarmAndServeARoomThatSleptThroughThemAll() {
        Shaped first = new Shaped(g -> List.of("i-a", "c-team").forEach(name -> g.ofWorld(g.field(name, false))));
        Consumer<Shaped> schema = g -> {
            List.of("i-c", "i-a", "b-gone").forEach(name -> g.ofWorld(g.field(name, true)));
            g.ofWorld(g.renamedChoice("c-side"));
            g.upgrade(old -> old.drop("b-gone").rename("c-team", "c-side").rename("c-side.RED", "CRIMSON"));
            g.upgrade(old -> {
                if (!old.had("i-c")) {
                    old.rename("i-a", "i-b").rename("i-b", "i-c");
                }
            });
        };
        Shaped last = new Shaped(schema);
        World woken = move(first, world(first, w -> ((IntField) first.fields.get("i-a")).set(w, 5)), last);
        WorldAccess.store(woken).open = true;
        ((BoolField) last.fields.get("b-gone")).set(woken, true);
        Shaped again = new Shaped(schema);
        World after = move(last, woken, again);

        assertThat(again.fields.values().stream()
                        .map(field -> show(after, World.GLOBAL, WorldAccess.info(field), id -> id)))
                .containsExactly("5", "7", "true", "CRIMSON");
    }

    @Test
    void aNumberChangesItsKindByItselfAndItsMeaningByAStep() {
        Shaped old =
                new Shaped(g -> List.of("x-speed", "i-hp", "i-scale").forEach(name -> g.ofWorld(g.field(name, false))));
        World before = world(old, w -> {
            ((FixField) old.fields.get("x-speed")).set(w, Fix.ratio(5, 2));
            ((IntField) old.fields.get("i-hp")).set(w, 30);
            ((IntField) old.fields.get("i-scale")).set(w, 120);
        });
        Shaped next = new Shaped(g -> List.of("f-speed", "f-health").forEach(name -> g.ofWorld(g.field(name, true))));
        FloatField health = (FloatField) next.fields.get("f-health");
        next.upgrade(step -> step.rename("x-speed", "f-speed")
                .drop("i-scale")
                .convert(
                        "i-hp",
                        (w, holder, hp) -> health.set(w, holder, (float)
                                (hp.number() / hp.other("i-scale").number()))));

        World after = move(old, before, next);

        assertThat(List.of(((FloatField) next.fields.get("f-speed")).get(after), health.get(after)))
                .containsExactly(2.5f, 0.25f);
    }

    @Test
    void theSceneIsFoundByItsNameAndBuiltByTheNewRules() {
        Scene[] cave = new Scene[1];
        Shaped old = new Shaped(g -> {
            g.sceneOf("wood", 1);
            cave[0] = g.sceneOf("cave", 2);
        });
        Shaped next = new Shaped(g -> {
            g.sceneOf("cave", 3);
            g.sceneOf("wood", 4);
        });

        assertThat(move(old, world(old, cave[0]::enter), next).entityCount()).isEqualTo(3);
    }

    @Test
    void aStepThatThrowsOrATakenSeatThatIsGoneStopsIt() {
        Shaped old = new Shaped(g -> {});
        World before =
                world(old, w -> WorldAccess.store(w).set(w.player(5).id(), WorldAccess.store(w).layout.present, 1));

        assertThatThrownBy(() -> move(old, before, new Shaped(g -> g.seats(4))))
                .hasMessageContaining("seat 5 is taken");
        assertThatThrownBy(() -> move(
                        old,
                        before,
                        new Shaped(
                                g -> g.upgrade(step -> step.then(w -> w.random().below(0))))))
                .isInstanceOf(CannotUpgrade.class)
                .hasMessageContainingAll("onUpgrade threw", "must be positive");
    }

    private static Shaped shaped(
            Map<String, List<String>> holders, Dice dice, boolean later, UnaryOperator<String> named, String dropped) {
        return new Shaped(g -> {
            g.seats(dice.between(2, 5));
            for (String holder : shuffled(holders.keySet(), dice)) {
                List<Field<?>> fields = new ArrayList<>(List.of(g.field("i-mark", later)));
                shuffled(holders.get(holder), dice).stream()
                        .filter(name -> !name.equals(dropped))
                        .forEach(name -> fields.add(g.field(named.apply(name), later)));
                if (later) {
                    fields.add(dice.below(fields.size()), g.field("i-new", true));
                }
                switch (holder) {
                    case "world" -> fields.forEach(g::ofWorld);
                    case "player" -> fields.forEach(g::ofPlayers);
                    default ->
                        g.add(named.apply(holder), holder.startsWith("owned"), fields.toArray(Field<?>[]::new))
                                .limit(dice.between(6, 12));
                }
            }
        });
    }

    /** Entities come and go, so that those which are left are spread over their pools, and some references are stale. */
    private static World stirred(Shaped game, Dice dice) {
        return world(game, w -> {
            Store store = WorldAccess.store(w);
            store.setTick(50);
            store.set(w.player(0).id(), store.layout.present, 1);
            Sequences.setText(store, w.player(0).id(), store.layout.name, "Ada");
            List<Integer> ever =
                    new ArrayList<>(List.of(World.GLOBAL, w.player(0).id()));
            for (int i = 0; i < 80; i++) {
                Prefab prefab = List.copyOf(game.prefabs.values()).get(dice.below(game.prefabs.size()));
                if (prefab.count(w) < 5) {
                    ever.add(prefab.spawn(w, w.player(dice.between(-1, 0))));
                }
                w.despawn(dice.chance(2, 3) ? ever.get(dice.below(ever.size())) : World.NONE);
            }
            List<Integer> live = ever.stream().filter(store::exists).toList();
            for (int holder : live) {
                for (FieldInfo field : store.layout.shapeOf(Layout.slot(holder)).fields) {
                    int size = field.isSequence() ? dice.below(field.lanes) : field.lanes - 1;
                    for (int lane = 0; !field.name.startsWith("$") && lane <= size; lane++) {
                        int cell = field.name.equals("i-mark")
                                ? ever.indexOf(holder)
                                : field.isSequence() && lane == 0
                                        ? size
                                        : switch (field.kind) {
                                            case ENTITY -> ever.get(dice.below(ever.size()));
                                            case LIST -> live.get(dice.below(live.size()));
                                            case TEXT -> 'a' + dice.below(26);
                                            default -> dice.between(field.min, field.max);
                                        };
                        store.write(holder, store.find(holder, field) + lane, cell);
                    }
                }
            }
        });
    }

    private static int mark(Shaped game, World world, int entity) {
        return ((IntField) game.fields.get("i-mark")).get(world, entity);
    }

    private static String show(World world, int holder, FieldInfo field, IntUnaryOperator id) {
        int at = WorldAccess.store(world).find(holder, field);
        int[] cells = Arrays.copyOfRange(WorldAccess.store(world).cells, at, at + field.lanes);
        if (field.kind == FieldInfo.Kind.ENTITY || field.kind == FieldInfo.Kind.LIST) {
            Arrays.setAll(cells, lane -> lane == 0 && field.isSequence() ? cells[0] : id.applyAsInt(cells[lane]));
        }
        return field.kind == FieldInfo.Kind.ENUM ? field.choices[cells[0]].name() : FieldJson.of(field, cells, 0);
    }

    private static List<String> shuffled(Collection<String> names, Dice dice) {
        List<String> list = new ArrayList<>(names);
        Collections.shuffle(list, new Random(dice.bits()));
        return list;
    }

    private static World world(Game game, WorldRule setUp) {
        Simulation simulation = new Simulation(game.rulebook(), 0);
        simulation.start(Dice.seeded(1)::bits);
        simulation.store.open = true;
        setUp.run(simulation.world);
        simulation.followScene();
        return simulation.world;
    }

    /** It has only what a recording would say of it. */
    private static SavedWorld saved(Game game, World world) {
        BitWriter out = new BitWriter();
        LayoutCodec.write(out, WorldAccess.store(world).layout);
        Snapshot.write(out, WorldAccess.store(world));
        BitReader in = BitReader.of(out.toBytes());
        Layout layout = LayoutCodec.read(in);
        return new SavedWorld(
                layout,
                Snapshot.read(in, layout),
                1,
                BuildInfo.of(game.rulebook(), "").choices());
    }

    private static World move(Game from, World world, Game to) {
        Store store = new Store(to.rulebook().layout);
        store.load(WorldMove.of(saved(from, world), to.rulebook(), false).cells());
        return WorldAccess.newWorld(store);
    }
}
