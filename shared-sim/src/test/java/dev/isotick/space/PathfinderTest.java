package dev.isotick.space;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Game;
import dev.isotick.math.Float2;
import dev.isotick.space.GridPath.Outcome;
import dev.isotick.testing.SyncTest;
import dev.isotick.testing.TestMatch;
import dev.isotick.transport.Conditions;
import dev.isotick.world.Float2Field;
import dev.isotick.world.IntField;
import dev.isotick.world.Prefab;
import dev.isotick.world.World;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PathfinderTest {
    private static final List<CellLayout> LAYOUTS = Stream.of(CellLayout.Kind.values())
            .flatMap(kind -> IntStream.range(0, 4)
                    .mapToObj(way -> new CellLayout(
                            kind, 20, 32, 28, kind == CellLayout.Kind.HEXAGONAL ? 14 : 0, way < 2, way % 2 == 0)))
            .toList();

    /** Creeps follow a flow, and one scout a path, to a goal that moves, between towers that come and go. */
    private static final class Siege extends Game {
        final Float2Field pos = float2("pos");
        final Prefab creep = prefab("creep", pos);
        final Prefab tower = prefab("tower", pos);
        final IntField starved = global(integer("starved"));
        final IntField arrived = global(integer("arrived"));
        final Pathfinder ways;

        Siege(TileGrid grid) {
            super("siege");
            ways = new Pathfinder(() -> grid)
                    .blockedBy(tower, pos)
                    .pathLimit(150)
                    .flowLimit(400, 2);
            onStart(world ->
                    IntStream.range(0, 30).forEach(i -> pos.set(world, creep.spawn(world), 0.5f + i % 20, 0.5f)));
            system("build", world -> {
                if (world.tick() % 25 == 0) {
                    world.despawn(tower.count(world) > 8 ? tower.first(world) : World.NONE);
                    pos.set(
                            world,
                            tower.spawn(world),
                            world.random().between(0f, 20f),
                            world.random().between(2f, 18f));
                }
            });
            system("creep", creep, (world, e) -> {
                Float2 goal = new Float2(0.5f + (world.tick() / 90 + e % 3) % 20, 19.5f);
                Float2 way = ways.flow(world, pos.get(world, e), goal);
                pos.add(world, e, way.times(0.1f));
                arrived.add(world, pos.get(world, e).distance(goal) < 0.2f ? 1 : 0);
                starved.add(
                        world,
                        ways.path(world, new GridCell(0, 0), new GridCell(19, 19))
                                                .outcome()
                                        == Outcome.OUT_OF_TIME
                                ? 1
                                : 0);
            });
        }
    }

    private final World world = new TestMatch(new Siege(maze(0, 0)), 1).host().world();

    @Test
    void everyPointIsInTheCellWhoseOutlineHoldsIt() {
        Random dice = new Random(1);
        for (CellLayout cells : LAYOUTS) {
            for (int i = 0; i < 2000; i++) {
                Float2 at = new Float2(dice.nextFloat(-3, 9), dice.nextFloat(-3, 9));
                GridCell cell = cells.cellAt(at);
                double x = 2 * (at.x() * cells.unitWidthPx() - cells.leftPx(cell.column(), cell.row()));
                double y = 2 * (at.y() * cells.unitHeightPx() - cells.topPx(cell.column(), cell.row()));
                int[] edge = cells.outline();
                for (int j = 0; j < edge.length; j += 2) {
                    int next = (j + 2) % edge.length;
                    assertThat((edge[next] - edge[j]) * (y - edge[j + 1])
                                    - (edge[next + 1] - edge[j + 1]) * (x - edge[j]))
                            .as("%s at %s", cells.kind(), at)
                            .isGreaterThan(-0.01);
                }
                assertThat(cells.cellAt(cells.center(cell))).isEqualTo(cell);
            }
        }
    }

    /** The check knows neighbours only as cells whose outlines share a side. */
    @Test
    void aPathIsAsShortAsAFloodFindsInEveryLayout() {
        for (CellLayout cells : LAYOUTS) {
            TileGrid grid = maze(LAYOUTS.indexOf(cells), 25).laidOut(cells);
            Pathfinder ways = new Pathfinder(() -> grid).withoutDiagonals();
            Map<GridCell, Integer> steps = flood(grid, new GridCell(10, 0));
            for (int i = 0; i < 400; i += 3) {
                GridCell to = new GridCell(i % 20, i / 20);
                GridPath path = ways.path(world, new GridCell(10, 0), to);
                assertThat(path.outcome() == Outcome.FOUND ? path.cells().size() : -1)
                        .as("%s to %s", cells.kind(), to)
                        .isEqualTo(steps.getOrDefault(to, -1));
                assertThat(steps.keySet())
                        .containsAll(path.cells().isEmpty() ? List.of(new GridCell(10, 0)) : path.cells());
            }
        }
    }

    @Test
    void itCutsNoCornerAndGoesRoundWhatCostsMore() {
        TileGrid grid =
                TileGrid.of(3, 3, (column, row) -> column == 1 && row == 0 ? TileGrid.Cell.SOLID : TileGrid.Cell.EMPTY);

        assertThat(new Pathfinder(() -> grid)
                        .path(world, new GridCell(0, 0), new GridCell(1, 1))
                        .cells())
                .containsExactly(new GridCell(0, 1), new GridCell(1, 1));
        assertThat(new Pathfinder(() -> grid)
                        .costs((column, row) -> row == 1 && column == 1 ? 9 : 1)
                        .path(world, new GridCell(0, 1), new GridCell(2, 1))
                        .cells())
                .containsExactly(new GridCell(1, 2), new GridCell(2, 1));
    }

    @Test
    void aSearchLooksAtNoMoreThanItsLimitHoweverLargeTheGrid() {
        TileGrid grid =
                TileGrid.of(1000, 1000, (column, row) -> column == 500 ? TileGrid.Cell.SOLID : TileGrid.Cell.EMPTY);
        Set<Integer> asked = new HashSet<>();
        GridPath path = new Pathfinder(() -> grid)
                .costs((column, row) -> {
                    asked.add(row * 1000 + column);
                    return 1;
                })
                .path(world, new GridCell(0, 0), new GridCell(999, 0));

        assertThat(path.outcome()).isEqualTo(Outcome.OUT_OF_TIME);
        assertThat(path.cells()).last().isEqualTo(new GridCell(499, 0));
        assertThat(asked).hasSizeBetween(5000, 7000);
    }

    @Test
    void aRewindAndALateJoinGetTheSameAnswersEvenAtTheLimits() {
        Siege game = new Siege(maze(3, 15));
        World end = new SyncTest(game, 1).run(8);
        assertThat(game.starved.get(end)).isPositive();
        assertThat(game.arrived.get(end)).isPositive();

        TestMatch match = new TestMatch(game, 1);
        match.join("Ada", Conditions.parse("rtt:120"));
        match.run(2.3);
        match.join("Bo", Conditions.parse("rtt:60,loss:5"));
        match.run(4);
        match.assertInSync();
    }

    private static TileGrid maze(int seed, int percentSolid) {
        Random dice = new Random(seed);
        return TileGrid.of(
                20,
                20,
                (column, row) -> row > 0 && row < 19 && dice.nextInt(100) < percentSolid
                        ? TileGrid.Cell.SOLID
                        : TileGrid.Cell.EMPTY);
    }

    private static Map<GridCell, Integer> flood(TileGrid grid, GridCell start) {
        Map<GridCell, Integer> steps = new HashMap<>(Map.of(start, 0));
        for (Deque<GridCell> open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
            GridCell here = open.remove();
            for (int i = 0; i < 25; i++) {
                GridCell next = new GridCell(here.column() + i % 5 - 2, here.row() + i / 5 - 2);
                if (grid.at(next.column(), next.row()) == TileGrid.Cell.EMPTY
                        && corners(grid, next).stream()
                                        .filter(corners(grid, here)::contains)
                                        .count()
                                == 2
                        && steps.putIfAbsent(next, steps.get(here) + 1) == null) {
                    open.add(next);
                }
            }
        }
        return steps;
    }

    private static Set<List<Double>> corners(TileGrid grid, GridCell cell) {
        int[] edge = grid.cells().outline();
        return IntStream.range(0, edge.length / 2)
                .mapToObj(i -> List.of(
                        edge[2 * i] + 2 * grid.cells().leftPx(cell.column(), cell.row()),
                        edge[2 * i + 1] + 2 * grid.cells().topPx(cell.column(), cell.row())))
                .collect(Collectors.toSet());
    }
}
