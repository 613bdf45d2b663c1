package dev.isotick.internal.server.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.session.Host;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntityPageTest {
    private static Store store(int size) {
        return WorldAccess.store(Host.builder(new Herd(size)).build().world());
    }

    private static RowShape sheep(Store store) {
        return store.layout.shapes.stream()
                .filter(shape -> shape.name.equals("sheep"))
                .findFirst()
                .orElseThrow();
    }

    private static EntityPage page(Store store, String where, int from, int limit) {
        return new EntityPage(sheep(store), new RowFilter(sheep(store), where), from, limit);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                       | 012345
            number=2                 | 2
            number != 2              | 01345
            number<2                 | 01
            number<2.5               | 012
            number>=2, number<=4     | 234
            pos.x>0.5 odd=true       | 35
            pos.y=-0.09999 pos.x=.25 | 1
            facing>=180              | 23
            label="a b"              | 3
            label=""                 | 01245
            tags>0                   | 5
            owner=-1 odd=false       | 024
            owner=0                  | ''
            """)
    void aFilterIsInTheAuthorsUnits(String where, String numbers) {
        Store store = store(6);
        EntityPage page = page(store, where, 0, 10);
        assertThat(page.visit(store)).isTrue();
        assertThat(String.join("", page.toJson().findValuesAsText("number"))).isEqualTo(numbers);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            wool=1      | 'sheep' has no field 'wool'. It has id, owner, pos, facing, number
            pos=1       | as in pos.x
            pos.z=1     | no field 'pos.z'
            number=many | 'many' is not a number
            odd=1 label | 'label' is not a condition
            id>1 id>1 id>1 id>1 id>1 id>1 id>1 id>1 id>1 | at most 8
            """)
    void aWrongFilterSaysWhatIsWrong(String where, String words) {
        assertThatThrownBy(() -> page(store(1), where, 0, 10))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(words);
    }

    @Test
    void pagesCoverEachMatchOnceAndTheLastHasNoNext() {
        Store store = store(12);
        List<List<String>> pages = new ArrayList<>();
        for (JsonNode next = HttpAnswer.JSON.valueToTree(0); !next.isNull(); ) {
            EntityPage page = page(store, "odd=false", next.asInt(), 3);
            page.visit(store);
            pages.add(page.toJson().findValuesAsText("number"));
            next = page.toJson().get("next");
        }
        assertThat(pages).containsExactly(List.of("0", "2", "4"), List.of("6", "8", "10"));
    }

    @Test
    void aSearchOfAHundredThousandLetsTheRoomTickBetweenVisits() {
        Store store = store(100_000);
        EntityPage search = page(store, "number=99999", 0, 10);
        int visits = 1;
        while (!search.visit(store)) {
            visits++;
        }
        assertThat(visits).isEqualTo(100_000 / EntityPage.ROWS_PER_VISIT + 1);
        assertThat(search.toJson().findValuesAsText("number")).containsExactly("99999");
        assertThat(page(store, "", 90_000, 10).visit(store))
                .as("a page with no filter takes one")
                .isTrue();
    }

    @Test
    void theKeyToTheSecretNumbersIsNeitherShownNorSearchable() {
        RowShape world = store(1).layout.world;
        assertThat(RowFilter.columns(world))
                .extracting(field -> field.name)
                .contains("$seed")
                .doesNotContain("$secret");
        assertThatThrownBy(() -> new RowFilter(world, "$secret.x>0")).hasMessageContaining("has no field");
    }
}
