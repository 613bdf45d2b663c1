package dev.isotick.internal.server.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.config.Network;
import java.net.InetAddress;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing here connects: the addresses are only numbers. */
class ClientLimitsTest {
    private static final InetAddress SCHOOL = address("192.0.2.1");
    private static final InetAddress HOME = address("192.0.2.2");

    private long nowMs;

    @ParameterizedTest
    @CsvSource({"JOINS, 60, 1000", "RESUMES, 60, 1000", "SOCKETS, 60, 1000", "NEW_ROOMS, 60, 1000", "REQUESTS, 240, 17"
    })
    void aRateHoldsForOneAddressAndOneKindAndComesBackWithTime(Rate rate, int atOnce, int refillMs) {
        ClientLimits limits = limits(
                switch (rate) {
                    case REQUESTS -> "max-requests-per-second";
                    case JOINS -> "max-joins-per-minute";
                    case RESUMES, SOCKETS -> "max-resumes-per-minute";
                    default -> "max-new-rooms-per-minute";
                },
                "60");
        for (int i = 0; i < atOnce; i++) {
            limits.count(rate, SCHOOL);
        }

        for (int i = 0; i < 100; i++) {
            assertThatThrownBy(() -> limits.count(rate, SCHOOL)).hasMessageEndingWith("Try again in 1 s.");
        }
        limits.count(rate, HOME);
        limits.count(rate == Rate.RESUMES ? Rate.JOINS : Rate.RESUMES, SCHOOL);
        nowMs += refillMs + 1;
        limits.count(rate, SCHOOL);
        assertThatThrownBy(() -> limits.count(rate, SCHOOL)).isInstanceOf(Refusal.class);
    }

    @Test
    void threeClassesBehindOneAddressFitTheDefaultsAllAtOnce() {
        ClientLimits limits = limits();
        for (int pupil = 0; pupil < 100; pupil++) {
            for (Map.Entry<Rate, Integer> use : Map.of(
                            Rate.REQUESTS, 20, Rate.NEW_ROOMS, 1, Rate.JOINS, 3, Rate.RESUMES, 30, Rate.SOCKETS, 30)
                    .entrySet()) {
                for (int i = 0; i < use.getValue(); i++) {
                    limits.count(use.getKey(), SCHOOL);
                }
            }
            limits.connect(SCHOOL);
        }

        assertThat(limits.connections()).isEqualTo(100);
    }

    @Test
    void connectionsAreLimitedForEachAddressAndInAllAndAPermitFreesOnePlace() {
        ClientLimits limits = limits("max-connections", "3", "max-connections-per-address", "2");
        ClientLimits.Permit first = limits.connect(SCHOOL);
        limits.connect(SCHOOL);

        assertThatThrownBy(() -> limits.connect(SCHOOL)).hasMessageContaining("Your network");
        limits.connect(HOME);
        assertThatThrownBy(() -> limits.connect(HOME)).hasMessageContaining("server is full");
        first.close();
        first.close();
        limits.connect(SCHOOL);
        assertThat(limits.connections()).isEqualTo(3);
    }

    @Test
    void aSubscribersWholeIpv6NetworkIsOneAddress() {
        ClientLimits limits = limits("max-connections-per-address", "1");
        limits.connect(address("2001:db8:0:1::1"));
        limits.connect(address("2001:db8:0:2::1"));

        assertThatThrownBy(() -> limits.connect(address("2001:db8:0:1:ffff::2")))
                .isInstanceOf(Refusal.class);
    }

    @Test
    void onlySoManyAddressesAreRemembered() throws Exception {
        ClientLimits limits = limits("max-joins-per-minute", "1");
        limits.count(Rate.JOINS, SCHOOL);
        for (int i = 0; i < 20_000; i++) {
            limits.count(Rate.JOINS, InetAddress.getByAddress(new byte[] {10, 0, (byte) (i >> 8), (byte) i}));
        }

        assertThatCode(() -> limits.count(Rate.JOINS, SCHOOL)).doesNotThrowAnyException();
    }

    @Test
    void aFloodOfRefusalsTakesOneLineAMinuteInTheLog() {
        RefusalLog refusals = limits().refusals;

        assertThat(IntStream.range(0, 4).mapToLong(i -> refusals.dueForTheLog("a")))
                .containsExactly(1L, 0L, 0L, 0L);
        assertThat(refusals.dueForTheLog("b")).isEqualTo(1);
        nowMs += 60_000;
        assertThat(refusals.dueForTheLog("a")).isEqualTo(4);
    }

    private ClientLimits limits(String... flags) {
        return new ClientLimits(Config.of(flags), () -> nowMs);
    }

    private static InetAddress address(String text) {
        return Network.literal(text).orElseThrow();
    }
}
