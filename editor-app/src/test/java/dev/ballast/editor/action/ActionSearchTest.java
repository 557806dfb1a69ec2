package dev.ballast.editor.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ActionSearchTest {
    private final Actions actions = new Actions();
    private final StringProperty recent = new SimpleStringProperty("");
    private final ActionSearch search = new ActionSearch(actions, recent);

    @BeforeEach
    void declare() {
        actions.addSubmenu(Actions.Menu.TOOLS, "Fit Collider", action("Box"), action("Sphere"));
        actions.add(Actions.Menu.ADD, action("Sandbox"), action("Ball"));
        actions.add(Actions.Menu.FILE, action("Save As"), action("Save"), action("Duplicate"));
    }

    @ParameterizedTest
    @CsvSource({
        "save, Save",
        "SAVE a, Save As",
        "svas, Save As",
        "box, Box",
        "fit sph, Sphere",
        "sph fit, Sphere",
        "fitbox, Box",
        "dplct, Duplicate",
        "add b, Ball"
    })
    void theLikeliestActionComesFirst(String query, String expected) {
        assertThat(names(query)).first().isEqualTo(expected);
    }

    @Test
    void aWordOfTheMenuOutranksLettersScatteredOverAName() {
        actions.add(Actions.Menu.RAGDOLL, action("Fix All That the Doctor Found"));

        assertThat(names("fit")).containsExactly("Box", "Sphere", "Fix All That the Doctor Found");
    }

    @Test
    void lettersOutOfOrderOrNotThereFindNothing() {
        assertThat(names("xob")).isEmpty();
        assertThat(names("save (*")).isEmpty();
    }

    @Test
    void aResultNamesItsMenuAndTheLettersThatMatched() {
        ActionSearch.Result result = search.find("sph").get(0);

        assertThat(result.path()).isEqualTo("Tools › Fit Collider");
        assertThat(result.letters()).containsOnly(0, 1, 2);
    }

    @Test
    void recentChoicesComeFirstAndTheRestInTheOrderOfTheMenus() {
        recent.set("gone");
        Stream.of("Box", "Ball", "Box").map(actions::get).forEach(search::remember);

        assertThat(names(" ")).containsExactly("Box", "Ball", "Save As", "Save", "Duplicate", "Sandbox", "Sphere");
    }

    @Test
    void keysCannotBeGivenTwiceEvenAsAnAlternative() {
        actions.add(Actions.Menu.EDIT, action("One").shortcut("F3").alternativeShortcut("F4"));

        assertThatThrownBy(() -> actions.add(Actions.Menu.EDIT, action("Two").shortcut("F4")))
                .hasMessageContaining("Two");
    }

    private List<String> names(String query) {
        return search.find(query).stream().map(result -> result.action().name()).toList();
    }

    private static Action action(String name) {
        return Action.of(name, name, () -> {});
    }
}
