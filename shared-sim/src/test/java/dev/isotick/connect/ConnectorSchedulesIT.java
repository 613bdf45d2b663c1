package dev.isotick.connect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.math.Dice;
import dev.isotick.session.Host;
import dev.isotick.world.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.util.Throwables;
import org.junit.jupiter.api.Test;

/** One player on a bad day, ten thousand times over. */
class ConnectorSchedulesIT {
    private static final int SCHEDULES = 10_000;

    @Test
    void everyScheduleEndsPlayingInExactlyOneSeatOrStoppedForATrueReason() {
        Map<String, Long> endings = IntStream.range(0, SCHEDULES)
                .parallel()
                .mapToObj(seed -> new Schedule(seed).run())
                .collect(Collectors.groupingBy(ending -> ending, TreeMap::new, Collectors.counting()));

        System.out.println("endings: " + endings);
        assertThat(endings)
                .containsOnlyKeys("same seat", "new seat", "replaced", "unreachable", "lost", "socket-blocked");
        assertThat(endings.get("same seat")).isGreaterThan(SCHEDULES / 2);
    }

    private static final class Schedule {
        private final int seed;
        private final Dice dice;
        private final VirtualServer server;
        private final VirtualDevice device = new VirtualDevice();
        private final List<String> story = new ArrayList<>();
        private VirtualTab tab;

        // What has happened that could excuse an ending.
        private double outageSeconds;
        private boolean duplicated;
        private boolean crashed;
        private boolean socketsBlocked;
        private boolean httpFailed;

        Schedule(int seed) {
            this.seed = seed;
            dice = Dice.seeded(seed);
            server = new VirtualServer(~seed);
        }

        String run() {
            try {
                server.open();
                device.udpBlocked = dice.chance(1, 3);
                tab = new VirtualTab(server, device, PlayRequest.of("Ada").room("room1"));
                for (int faults = dice.between(1, 5); faults > 0; faults--) {
                    server.run(dice.chance(1, 2) ? dice.below(10) / 10.0 : dice.below(12));
                    fault();
                }
                return judge();
            } catch (AssertionError | RuntimeException e) {
                return "seed " + seed + ", after " + story + ": " + Throwables.getStackTrace(e);
            }
        }

        private void fault() {
            int seconds = dice.chance(1, 8) ? dice.between(20, 70) : dice.below(8);
            int kind = dice.below(10);
            story.add((int) server.nowMs + " ms: fault " + kind + " for " + seconds + " s");
            switch (kind) {
                case 0 -> List.copyOf(tab.links).forEach(VirtualLink::reset);
                case 1 -> silence(0);
                case 2 -> silence(seconds);
                case 3 -> {
                    device.rttMs = List.of(20, 300, 1000, 2000).get(dice.below(4));
                    outageSeconds += 8 * device.rttMs / 1000.0;
                }
                case 4, 5 -> restart(kind == 4, seconds);
                case 6 -> tab = tab.reload();
                case 7 -> {
                    duplicated = true;
                    tab = tab.duplicate();
                }
                case 8 -> sleep(seconds);
                default -> {
                    socketsBlocked = true;
                    device.socketsBlocked = true;
                    outage(seconds);
                    device.socketsBlocked = false;
                }
            }
        }

        private void silence(int seconds) {
            httpFailed = true;
            device.online = seconds == 0;
            device.changeNetwork();
            outage(seconds);
            device.online = true;
            if (dice.chance(1, 2)) {
                server.tabs.forEach(each -> each.connector.networkChanged());
            }
        }

        private void restart(boolean politely, int seconds) {
            httpFailed = true;
            crashed |= !politely;
            server.stop(politely);
            outage(seconds);
            server.start();
        }

        private void sleep(int seconds) {
            tab.connector.setHidden(true);
            server.run(0.1 * dice.below(20));
            tab.frozen = true;
            outage(seconds);
            tab.frozen = false;
            tab.connector.setHidden(false);
        }

        /** It takes a while to notice one, and to come back from it. */
        private void outage(int seconds) {
            outageSeconds += seconds + 8;
            server.run(seconds);
        }

        private String judge() {
            // A silence that has just begun looks like rest.
            server.run(6);
            server.runUntil("every tab plays or has stopped, and no seat is left over", 400, this::isAtRest);
            server.run(10);
            assertThat(isAtRest()).as("it stays at rest").isTrue();
            for (VirtualTab each : server.tabs) {
                StopReason why = each.connector.stopReason();
                assertThat(why == null || isTrue(why)).as("%s is true", why).isTrue();
                assertThat(each.links)
                        .as("open links")
                        .filteredOn(link -> link.closure() == null)
                        .hasSize(why == null ? 1 : 0);
                assertThat(each.notices.isEmpty() || crashed || httpFailed || outageSeconds >= 20)
                        .as("%s has a cause", each.notices)
                        .isTrue();
            }
            assertThat(duplicated || server.tabs.size() == 1).isTrue();
            return server.tabs.stream()
                    .map(each -> each.plays()
                            ? each.notices.isEmpty() ? "same seat" : "new seat"
                            : each.connector.stopReason().code())
                    .findFirst()
                    .orElseThrow();
        }

        /** The people in the host's world are just the tabs that play, each in a seat of its own. */
        private boolean isAtRest() {
            Host host = server.rooms.get("room1");
            List<Integer> seats = new ArrayList<>();
            for (VirtualTab each : server.tabs) {
                if (each.plays()
                        && host.transport(each.seat()) != null
                        && each.connector.session().confirmedTick() >= host.tick() - 15) {
                    seats.add(each.seat());
                } else if (each.connector.stopReason() == null) {
                    return false;
                }
            }
            seats.sort(null);
            // A room that was taken up stands still, and holds every seat, until somebody is back.
            return (seats.isEmpty()
                            && host.world().players().stream()
                                    .allMatch(player -> host.transport(player.seat()) == null))
                    || (host.seatsTaken() == seats.size()
                            && host.world().players().stream()
                                    .map(Player::seat)
                                    .toList()
                                    .equals(seats));
        }

        private boolean isTrue(StopReason why) {
            return switch (why.code()) {
                case "replaced" -> duplicated;
                case "unreachable" -> httpFailed;
                case "socket-blocked" -> socketsBlocked;
                case "lost" -> outageSeconds >= 50;
                default -> false;
            };
        }
    }
}
