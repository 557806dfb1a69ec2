package dev.ballast.editor.viewport.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.JointKind;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.internal.EditorFlags;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.handle.Handle;
import dev.ballast.editor.viewport.handle.Transforms;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TransformToolTest extends Desk {
    private static final Entity ODD_PARENT =
            Entity.of("parent").with(Entity.ROTATION, Rotations.fromAngles(0.3, 1, -0.6));

    @ParameterizedTest
    @EnumSource(Axis.class)
    void anArrowMovesAlongItsAxisInOneUndoStep(Axis axis) {
        open(Scene.of(CRATE), "crate");

        drag(at(axis.direction()), at(axis.direction().mul(2.5)));

        assertThat(position("crate")).isEqualTo(axis.direction().mul(1.5));
        document.undo();
        assertThat(document.scene()).isEqualTo(Scene.of(CRATE));
        assertThat(document.undoLabelProperty().get()).isEmpty();
    }

    @Test
    void aSquareMovesEveryTopmostEntityOnceWithinItsPlane() {
        open(
                Scene.of(placed(CRATE, -1, 0, 0), placed(Entity.of("lamp"), 1, 0, 0))
                        .add(Entity.of("lid"), "crate"),
                "crate",
                "lamp",
                "lid");

        drag(at(0.5, 0, 0.5), at(2.5, 0, -0.5));

        assertAt(position("lid"), 1, 0, -1);
        assertAt(position("lamp"), 3, 0, -1);
    }

    @Test
    void aChildOfATurnedStretchedAndMirroredParentFollowsThePointer() {
        open(Scene.of(ODD_PARENT.with(Entity.SCALE, new Vector3d(2, -0.5, 3))).add(CRATE, "parent"), "crate");

        drag(at(1, 0, 0), at(3, 0, 0));

        assertAt(position("crate"), 2, 0, 0);
    }

    @Test
    void aChildOfAParentOfNoSizeStaysPut() {
        Scene scene = Scene.of(Entity.of("parent").with(Entity.SCALE, new Vector3d(0, 1, 1)))
                .add(CRATE, "parent");
        open(scene, "crate");

        drag(at(1, 0, 0), at(3, 0, 0));
        run("tool-rotate");
        drag(at(onRing(0.6)), at(onRing(1.2)));

        assertThat(document.scene()).isEqualTo(scene);
    }

    @Test
    void localAxesFollowTheEntity() {
        open(Scene.of(CRATE.with(Entity.ROTATION, Rotations.about(0, 0, 1, Math.PI / 4))), "crate");
        run("local-axes");
        double diagonal = Math.sqrt(0.5);

        drag(at(diagonal, diagonal, 0), at(3 * diagonal, 3 * diagonal, 0));

        assertAt(position("crate"), 2 * diagonal, 2 * diagonal, 0);
    }

    @Test
    void aCancelledDragLeavesNothing() {
        open(Scene.of(CRATE), "crate");

        hold(at(1, 0, 0), at(3, 0, 0));
        manipulator.cancel();

        assertThat(document.scene()).isEqualTo(Scene.of(CRATE));
        assertThat(document.undoLabelProperty().get()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 500})
    void theGizmoHasTheSameSizeNearAndFarAndDropsAnArrowThatPointsAtTheEye(double distance) {
        open(Scene.of(CRATE), "crate");
        camera = new Camera(new Vector3d(), 0, 0, distance);

        assertThat(handles()).extracting(Handle::id).doesNotContain("move-z");
        assertThat(handles())
                .filteredOn(handle -> handle.id().equals("move-x"))
                .singleElement()
                .satisfies(arrow -> assertThat(arrow.figure().corners().get(0).distance(488, 300))
                        .isLessThan(1e-6));
    }

    @Test
    void whatIsInASpaceKeepsToItsPlane() {
        open(Scene.of(SPACE).add(CRATE, "space"), "crate");
        assertThat(handles()).extracting(Handle::id).containsExactly("move-free", "move-x", "move-y", "move-across-z");

        run("tool-rotate");
        assertThat(handles()).extracting(Handle::id).containsExactly("rotate-z");

        run("tool-move");
        document.select(Selection.of("space"));
        assertThat(handles()).extracting(Handle::id).contains("move-z");
    }

    @Test
    void stepsLandOnTheWorldsGrid() {
        open(Scene.of(placed(CRATE, 0.13, 0.07, 0)), "crate");
        choose("snap-grid-0-5-m");

        drag(at(1.13, 0.07, 0), at(2.4, 0.07, 0));

        assertThat(position("crate")).isEqualTo(new Vector3d(1.5, 0.07, 0));
    }

    @Test
    void aVertexOfTheSelectionSnapsToAnothersVertex() {
        open(Scene.of(CRATE, placed(box("wall", 1, 2, 1), -3.03, 0.21, 0.17)), "crate");
        run("snap-vertices");

        drag(at(-0.52, 0.5, 0.5), at(-2.5, 1.25, 0.67));

        assertAt(position("crate"), -2.03, 0.71, 0.17);
    }

    @Test
    void onASlopeTheSelectionRestsOnItsLowestCorner() {
        double slope = 0.3;
        open(
                Scene.of(
                        placed(CRATE, 0, 3, 0),
                        box("ramp", 9, 1, 9).with(Entity.ROTATION, Rotations.about(0, 0, 1, slope))),
                "crate");
        run("snap-surfaces");
        Vector3d normal = new Vector3d(-Math.sin(slope), Math.cos(slope), 0);

        drag(at(-0.4, 2.6, 0.5), at(new Vector3d(normal).mul(0.5).add(0, 0, 2)));

        assertThat(position("crate").dot(normal))
                .isCloseTo(0.5 + 0.5 * (Math.sin(slope) + Math.cos(slope)), within(1e-4));
        assertThat(position("crate").z()).isCloseTo(2, within(0.02));
    }

    @Test
    void in2dTheSelectionIsDraggedByItselfAndStandsOnWhatIsBelow() {
        open(Scene.of(SPACE).add(placed(CRATE, 0, 3, 0), "space").add(box("ground", 12, 1, 1), "space"), "crate");
        camera = FLAT;
        run("snap-surfaces");

        drag(at(-0.4, 2.6, 0), at(3, 2, 0));

        assertAt(position("crate"), 3, 1, 0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, -2})
    void aRingTurnsTheSelectionAboutItsMiddleAlsoInAMirror(double mirror) {
        Scene scene = Scene.of(ODD_PARENT.with(Entity.SCALE, new Vector3d(mirror, Math.abs(mirror), Math.abs(mirror))))
                .add(placed(CRATE, 1, 0, 0), "parent")
                .add(placed(Entity.of("lamp"), -1, 0, 0), "parent");
        open(scene, "crate", "lamp");
        run("tool-rotate", "snap-steps");

        drag(at(onRing(0.6)), at(onRing(0.6 + Math.toRadians(58))));

        Matrix4d expected = new Matrix4d().rotationY(Math.toRadians(60)).mul(scene.worldMatrix("crate"));
        assertThat(document.scene().worldMatrix("crate").equals(expected, 1e-5)).isTrue();
    }

    @Test
    void aRingSeenEdgeOnRollsUnderThePointer() {
        open(Scene.of(CRATE), "crate");
        camera = new Camera(new Vector3d(), 0, 0, 10).projected(Camera.Projection.ORTHOGRAPHIC);
        run("tool-rotate");

        drag(onScreen(new Vector2d(430, 300)), onScreen(new Vector2d(430 + 78 * Math.PI / 6, 300)));

        assertThat(Math.toDegrees(Rotations.toAngles(entity("crate").get(Entity.ROTATION)).y))
                .isCloseTo(30, within(0.6));
    }

    @Test
    void anArmStretchesItsOwnAxisAndTheSquareScalesEvenly() {
        open(Scene.of(CRATE.with(Entity.ROTATION, Rotations.about(0, 0, 1, Math.PI / 2))), "crate");
        run("tool-scale");
        double arm = 88 * picture().view().metresPerPixel(new Vector3d());

        drag(at(0, arm, 0), at(0, 2 * arm, 0));
        assertAt(entity("crate").get(Entity.SCALE), 2, 1, 1);

        drag(at(0, 0, 0), onScreen(new Vector2d(310, 300)));
        assertAt(entity("crate").get(Entity.SCALE), 1, 0.5, 0.5);
    }

    @Test
    void inPlayABodyIsMovedFromItsSimulatedPoseAndCancellingPutsItBackThere() {
        open(Scene.of(CRATE.with(RigidBody.ANGULAR_VELOCITY, new Vector3d(0, 2, 0))), "crate");
        play("jolt", 30);
        Pose fallen = picture().solids().shown().worldPose("crate");

        hold(
                at(fallen.position().add(1, 0, 0, new Vector3d())),
                at(fallen.position().add(3, 0, 0, new Vector3d())));
        assertThat(picture()
                        .solids()
                        .shown()
                        .worldPose("crate")
                        .isCloseTo(Pose.at(2, 0, 0).mul(fallen), 1e-5))
                .isTrue();

        manipulator.cancel();
        assertThat(picture().solids().shown().worldPose("crate").isCloseTo(fallen, 1e-5))
                .isTrue();
    }

    @Test
    void inPlayUndoLeadsBackToWhereABodyWasGrabbedAndStopKeepsTheAuthoredHistory() {
        open(Scene.of(CRATE), "crate");
        drag(at(1, 0, 0), at(2, 0, 0));
        play("jolt", 30);
        Pose fallen = picture().solids().shown().worldPose("crate");
        drag(
                at(fallen.position().add(1, 0, 0, new Vector3d())),
                at(fallen.position().add(3, 0, 0, new Vector3d())));
        document.undo();
        assertAt(
                picture().solids().shown().worldPose("crate").position(),
                1,
                fallen.position().y(),
                0);
        document.redo();
        assertAt(
                picture().solids().shown().worldPose("crate").position(),
                3,
                fallen.position().y(),
                0);
        document.endPlay();
        assertAt(position("crate"), 1, 0, 0);
        document.undo();
        assertThat(document.scene()).isEqualTo(Scene.of(CRATE));
    }

    @Test
    void aLockedEntityHasNoGizmo() {
        open(Scene.of(Entity.of("group").with(EditorFlags.LOCKED, true)).add(CRATE, "group"), "crate");

        assertThat(handles()).isEmpty();
    }

    /** Returns a point of the ring about Y, at an angle from Z. */
    private Vector3d onRing(double angle) {
        return new Vector3d(Math.sin(angle), 0, Math.cos(angle))
                .mul(78 * picture().view().metresPerPixel(new Vector3d()));
    }

    @Test
    void aJointGoesAlongWithBothItsBodiesOrWithTheBodyThatItPinsButARopesEndStays() {
        Entity hinge = Entity.of("axle").with(Joint.KIND, JointKind.REVOLUTE).with(Joint.BODY2, "crate");
        open(
                Scene.of(
                        CRATE,
                        placed(CRATE.withId("other"), 0, 3, 0),
                        placed(hinge.with(Joint.BODY1, "other"), 0, 1.5, 0),
                        placed(hinge.withId("pin"), 0.5, 0, 0),
                        placed(hinge.withId("rope").with(Joint.KIND, JointKind.DISTANCE), 0, 0.5, 0)),
                "crate");

        document.edit(
                "Move", Transforms.of(picture().solids(), document.selection()).move(new Vector3d(2, 0, 0)));
        assertAt(position("pin"), 2.5, 0, 0);
        assertAt(position("axle"), 0, 1.5, 0);
        assertAt(position("rope"), 0, 0.5, 0);

        document.edit(
                "Turn",
                Transforms.of(picture().solids(), Selection.of("crate", "other"))
                        .turn(new Vector3d(), new Vector3d(0, 0, Math.PI / 2)));
        assertAt(position("axle"), -1.5, 0, 0);
    }

    @Test
    void aDragOnASelectedFloorThatFillsTheViewIsNoMove() {
        open(Scene.of(SPACE).add(box("floor", 40, 40, 1), "space"), "floor");
        camera = FLAT;

        assertThat(toolbox.tool().handleUnder(at(3, 3, 0))).isEmpty();
    }
}
