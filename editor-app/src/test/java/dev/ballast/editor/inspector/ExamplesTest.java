package dev.ballast.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.editor.HeadlessEditor;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExamplesTest {
    private final HeadlessEditor editor = new HeadlessEditor();
    private final Document document = editor.document();

    private void load(Entity entity) {
        document.load(null, document.project(), Scene.of(entity));
        document.select(Selection.of(entity.id()));
        editor.settle();
    }

    private Entity choose(ShapeKind shape) {
        new Inspection(document, editor.workspace().blueprint()::getValue)
                .subject("collider")
                .edit("Change Shape", (id, held) -> held.values().with(Collider.SHAPE, shape));
        editor.settle();
        return document.scene().entity("a");
    }

    @ParameterizedTest
    @CsvSource({"false, HULL", "false, HEIGHTFIELD", "true, HULL", "true, HEIGHTFIELD", "true, POLYGON", "true, CHAIN"})
    void aShapeThatNeedsDataWorksAtOnceAndLeavesNothingBehind(boolean flat, ShapeKind shape) {
        Entity box = Entity.of("a").with(Collider.COMPONENT);
        load(flat ? box.with(Space2d.COMPONENT) : box);

        choose(ShapeKind.CHAIN);
        choose(shape);

        assertThat(editor.workspace().problems().getValue()).isEmpty();
        assertThat(choose(ShapeKind.SPHERE).component("collider").orElseThrow().data())
                .containsOnlyKeys("shape");
    }

    @Test
    void theUsersOwnPointsStay() {
        List<Vector3dc> points = List.of(new Vector3d(), new Vector3d(1, 0, 0), new Vector3d(0, 1, 0));
        load(Entity.of("a")
                .with(Space2d.COMPONENT)
                .with(Collider.SHAPE, ShapeKind.POLYGON)
                .with(Collider.POINTS, points));

        choose(ShapeKind.BOX);

        assertThat(choose(ShapeKind.CHAIN).get(Collider.POINTS)).isEqualTo(points);
    }
}
