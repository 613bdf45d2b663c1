package dev.isotick.internal.determinism;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which code counts as a game's rules, and which is left alone. */
class ReachTest {
    @TempDir
    Path folder;

    @Test
    void everyDoorIntoTheRulesIsFollowed() throws Exception {
        assertClocksFound("""
                final Prefab rock = prefab("rock");
                final Vec2Field pos = vec2("pos");
                final Space space = new Space(rock, pos);
                static final long STARTED = System.nanoTime(); //!
                final Asset<Long> level = textAsset("level", text -> System.nanoTime()) //!
                        .derive(time -> System.nanoTime()); //!
                """, """
                onStart(world -> System.nanoTime()); //!
                onLeave((world, player) -> System.nanoTime()); //!
                scene("cave", world -> System.nanoTime()); //!
                onAction(action("buy"), (world, player, data) -> "" + System.nanoTime(), //!
                        (world, player, data) -> System.nanoTime()); //!
                setScope(Scope.everything().where((world, viewer, e) -> System.nanoTime() > 0)); //!
                setSpectatorView(world -> world.player((int) System.nanoTime())); //!
                system("near", world -> space.nearest(world, 0, 0, 0, e -> System.nanoTime() > 0)); //!
                system("anonymous", new WorldRule() {
                    public void run(World world) { System.nanoTime(); } //!
                });
                """);
    }

    @Test
    void onlyTheImplementationsThatRulesCanHoldAreFollowed() throws Exception {
        assertClocksFound("""
                interface Power {
                    default void charge() { System.nanoTime(); } //!
                    void use();
                }
                static class Held implements Power, Comparable<Held> {
                    public void use() { System.nanoTime(); } //!
                    public int compareTo(Held other) { return (int) System.nanoTime(); } //!
                    public String toString() { return "" + System.nanoTime(); } //!
                    void draw() { System.nanoTime(); }
                }
                static class NeverMade implements Power {
                    public void use() { System.nanoTime(); }
                }
                enum Kind {
                    FAST { void move() { System.nanoTime(); } }; //!
                    abstract void move();
                }
                final EnumField<Kind> kind = global(choice("kind", Kind.values()));
                final List<Power> powers = List.of(new Held(), () -> System.nanoTime()); //!
                final Asset<Runnable> script = asset("script", bytes -> () ->
                        System.nanoTime()); //!
                """, """
                system("s", world -> {
                    powers.forEach(Power::use);
                    powers.get(0).charge();
                    new TreeSet<Held>().add(new Held());
                    String name = "a " + new Held();
                    kind.get(world).move();
                    script.get().run();
                });
                """);
    }

    @Test
    void whatAConstructorIsGivenIsFollowed() throws Exception {
        assertClocksFound("""
                interface Mode { void run(); }
                static class Timed implements Mode {
                    public void run() { System.nanoTime(); } //!
                }
                Subject(Mode mode) { super("specimen"); system("s", world -> mode.run()); }
                """, "");
    }

    @Test
    void viewsBlendsAndBrainsAreFree() throws Exception {
        assertClocksFound("""
                final FixField size = fixed("size").blend((from, to, t) -> from + (to - from) * Math.sin(t));
                static class Bot implements Brain {
                    final Map<Integer, Double> memory = new HashMap<>();
                    public void play(World world, Player me, Pad pad) { memory.put(world.tick(), Math.random()); }
                }
                double glow() { return Math.sin(System.nanoTime()); }
                public static void main(String[] args) { System.out.println(new Subject().glow()); }
                """, "computer(dice -> new Bot());");
    }

    @Test
    void aRuleMayNotReadWhatTheViewSets() throws Exception {
        new Specimens(folder)
                .addGame("Subject", """
                        boolean cheating;
                        int lives = 3;
                        public static void main(String[] args) { new Subject().cheating = true; }
                        """, """
                        system("lives", world -> world.setLocked(lives > 0));
                        system("cheat", world -> world.setLocked(cheating)); //!
                        """)
                .check()
                .assertFound("Subject", "Subject.cheating, which a view");
    }

    @Test
    void aHelperMayChangeWhatItsRuleMadeAndNotWhatTheConstructorDid() throws Exception {
        new Specimens(folder).addGame("Subject", """
                        static void clear(int[] cells) { cells[0] = 0; }
                        static class Timer {
                            int ticks;
                            void advance() { ticks++; } //!
                        }
                        final int[] table = new int[1];
                        """, """
                        clear(table);
                        system("own", world -> clear(new int[] {table[0]}));
                        Timer timer = new Timer();
                        system("kept", world -> timer.advance());
                        """).check().assertFound("Subject", "state outside the world");
    }

    @Test
    void aLibraryIsReadAndItsFindingLeadsBackToTheGame() throws Exception {
        Specimens library =
                new Specimens(folder.resolve("library")).add("Noise", """
                public class Noise {
                    public static int at(int x) { return (int) Math.exp(x); }
                    public static int unused() { return (int) System.nanoTime(); }
                }""").check();
        Specimens game = new Specimens(folder.resolve("game"))
                .dependOn(library)
                .addGame("Subject", "", "onStart(world -> Noise.at(world.tick()));")
                .check();

        assertThat(game.findingsIn("Noise").stream().map(finding -> finding.describe(List.of())))
                .containsExactly("""
                        specimens/Noise.java:3: Math.exp differs from one machine to the next. Use Maths.exp.
                            reached from Subject.java:5""");
    }

    @Test
    void aBareLiteralIsFoundOnItsOwnLineInADeclarationABrainOrAnEnum() throws Exception {
        new Specimens(folder)
                .addGame("Subject", """
                        enum Kind {
                            SLOW(Fix.ONE / 1024),
                            FAST(2); //!
                            Kind(@Fixed int speed) {}
                        }
                        final Stick move = stick("move");
                        final IntField lives = integer("lives").range(0, 2).initially(2);
                        final FixField size = fixed("size")
                                .range(0, Fix.of(2))
                                .initially(2); //!
                        """, """
                        computer(dice -> (world, me, pad) -> pad.set(move, Vec2.polar(
                                dice.angle(),
                                2))); //!
                        """)
                .check()
                .assertFound("Subject", "2 means 2/65,536. Use Fix.of(2)");
    }

    private void assertClocksFound(String members, String constructor) throws Exception {
        new Specimens(folder).addGame("Subject", members, constructor).check().assertFound("Subject", "world.tick()");
    }
}
