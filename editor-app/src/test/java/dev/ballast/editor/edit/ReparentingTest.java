package dev.ballast.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.editor.document.Selection;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReparentingTest {
    private static final Scene FLAT = Scene.of(Entity.of("a"), Entity.of("b"), Entity.of("c"), Entity.of("d"));

    @ParameterizedTest
    @ValueSource(doubles = {1, 0.01, 3, -2})
    void anEntityStaysWhereItIsInTheWorld(double parentScale) {
        Scene scene = Scene.of(
                placed("parent", new Vector3d(1, 2, 3), 0.7, new Vector3d(parentScale)),
                placed("child", new Vector3d(-4, 5, 6), -1.9, new Vector3d(1, -2, 3)));

        Scene inside = new Reparenting("parent", null).move(scene, Selection.of("child"));
        Scene outAgain = new Reparenting(null, null).move(inside, Selection.of("child"));

        assertThat(inside.parent("child")).contains("parent");
        assertThat(inside.worldMatrix("child").equals(scene.worldMatrix("child"), 1e-5))
                .isTrue();
        assertThat(outAgain.worldMatrix("child").equals(scene.worldMatrix("child"), 1e-5))
                .isTrue();
    }

    @Test
    void underAnUnevenlyScaledParentThePoseIsKept() {
        Scene scene = Scene.of(
                placed("parent", new Vector3d(1, 2, 3), 0.7, new Vector3d(1, 5, 2)),
                placed("child", new Vector3d(-4, 5, 6), -1.9, new Vector3d(1)));

        Scene inside = new Reparenting("parent", null).move(scene, Selection.of("child"));

        assertThat(inside.worldPose("child").isCloseTo(scene.worldPose("child"), 1e-5))
                .isTrue();
    }

    @Test
    void anEntityWithNoTransformGainsNoKeys() {
        assertThat(new Reparenting("a", null).move(FLAT, Selection.of("b")).entity("b"))
                .isEqualTo(Entity.of("b"));
    }

    @ParameterizedTest
    @CsvSource({"d, a, dabc", "a, d, bcad", "a, , bcda", "ca, d, bacd", "bc, b, abcd", "db, a, bdac"})
    void reorderedEntitiesKeepTheirOrderAmongThemselves(String moved, String before, String expected) {
        Scene scene = new Reparenting(null, before).move(FLAT, Selection.of(moved.split("")));

        assertThat(String.join("", scene.children(null))).isEqualTo(expected);
    }

    @Test
    void nothingGoesBelowItselfOrBelowAFlattenedEntity() {
        Scene scene = FLAT.add(Entity.of("inner"), "a").update("b", b -> b.with(Entity.SCALE, new Vector3d(1, 0, 1)));

        assertThat(new Reparenting("inner", null).accepts(scene, Selection.of("a")))
                .isFalse();
        assertThat(new Reparenting("b", null).accepts(scene, Selection.of("a"))).isFalse();
        assertThat(new Reparenting("c", null).accepts(scene, Selection.of("a"))).isTrue();
    }

    private static Entity placed(String id, Vector3dc position, double angle, Vector3dc scale) {
        return Entity.of(id)
                .with(Entity.POSITION, position)
                .with(Entity.ROTATION, Rotations.fromAngles(angle, 2 * angle, 0.3))
                .with(Entity.SCALE, scale);
    }
}
