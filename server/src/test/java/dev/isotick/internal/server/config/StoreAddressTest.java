package dev.isotick.internal.server.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing here connects: the addresses are only text. */
class StoreAddressTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            redis://cache                          | redis://cache:6379                      |     |       | 0
            valkey://my_redis:1/                   | redis://my_redis:1                      |     |       | 0
            valkeys://:a%40b+c@[::1]:2/12          | rediss://[::1]:2                        |     | a@b+c | 12
            rediss://ada:p:w@10.0.0.9/3            | rediss://10.0.0.9:6379                  | ada | p:w   | 3
            redis://pw@cache                       | redis://cache:6379                      |     | pw    | 0
            redis+sentinel://a,b:1/main            | redis+sentinel://a:26379,b:1/main       |     |       | 0
            valkeys+sentinel://u:pw@[::1],b/main/2 | rediss+sentinel://[::1]:26379,b:26379/main | u | pw   | 2
            """)
    void eachSpellingIsReadAndPrintedWithoutItsPassword(
            String url, String shown, String user, String password, int database) {
        StoreAddress store = Config.of("cluster", url).storage.store();

        assertThat(store).hasToString(shown);
        assertThat(store.user()).isEqualTo(user);
        assertThat(store.password()).isEqualTo(password);
        assertThat(store.database()).isEqualTo(database);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://:hunter2@a",
                "redis://:hunter2@a,b",
                "redis://:hunter2@a/main",
                "redis://:hunter2%@a",
                "redis://:hunter2@a:65536",
                "redis://a?password=hunter2",
                "redis://:hunter2",
                "redis+sentinel://:hunter2@a",
                "redis+sentinel://:hunter2@a,/main"
            })
    void aMalformedOneIsRefusedWithoutItsPassword(String url) {
        assertThatThrownBy(() -> Config.of("cluster", url))
                .hasMessageStartingWith("--cluster must be an address like")
                .hasMessageNotContaining("hunter2");
    }
}
