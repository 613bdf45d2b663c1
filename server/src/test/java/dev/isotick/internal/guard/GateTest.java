package dev.isotick.internal.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.internal.config.Config;
import dev.isotick.internal.config.Network;
import java.net.InetAddress;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing here connects: the addresses are only numbers. */
class GateTest {
    private static final InetAddress SCHOOL = address("192.0.2.1");
    private static final InetAddress HOME = address("192.0.2.2");

    private long nowMs;

    @ParameterizedTest
    @CsvSource({"JOINS, 60, 1000", "RESUMES, 60, 1000", "SOCKETS, 60, 1000", "NEW_ROOMS, 60, 1000", "REQUESTS, 240, 17"
    })
    void aRateHoldsForOneAddressAndOneKindAndComesBackWithTime(Rate rate, int atOnce, int refillMs) throws Refusal {
        Gate gate = gate(
                switch (rate) {
                    case REQUESTS -> "max-requests-per-second";
                    case JOINS -> "max-joins-per-minute";
                    case RESUMES, SOCKETS -> "max-resumes-per-minute";
                    case NEW_ROOMS -> "max-new-rooms-per-minute";
                },
                "60");
        for (int i = 0; i < atOnce; i++) {
            gate.count(rate, SCHOOL);
        }

        for (int i = 0; i < 100; i++) {
            assertThatThrownBy(() -> gate.count(rate, SCHOOL)).hasMessageEndingWith("Try again in 1 s.");
        }
        gate.count(rate, HOME);
        gate.count(rate == Rate.RESUMES ? Rate.JOINS : Rate.RESUMES, SCHOOL);
        nowMs += refillMs + 1;
        gate.count(rate, SCHOOL);
        assertThatThrownBy(() -> gate.count(rate, SCHOOL)).isInstanceOf(Refusal.class);
    }

    @Test
    void threeClassesBehindOneAddressFitTheDefaultsAllAtOnce() throws Refusal {
        Gate gate = gate();
        for (int pupil = 0; pupil < 100; pupil++) {
            for (Map.Entry<Rate, Integer> use : Map.of(
                            Rate.REQUESTS, 20, Rate.NEW_ROOMS, 1, Rate.JOINS, 3, Rate.RESUMES, 30, Rate.SOCKETS, 30)
                    .entrySet()) {
                for (int i = 0; i < use.getValue(); i++) {
                    gate.count(use.getKey(), SCHOOL);
                }
            }
            gate.admit(SCHOOL);
        }

        assertThat(gate.connections()).isEqualTo(100);
    }

    @Test
    void connectionsAreLimitedForEachAddressAndInAllAndAPermitFreesOnePlace() throws Refusal {
        Gate gate = gate("max-connections", "3", "max-connections-per-address", "2");
        Gate.Permit first = gate.admit(SCHOOL);
        gate.admit(SCHOOL);

        assertThatThrownBy(() -> gate.admit(SCHOOL)).hasMessageContaining("Your network");
        gate.admit(HOME);
        assertThatThrownBy(() -> gate.admit(HOME)).hasMessageContaining("server is full");
        first.close();
        first.close();
        gate.admit(SCHOOL);
        assertThat(gate.connections()).isEqualTo(3);
    }

    @Test
    void aSubscribersWholeIpv6NetworkIsOneAddress() throws Refusal {
        Gate gate = gate("max-connections-per-address", "1");
        gate.admit(address("2001:db8:0:1::1"));
        gate.admit(address("2001:db8:0:2::1"));

        assertThatThrownBy(() -> gate.admit(address("2001:db8:0:1:ffff::2"))).isInstanceOf(Refusal.class);
    }

    @Test
    void onlySoManyAddressesAreRemembered() throws Exception {
        Gate gate = gate("max-joins-per-minute", "1");
        gate.count(Rate.JOINS, SCHOOL);
        for (int i = 0; i < 20_000; i++) {
            gate.count(Rate.JOINS, InetAddress.getByAddress(new byte[] {10, 0, (byte) (i >> 8), (byte) i}));
        }

        assertThatCode(() -> gate.count(Rate.JOINS, SCHOOL)).doesNotThrowAnyException();
    }

    @Test
    void aFloodOfRefusalsTakesOneLineAMinuteInTheLog() {
        Refusals refusals = gate().refusals;

        assertThat(IntStream.range(0, 4).mapToLong(i -> refusals.dueForTheLog("a")))
                .containsExactly(1L, 0L, 0L, 0L);
        assertThat(refusals.dueForTheLog("b")).isEqualTo(1);
        nowMs += 60_000;
        assertThat(refusals.dueForTheLog("a")).isEqualTo(4);
    }

    private Gate gate(String... flags) {
        return new Gate(Config.of(flags), () -> nowMs);
    }

    private static InetAddress address(String text) {
        return Network.literal(text).orElseThrow();
    }
}
