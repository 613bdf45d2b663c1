package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.isotick.internal.Internal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the public API to that of the last release. It writes today's as {@code target/api.txt}, for the next. */
class PublicApiTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.isotick");
    private static final PublicApi TODAY = new PublicApi(ALL);

    @Test
    void theChangelogNamesEveryBreak() throws IOException {
        Files.write(Path.of("target/api.txt"), TODAY.lines);
        List<String> released = Files.readAllLines(Path.of("src/test/resources/released-api.txt"));
        String changes = Files.readString(Checkout.ROOT.resolve("CHANGELOG.md")).split("\n## ", 3)[1];

        assertThat(released).contains("game.Game can be extended");
        assertThat(TODAY.breaksSince(released))
                .as("breaks that the changelog's first section does not name, in backticks")
                .allMatch(line -> changes.contains("`" + PublicApi.subjectOf(line) + "`"));
    }

    @Test
    void eachKindOfBreakIsFound() {
        List<String> earlier = List.of(
                "game.Game#id() String",
                "game.Game#id() int",
                "game.Game#describe(String,String) void",
                "game.Game#id() String can be overridden",
                "game.Gone",
                "page.Page can be extended",
                "page.Page#<init>() void",
                "page.Controller can be extended");

        assertThat(TODAY.breaksSince(earlier))
                .map(PublicApi::subjectOf)
                .containsExactly(
                        "Game.id", "Game.describe", "Game.id", "Gone", "Page", "new Page", "Controller.update");
    }

    /** The engine reaches across its packages by the classes whose names end in {@code Access}. */
    @Test
    void typesThatAuthorsUseHaveNoInternalMemberButTheOneThatTheProtocolNames() {
        assertThat(ALL.stream()
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.isAnnotatedWith(Internal.class))
                        .map(JavaMember::getFullName))
                .containsExactly("dev.isotick.game.Game.rulebook()");
    }
}
