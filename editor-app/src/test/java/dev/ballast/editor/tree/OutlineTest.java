package dev.ballast.editor.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.RigidBody;
import dev.ballast.editor.edit.Reparenting;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutlineTest {
    private static final Scene HOUSE = Scene.of(Entity.of("house"), Entity.of("yard"))
            .add(Entity.of("room"), "house")
            .add(Entity.of("t1").with(Entity.NAME, "Oak Table").with(RigidBody.COMPONENT), "room");

    private final Outline outline = new Outline();

    @BeforeEach
    void showHouse() {
        outline.show(HOUSE);
    }

    @Test
    void revealingAnEntityOpensAllAboveIt() {
        assertThat(outline.rows()).containsExactly("house", "yard");

        outline.reveal("t1");

        assertThat(outline.rows()).containsExactly("house", "room", "t1", "yard");
    }

    @ParameterizedTest
    @ValueSource(strings = {"oak", " TABLE ", "t1", "rigidbody"})
    void searchShowsMatchesUnderTheirAncestors(String text) {
        outline.search(text);

        assertThat(outline.rows()).containsExactly("house", "room", "t1");
        assertThat(outline.matchingRows()).containsExactly("t1");
    }

    @Test
    void editingAPropertyDoesNotListTheRowsAgain() {
        outline.reveal("t1");
        List<String> rows = outline.rows();

        outline.show(HOUSE.update("t1", table -> table.with(RigidBody.MASS, 3.0)));

        assertThat(outline.rows()).isSameAs(rows);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "7"})
    void rowsThatFollowEditsAreThoseOfAFreshListing(String search) {
        Random random = new Random(5);
        outline.search(search);
        Scene scene = HOUSE;
        for (int turn = 0; turn < 400; turn++) {
            List<Entity> all = scene.entities();
            String id = all.get(random.nextInt(all.size())).id();
            String other = all.get(random.nextInt(all.size())).id();
            String name = "n" + turn;
            scene = switch (random.nextInt(5)) {
                case 0 -> scene.subtree(id).size() < Math.min(3, all.size()) ? scene.remove(id) : scene;
                case 1 -> scene.path(other).contains(id) ? scene : scene.move(id, other, 0);
                case 2 -> scene.update(id, entity -> entity.with(Entity.NAME, name));
                default -> scene.add(Entity.of("e" + turn), random.nextBoolean() ? id : null);
            };
            outline.show(scene);
            List<String> followed = outline.rows();

            outline.search(search);

            assertThat(followed).as("turn %d", turn).isEqualTo(outline.rows());
            outline.setExpanded(other, random.nextBoolean());
        }
    }

    @Test
    void droppingBelowAnOpenRowMeansBeforeItsFirstChild() {
        assertThat(DropZone.at(0.9).place(outline, "house")).isEqualTo(new Reparenting(null, "yard"));

        outline.setExpanded("house", true);

        assertThat(DropZone.at(0.9).place(outline, "house")).isEqualTo(new Reparenting("house", "room"));
    }
}
