package dev.ballast.editor.viewport.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.editor.viewport.handle.Transforms;
import dev.ballast.geometry.Rotations;
import dev.ballast.path.MovingPath;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapeToolTest extends Desk {
    @BeforeEach
    void takeTheTool() {
        run("tool-shape");
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 2, -2})
    void aFaceMovesAloneUnderAnyScale(double scale) {
        open(
                Scene.of(CRATE.with(Entity.SCALE, new Vector3d(scale, 1, 1))
                        .with(Collider.ROTATION, Rotations.about(0, 0, 1, Math.PI))),
                "crate");
        double half = Math.abs(scale) / 2;

        drag(at(-half, 0, 0), at(-3, 0, 0));

        assertAt(boundsOf("crate").min(), -3, -0.5, -0.5);
        assertAt(boundsOf("crate").max(), half, 0.5, 0.5);
        assertAt(position("crate"), 0, 0, 0);
    }

    @Test
    void withShiftBothFacesMoveAndNoneGoesThroughTheOther() {
        open(Scene.of(CRATE), "crate");
        shift = true;

        drag(on("face-y"), at(0, 1.5, 0));
        assertThat(entity("crate")).isEqualTo(CRATE.with(Collider.SIZE, new Vector3d(1, 3, 1)));

        drag(on("face-y"), at(0, -2, 0));
        assertThat(entity("crate").get(Collider.SIZE).y()).isEqualTo(0.01);
    }

    @Test
    void aCapsuleIsNeverLowerThanItIsWide() {
        open(Scene.of(CRATE.with(Collider.SHAPE, ShapeKind.CAPSULE)), "crate");

        drag(on("radius-x"), at(1.5, 0, 0));
        assertAt(boundsOf("crate").size(), 3, 3, 3);

        drag(on("face-y"), at(0, 2.5, 0));
        assertAt(boundsOf("crate").max(), 1.5, 2.5, 1.5);
        assertAt(boundsOf("crate").min(), -1.5, -1.5, -1.5);

        drag(on("face-y"), at(0, 0, 0));
        assertAt(boundsOf("crate").size(), 3, 3, 3);
    }

    @Test
    void theArrowsOffsetTheShapeAndLeaveTheEntity() {
        open(Scene.of(box("slab", 4, 4, 4).with(Entity.SCALE, new Vector3d(2, 1, 1))), "slab");

        drag(at(0.6, 0, 0), at(1.6, 0, 0));

        assertAt(entity("slab").get(Collider.OFFSET), 0.5, 0, 0);
        assertAt(position("slab"), 0, 0, 0);
    }

    @Test
    void aPathGetsAPointOnItsFirstLegAndKeepsItsLastOne() {
        open(Scene.of(CRATE.with(MovingPath.POINTS, List.of(new Vector3d(4, 0, 0)))), "crate");

        drag(on("path-edge--1"), at(2, 2, 0));
        drag(on("path-point-1"), at(3, -1, 0));
        assertAt(entity("crate").get(MovingPath.POINTS).get(0), 2, 2, 0);
        assertAt(entity("crate").get(MovingPath.POINTS).get(1), 3, -1, 0);

        rightClick("path-point-0");
        assertThat(entity("crate").get(MovingPath.POINTS)).hasSize(1);
        assertThat(handles()).noneMatch(handle -> handle.removal().isPresent());
    }

    @Test
    void aPolygonIsDrawnAndThenEditedPointByPoint() {
        open(Scene.empty());
        camera = FLAT;
        run("tool-polygon", "snap-steps");

        click(at(0.05, 0, 0), at(4, 0.1, 0), at(9, 9, 0));
        toolbox.tool().stepBack();
        click(at(4, 3, 0), at(0, 0, 0));
        assertThat(corners()).containsExactly(List.of(0.0, 0.0), List.of(4.0, 0.0), List.of(4.0, 3.0));
        assertThat(picture().solids().shown().blueprint().problems()).isEmpty();

        drag(on("edge-2"), at(-1, 2, 0));
        drag(on("point-1"), at(3, -1, 0));
        rightClick("point-0");
        assertThat(corners()).containsExactly(List.of(3.0, -1.0), List.of(4.0, 3.0), List.of(-1.0, 2.0));
        assertThat(handles()).noneMatch(handle -> handle.removal().isPresent());
    }

    @Test
    void aChainIsDrawnWhereItWasClickedInATurnedAndScaledSpace() {
        open(Scene.of(placed(SPACE, 1, 2, 0)
                .with(Entity.ROTATION, Rotations.about(0, 0, 1, Math.PI / 2))
                .with(Entity.SCALE, new Vector3d(2, 4, 1))));
        camera = FLAT;
        run("tool-chain", "snap-steps");

        click(at(-3, 0, 0), at(-3, 0, 0), at(2, 1, 0), at(2, 1, 0));

        assertThat(corners()).containsExactly(List.of(-3.0, 0.0), List.of(2.0, 1.0));
        assertThat(selected().get(Collider.LOOP)).isFalse();
        document.undo();
        assertThat(document.scene().size()).isEqualTo(1);
    }

    private List<List<Double>> corners() {
        Matrix4dc toWorld = document.scene().worldMatrix(selected().id());
        return selected().get(Collider.POINTS).stream()
                .map(point -> Transforms.tidy(toWorld.transformPosition(point, new Vector3d())))
                .map(point -> List.of(point.x, point.y))
                .toList();
    }
}
