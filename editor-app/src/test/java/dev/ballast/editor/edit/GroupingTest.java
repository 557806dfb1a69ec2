package dev.ballast.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.Space2d;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.geometry.Rotations;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class GroupingTest {
    private static final Scene SHELVES = Scene.of(
                    Entity.of("shelf")
                            .with(Entity.ROTATION, Rotations.fromAngles(0.3, 1, 0))
                            .with(Entity.SCALE, new Vector3d(2, -2, 2)),
                    Entity.of("ball").with(Entity.POSITION, new Vector3d(4, 0, 0)),
                    Entity.of("side").with(Space2d.COMPONENT))
            .add(Entity.of("cup").with(Entity.POSITION, new Vector3d(1, 0, 0)), "shelf")
            .add(Entity.of("jar").with(Entity.POSITION, new Vector3d(3, 0, 0)), "shelf")
            .add(Entity.of("wheel").with(Collider.COMPONENT), "side");

    private final Document document = new Document(Project.defaults());
    private final List<String> refusals = new ArrayList<>();

    private String group(String... ids) {
        document.setOnRefused(refusals::add);
        document.load(null, document.project(), SHELVES);
        document.select(Selection.of(ids));
        Grouping.groupSelection(document);
        return document.selection().primary().orElseThrow();
    }

    @Test
    void siblingsAreGroupedAboutTheirMiddleAndUngroupedAsTheyWere() {
        String group = group("jar", "cup");
        assertThat(document.scene().children(group)).containsExactly("cup", "jar");
        assertThat(document.scene().entity(group).get(Entity.POSITION)).isEqualTo(new Vector3d(2, 0, 0));

        Grouping.ungroupSelection(document);

        assertThat(document.scene()).isEqualTo(SHELVES);
        assertThat(document.selection().ids()).containsExactly("cup", "jar");
    }

    @Test
    void entitiesOfDifferentParentsStayWhereTheyAre() {
        String group = group("cup", "ball");

        assertThat(document.scene().children(null)).containsExactly(group, "shelf", "side");
        assertThat(document.scene().worldMatrix("cup").equals(SHELVES.worldMatrix("cup"), 1e-9))
                .isTrue();
    }

    @Test
    void a2dThingIsNotGroupedOutOfItsSpace() {
        group("wheel", "ball");

        assertThat(document.scene()).isSameAs(SHELVES);
        assertThat(refusals).singleElement().asString().contains("\"wheel\" would leave its 2D space");
    }
}
