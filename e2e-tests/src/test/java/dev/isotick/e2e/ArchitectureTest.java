package dev.isotick.e2e;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import dev.isotick.game.Game;
import dev.isotick.game.GameAccess;
import dev.isotick.game.Pad;
import dev.isotick.internal.Internal;
import dev.isotick.internal.rules.CodeHash;
import dev.isotick.page.Page;
import dev.isotick.server.Server;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.isotick");

    private static final DescribedPredicate<JavaClass> SHARED = moduleOf(Game.class, "shared-sim");
    private static final DescribedPredicate<JavaClass> SERVER = moduleOf(Server.class, "server");
    private static final DescribedPredicate<JavaClass> WEB = moduleOf(Page.class, "web-client");
    private static final DescribedPredicate<JavaClass> GAMES = resideInAnyPackage("dev.isotick.games..");

    /** Lowest first. */
    private static final List<String> LAYERS = List.of(
            "math", "transport", "world", "space", "physics", "level", "game", "view", "session", "connect", "testing");

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.isotick.(**)").should().beFreeOfCycles().check(ALL);
    }

    @Test
    void noLayerUsesOneAboveIt() {
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            String[] above = LAYERS.stream()
                    .skip(i + 1L)
                    .map(name -> "dev.isotick." + name)
                    .toArray(String[]::new);
            forbid(resideInAnyPackage("dev.isotick." + LAYERS.get(i)), resideInAnyPackage(above));
        }
        forbid(
                SHARED.and(resideInAnyPackage("dev.isotick.internal..")),
                resideInAnyPackage("dev.isotick.session", "dev.isotick.connect", "dev.isotick.testing"));
    }

    @Test
    void whatOnlyAHostRunsAndWhatOnlyAClientRunsDoNotMeet() {
        DescribedPredicate<JavaClass> host = resideInAnyPackage("dev.isotick.internal.host..");
        DescribedPredicate<JavaClass> client = resideInAnyPackage("dev.isotick.internal.client..");
        forbid(host, client);
        forbid(client.or(WEB), host);
        forbid(SHARED.and(resideInAnyPackage("dev.isotick.internal..")).and(not(host.or(client))), host.or(client));
    }

    @Test
    void theServerAndThePageShareOnlyTheSimulation() {
        forbid(SERVER, WEB);
        forbid(WEB, SERVER);
        forbid(SHARED, SERVER.or(WEB));
        forbid(GAMES, SERVER);
    }

    @Test
    void noClassOfTheServerHasTheNameOfAnotherInTheEngine() {
        Map<String, List<JavaClass>> byName = ALL.that(SHARED.or(SERVER).or(WEB)).stream()
                .filter(each -> each.isTopLevelClass() && !each.getSimpleName().equals("package-info"))
                .collect(Collectors.groupingBy(JavaClass::getSimpleName));

        assertThat(byName.values())
                .filteredOn(same -> same.stream().anyMatch(SERVER))
                .isNotEmpty()
                .allMatch(same -> same.size() == 1);
    }

    @Test
    void aGamesRulesKnowNothingOfThePage() {
        forbid(resideInAnyPackage("dev.isotick.games.*"), WEB.or(resideInAnyPackage("dev.isotick.games.*.view..")));
    }

    @Test
    void theEngineNamesNoGameEvenInAString() throws IOException {
        DescribedPredicate<JavaClass> engine = SHARED.or(SERVER).or(WEB);
        forbid(engine, GAMES);

        List<String> ids = ServiceLoader.load(Game.class).stream()
                .map(game -> game.get().id())
                .toList();
        assertThat(ids).isNotEmpty();
        Pattern named = Pattern.compile("(?i)\\b(" + String.join("|", ids) + ")\\b");
        for (JavaClass each : ALL.that(engine)) {
            try (InputStream bytes =
                    each.getSource().orElseThrow().getUri().toURL().openStream()) {
                assertThat(named.matcher(new String(bytes.readAllBytes(), UTF_8))
                                .find())
                        .as("%s names a game", each.getName())
                        .isFalse();
            }
        }
    }

    @Test
    void gamesUseOnlyThePublicApi() {
        forbid(GAMES, resideInAnyPackage("dev.isotick.internal.."));
        usesNoInternalMember(GAMES).check(ALL);
    }

    @Test
    void theRuleOnInternalMembersCatchesACallAndAReference() {
        JavaClasses cheat = new ClassFileImporter().importClasses(Cheat.class, Game.class, GameAccess.class);
        ArchRule rule = usesNoInternalMember(JavaClass.Predicates.equivalentTo(Cheat.class));

        assertThatThrownBy(() -> rule.check(cheat))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("rulebook()", "nextAction(");
    }

    @Test
    void theSimulationUsesNoInputOutputThreadsOrClocks() {
        // That one reads four bytes from the game's own jar, as the game is constructed.
        forbid(
                SHARED.and(DescribedPredicate.not(JavaClass.Predicates.equivalentTo(CodeHash.class))),
                resideInAnyPackage("java.io..", "java.nio..", "java.net..", "java.time..", "java.util.concurrent..")
                        .or(JavaClass.Predicates.belongToAnyOf(
                                Thread.class,
                                ThreadLocal.class,
                                Runtime.class,
                                java.util.Timer.class,
                                java.util.Date.class)));
        noClasses()
                .that(SHARED)
                .should()
                .accessTargetWhere(describe(
                        "is in System, and is not arraycopy",
                        (JavaAccess<?> access) -> access.getTargetOwner().isEquivalentTo(System.class)
                                && !access.getName().equals("arraycopy")))
                .check(ALL);
    }

    private static void forbid(DescribedPredicate<JavaClass> from, DescribedPredicate<JavaClass> to) {
        noClasses().that(from).should().dependOnClassesThat(to).check(ALL);
    }

    private static ArchRule usesNoInternalMember(DescribedPredicate<JavaClass> who) {
        return noClasses()
                .that(who)
                .should()
                .accessTargetWhere(describe(
                        "is @Internal",
                        (JavaAccess<?> access) -> access.getTarget()
                                .resolveMember()
                                .filter(member -> member.isAnnotatedWith(Internal.class)
                                        || member.getOwner().isAnnotatedWith(Internal.class))
                                .isPresent()));
    }

    /** Modules share the {@code internal} package, so they are told apart by where their classes were loaded from. */
    private static DescribedPredicate<JavaClass> moduleOf(Class<?> member, String name) {
        String file = member.getName().replace('.', '/') + ".class";
        String root =
                ALL.get(member).getSource().orElseThrow().getUri().toString().replace(file, "");
        return describe(
                "are in " + name,
                each -> each.getSource()
                        .filter(source -> source.getUri().toString().startsWith(root))
                        .isPresent());
    }

    /** Breaks the rule on purpose. */
    static final class Cheat extends Game {
        Cheat() {
            super("cheat");
        }

        Object call() {
            return rulebook();
        }

        Function<Pad, Object> refer() {
            return GameAccess::nextAction;
        }
    }
}
