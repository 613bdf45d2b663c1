package dev.isotick.internal.determinism;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Each construct is put in a rule, in a helper class and in a lambda, and must be found on its own line each time. */
class ForbiddenConstructsTest {
    /** A replacement that the finding must name, then the statements that call for it. */
    private static final String FORBIDDEN = """
            Use Maths.sin.
                use((int) (100 * Math.sin(n)));
                DoubleUnaryOperator wave = Math::sin; use(wave.applyAsDouble(n));
            Use Maths.cos.
                use(StrictMath.cos(n));
            Use Maths.atan2.
                use(Math.atan2(n, n));
            Use Maths.hypot.
                use(Math.hypot(n, n));
            Use Maths.pow.
                use(Math.pow(2, n));
            Use Maths.exp
                use(Math.exp(n));
                use(Math.log10(n));
                use(Math.cbrt(n));
                use(Math.tanh(n));
            Use whole numbers in text
                use(Double.parseDouble("1.5"));
                use(Float.valueOf("1.5"));
                use("at " + n / 3f);
                use(String.valueOf(n / 3.0));
                use(new StringBuilder().append(n / 3f));
                use("at " + new Float2(n, n));
                use("at " + Float.valueOf(n));
            Use floatToIntBits
                use(Float.floatToRawIntBits(n));
            Use a loop
                use(IntStream.of(n).average());
                use(DoubleStream.of(n).sum());
                use(Stream.of(n).collect(Collectors.summingDouble(each -> each)));
            not known to behave alike
                use(new java.math.BigDecimal(n / 3.0));
            Use Fix.toFloat
                float x = g.pos.x(world, n); use(x);
                use(g.move.x(world.player(n)) * 0.1f);
                g.speed.set(world, n, world.random().fraction());
            Use Fix.ratio(1, 60)
                use(Fix.of(1 / 60));
            Use Fix.ratio(3, 2)
                use(Fix.of(3 / 2));
            Use Fix.ratio(THREE, 60)
                use(Fix.of(THREE / 60));
            Use 8f / 60
                g.speed.set(world, n, 8 / 60);
                float step = n * (8 / 60); use(step);
            world.random()
                use(Math.random());
                use(new Random(7).nextInt(6));
                use(java.util.concurrent.ThreadLocalRandom.current().nextInt());
                use(new java.security.SecureRandom().nextInt());
                use(new SplittableRandom(1).nextInt());
                use(UUID.randomUUID());
                Collections.shuffle(new ArrayList<>(List.of(1, 2)));
            world.tick()
                use(System.currentTimeMillis());
                use(System.nanoTime());
                use(java.time.Instant.now());
                use(new Date());
                LongSupplier clock = System::nanoTime; use(clock.getAsLong());
            on each tick
                new Thread(() -> {}).start();
                use(java.util.concurrent.CompletableFuture.supplyAsync(() -> 1));
                use(new ThreadLocal<Integer>());
                synchronized (g) { use(n); }
            Use an asset
                System.out.println(n);
                use(new java.io.File("level").exists());
                use(java.nio.file.Files.exists(java.nio.file.Path.of("level")));
                use(new java.net.Socket());
                use(Game.class.getResourceAsStream("level"));
                new Exception().printStackTrace();
            Use an option
                use(System.getenv("LEVEL"));
                use(Integer.getInteger("level"));
                use(Runtime.getRuntime().availableProcessors());
                use(new java.lang.ref.WeakReference<>(g));
            a plain call
                use(g.getClass().getDeclaredFields());
            LinkedHashMap
                use(new HashMap<Integer, Integer>());
                use(new HashSet<Integer>());
                use(new IdentityHashMap<Integer, Integer>());
                use(Stream.of(1).collect(Collectors.toCollection(HashSet::new)));
                for (int each : Set.of(1, 2)) use(each);
                for (String each : NAMES) use(each);
                Map.of(1, 2, 3, 4).forEach((key, value) -> use(key));
                use(Map.of(1, 2, 3, 4).values().stream().findFirst());
                use(new ArrayList<>(NAMES));
                use("names: " + NAMES);
                use(Stream.of(1).collect(Collectors.toSet()));
                use(Stream.of(1).collect(Collectors.toMap(each -> each, each -> each)));
                use(Stream.of(1).collect(Collectors.groupingBy(each -> each)));
            TreeSet
                use(new PriorityQueue<Integer>());
            Use stream()
                use(List.of(1, 2).parallelStream().findAny());
                use(IntStream.range(0, n).parallel().sum());
            ordinal()
                use(System.identityHashCode(g));
                use(new Object().hashCode());
                use(g.hashCode());
                use(new int[1].hashCode());
                use(Suit.RED.hashCode());
                use(new Card(n).hashCode());
                use(new Vec2(n, n).hashCode());
                use(Objects.hash(n, Suit.RED));
                use(List.of(Suit.RED).hashCode());
                use(Stream.of(Suit.RED).mapToInt(Object::hashCode).sum());
                use("I am " + new Box());
            Locale.ROOT
                use(String.format("%d", n));
                use("title".toUpperCase());
                use(new String(new byte[n]));
            a limit of your own
                try { use(n); } catch (StackOverflowError e) { use(0); }
            a field of the world
                counter++;
                use(counter);
                g.count = n;
                g.box.value++;
                g.boxes.get(0).value = n;
                for (Box box : g.boxes) box.value++;
                g.boxes.forEach(box -> box.value++);
                g.numbers[0] = n;
                TABLE[0][1] = n;
                TABLE.clone()[0][1] = n;
                int[] alias = g.numbers; alias[0]++;
                Arrays.fill(g.numbers, n);
                System.arraycopy(new int[1], 0, g.numbers, 0, 1);
                g.boxes.add(new Box());
                g.boxes.subList(0, 1).clear();
                Iterator<Box> each = g.boxes.iterator(); each.next(); each.remove();
                Collections.reverse(g.boxes);
                Stream.of(new Box()).forEach(g.boxes::add);
                g.lists.get("a").add(n);
                g.lists.entrySet().iterator().next().getValue().clear();
                g.lists.computeIfAbsent("b", key -> new ArrayList<>());
                g.log.append(n);
                use(g.dice.below(6));
                g.level.get()[0] = 1;
                Suit.RED.played++;
                g.suit.get(world).played++;
            Use Fix.of(3)
                g.pos.set(world, n, 3, 0);
                g.pos.add(world, n, 0, (3));
                g.size.set(world, n, n > 0 ? 3 : 0);
                g.facing.add(world, n, 3);
                use(Fix.mul(n, 3));
                use(new Vec2(3, 0));
                use(Vec2.polar(n, THREE));
                int speed = 3; g.size.add(world, n, speed);
                use(g.space.circle(world, n, n, 3));
                g.hit.emit(world).set(g.size, 3);
                g.hit.emit(world).set(g.pos, 3, 0);
                grow(3);
            Use Fix.of(-200)
                g.size.set(world, n, -200);
            """;

    private static final String ALLOWED = """
            float f = n; double d = n; use((int) (f * 0.1f) + (long) (d / 3) + (n > 0.5 ? Fix.toFloat(g.pos.x(world, n)) : Fix.floor(n) * 8f / 60));
            use(Math.sqrt(n) + Math.round(n / 3f) + Math.floor(n) + Math.toRadians(n) + Math.fma(n, 2f, 3f) + Maths.sin(n) + Maths.pow(2.0, n));
            use(Float.isNaN(n) || Double.compare(n, 1) < 0 || Float.floatToIntBits(n) == Objects.hash(n / 2f) || Float.valueOf(n).equals(1f));
            float[] own = {n, 2}; Arrays.sort(own); use(DoubleStream.of(n).map(x -> x / 2).max().orElse(0));
            List<Float2> own = new ArrayList<>(List.of(Float2.polar(n, 3))); own.sort(Comparator.comparingDouble(Float2::length));
            g.speed.set(world, n, 3); g.speed.add(world, n, g.move.direction(world.player(n)).x() + world.random().between(0f, 1f));
            try { use(1 / n + Integer.divideUnsigned(n, 3)); } catch (ArithmeticException e) { use(Fix.of(THREE / 2) + Fix.of(n / 60) + Fix.of(60 / 3)); }
            use(Math.abs(n) + Math.max(n, 1) + Math.floorMod(n, 3) + Long.signum(n * 5L));
            use(Fix.mul(Fix.sqrt(n), Angle.sin(n)) + world.random().below(6));
            use((int) (0.5 * Fix.ONE) + Suit.RED.ordinal() + Suit.RED.name().hashCode() + Objects.hash(n, "a"));
            use(NAMES.contains("a") && Map.of(1, 2).get(n) == 2 && List.of("a").containsAll(NAMES));
            Map<Integer, int[]> own = new LinkedHashMap<>(); own.computeIfAbsent(n, key -> new int[1])[0]++;
            Map<Suit, List<Box>> own = new EnumMap<>(Suit.class); own.computeIfAbsent(Suit.RED, key -> new ArrayList<>()).add(g.box);
            Map<Prefab, List<Box>> own = new LinkedHashMap<>(); own.computeIfAbsent(g.rock, key -> new ArrayList<>()).clear();
            use(Stream.of(n).collect(Collectors.groupingBy(each -> each, TreeMap::new, Collectors.counting())));
            int[] copy = g.numbers.clone(); copy[0]++; Arrays.sort(copy);
            List<Box> copy = new ArrayList<>(g.boxes); copy.sort(Comparator.comparingInt(box -> box.value)); copy.clear();
            Stream.of(TABLE).map(int[]::clone).forEach(row -> row[0]++);
            Box own = new Box(); own.value = g.box.value + g.level.get()[0] + TABLE[0][0];
            List<Player> players = world.players(); players.sort(Comparator.comparing(Player::name));
            switch (g.suit.get(world)) { case RED -> use(Suit.values()); default -> use(new Card(n).equals(g)); }
            use(new StringBuilder().append(n).append(Suit.RED) + "" + new Card(n) + "a".toUpperCase(Locale.ROOT));
            assert n > 0; if (n < 0) throw new IllegalStateException("n is " + n);
            try (Hits hits = g.space.circle(world, 0, 0, Fix.ONE)) { use(hits.size()); }
            g.pos.set(world, n, Fix.HALF, 0); g.size.set(world, n, Fix.ONE / 16384); g.size.set(world, n, TINY);
            g.size.set(world, n, 0x3); g.size.set(world, n, 65536); g.facing.set(world, n, Angle.QUARTER); grow(3 * n);
            g.score.set(world, n, 3); g.score.add(world, 1); g.hit.emit(world).set(g.score, 3); use(Fix.mul(THREE, n));
            """;

    private static final String BASE = """
            public abstract class Base extends Game {
                enum Suit { RED(0.5), BLACK(1.5); final double glow; int played; Suit(double glow) { this.glow = glow; } }
                record Card(int rank) {}
                static class Box { int value; }

                static final int THREE = 3;
                static final int TINY = Fix.ONE / 1024;
                static final int[][] TABLE = new int[2][2];
                static final Set<String> NAMES = Set.of("a", "b");
                static int counter;

                final Vec2Field pos = vec2("pos");
                final FixField size = fixed("size");
                final AngleField facing = angle("facing");
                final IntField score = integer("score");
                final FloatField speed = number("speed").precision(1);
                final Stick move = stick("move");
                final EnumField<Suit> suit = global(choice("suit", Suit.values()));
                final Prefab rock = prefab("rock", pos, speed).initially(e -> e.set(speed, 2));
                final Space space = new Space(rock, pos);
                final Event hit = event("hit", pos, size, score);
                final Asset<byte[]> level = asset("level", bytes -> { bytes[0] = 0; return bytes; });
                final Box box = new Box();
                final List<Box> boxes = new ArrayList<>(List.of(new Box()));
                final Map<String, List<Integer>> lists = new TreeMap<>();
                final int[] numbers = {1, 2};
                final StringBuilder log = new StringBuilder();
                final Dice dice = Dice.seeded(1);
                int count;

                Base() { super("specimen"); lists.put("a", new ArrayList<>()); count = 1; }
                static void use(Object value) {}
                static void grow(@Fixed int amount) {}
            }""";

    private enum Way {
        IN_A_RULE("""
                public class $ extends Base {
                    public $() { system("s", rock, this::run); }
                    void run(World world, int n) { Base g = this;
                        @
                    }
                }"""),
        IN_A_HELPER_CLASS("""
                public class $ extends Base {
                    public $() { system("s", rock, (world, n) -> new Helper(this).run(world, n)); }
                    record Helper(Base g) {
                        void run(World world, int n) { deeper(g, world, n); }
                        static void deeper(Base g, World world, int n) {
                            @
                        }
                    }
                }"""),
        IN_A_LAMBDA("""
                public class $ extends Base {
                    public $() {
                        Base g = this;
                        onJoin((world, player) -> List.of(1).forEach(n -> {
                            @
                        }));
                    }
                }""");

        private final String template;

        Way(String template) {
            this.template = template;
        }
    }

    @TempDir
    Path folder;

    @TestFactory
    List<DynamicTest> eachIsFoundWithItsReplacement() throws Exception {
        Specimens specimens = new Specimens(folder).add("Base", BASE);
        List<DynamicTest> tests = new ArrayList<>();
        String advice = "";
        for (String line : FORBIDDEN.lines().toList()) {
            if (line.startsWith(" ")) {
                add(specimens, line.strip() + " //!", advice, tests);
            } else {
                advice = line;
            }
        }
        specimens.check().assertFound("Base", "");
        return tests;
    }

    @TestFactory
    List<DynamicTest> cleanCodePasses() throws Exception {
        Specimens specimens = new Specimens(folder).add("Base", BASE);
        List<DynamicTest> tests = new ArrayList<>();
        for (String line : ALLOWED.lines().toList()) {
            add(specimens, line, "", tests);
        }
        specimens.check().assertFound("Base", "");
        return tests;
    }

    private static void add(Specimens specimens, String statement, String advice, List<DynamicTest> tests)
            throws IOException {
        for (Way way : Way.values()) {
            String name = "Game" + tests.size();
            specimens.add(name, way.template.replace("$", name).replace("@", statement));
            tests.add(DynamicTest.dynamicTest(way + ": " + statement, () -> specimens.assertFound(name, advice)));
        }
    }
}
