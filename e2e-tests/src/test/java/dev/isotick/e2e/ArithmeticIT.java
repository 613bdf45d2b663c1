package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.build.Bundler;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Compiled for a page, Java's arithmetic gives the JVM's bits. {@link OtherEngine} asks the same of the other browsers.
 * {@code -Dseed=N} gives other expressions.
 */
class ArithmeticIT {
    @RegisterExtension
    final Site site = new Site();

    @ParameterizedTest
    @EnumSource
    void everyResultIsTheJvms(Bundler.Purpose purpose) throws Exception {
        assertThat(differences(purpose, true)).isEmpty();
    }

    @Test
    void withoutTheCompilersStepManyAreNot() throws Exception {
        assertThat(differences(Bundler.Purpose.DEVELOPMENT, false))
                .hasSizeGreaterThan(CalculationPages.EXPRESSIONS / 10)
                .contains("JBox2D's pyramid");
    }

    private List<String> differences(Bundler.Purpose purpose, boolean exact) throws Exception {
        try (WebHost host = new WebHost()) {
            CalculationPages pages = CalculationPages.shared();
            Tab tab = site.tab(pages.serve(host, purpose, exact), device -> device)
                    .open("");
            return pages.differences(() -> tab.eval(CalculationPages.RESULTS).asText());
        }
    }
}
