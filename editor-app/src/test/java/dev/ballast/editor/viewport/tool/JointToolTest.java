package dev.ballast.editor.viewport.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.internal.JointGeometry;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class JointToolTest extends Desk {
    private static final Entity DOOR = placed(box("door", 2, 3, 0.1), 1, 0, 0).with(RigidBody.COMPONENT);
    private static final Entity POST = placed(box("post", 1, 3, 0.5), -0.6, 0, 0);

    @BeforeEach
    void takeTheTool() {
        run("tool-joint");
    }

    static Stream<Arguments> enginesAndJoints() {
        return Stream.of("jolt", "bullet", "box2d", "dyn4j")
                .flatMap(engine -> Stream.of(
                                JointKind.REVOLUTE, JointKind.PRISMATIC, JointKind.SPHERICAL, JointKind.DISTANCE)
                        .flatMap(kind -> Stream.of(false, true).map(swapped -> Arguments.of(engine, kind, swapped))));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void twoClicksHingeADoorAlongItsNearestEdgeWhicheverComesFirst(boolean postFirst) {
        open(Scene.of(DOOR, POST));

        click(
                postFirst ? at(-0.15, 0.8, 0.25) : at(0.3, 0.8, 0.05),
                postFirst ? at(1.5, 0.6, 0.05) : at(-0.6, 0.8, 0.25));

        assertThat(List.of(selected().get(Joint.BODY1), selected().get(Joint.BODY2)))
                .containsExactly("post", "door");
        assertAt(position(selected().id()), postFirst ? -0.15 : 0.3, 0.8, postFirst ? 0.25 : 0.05);
        assertAt(selected().get(Joint.AXIS), 0, 1, 0);
    }

    @Test
    void aRopeRunsFromTheBodyToAClickInEmptySpace() {
        open(Scene.of(DOOR));
        choose("joint-kind-rope");

        click(at(1.5, 1, 0.05), at(-2, 3, 0.05));

        assertThat(selected().find(Joint.BODY1)).isEmpty();
        assertThat(selected().get(Joint.LIMITS).max()).isCloseTo(Math.hypot(3.5, 2), within(1e-4));
        assertAt(geometry().first().position(), -2, 3, 0.05);
        assertAt(geometry().second().position(), 1.5, 1, 0.05);
    }

    @Test
    void in2dTwoClicksOnOneSpotPinAWheelsCentreToWhatIsBehindIt() {
        open(Scene.of(SPACE)
                .add(box("chassis", 4, 1, 1).with(RigidBody.COMPONENT), "space")
                .add(placed(CRATE, 1.23, -0.3, 0).with(Collider.SHAPE, ShapeKind.SPHERE), "space"));
        camera = FLAT;

        click(at(1.3, -0.25, 0), at(1.3, -0.25, 0));

        assertThat(List.of(selected().get(Joint.BODY1), selected().get(Joint.BODY2)))
                .containsExactly("chassis", "crate");
        assertAt(position(selected().id()), 1.23, -0.3, 0);
        assertThat(document.scene().parent(selected().id())).contains("space");
    }

    @ParameterizedTest
    @ValueSource(strings = {"box2d", "dyn4j"})
    void aMotorIsStrongEnoughForItsLoadAndItsArrowSetsItsSpeed(String engine) {
        open(Scene.of(SPACE).add(box("arm", 6, 0.5, 1).with(RigidBody.DENSITY, 7800.0), "space"));
        camera = FLAT;
        choose("joint-kind-motor");
        run("snap-steps");
        click(at(1, 0, 0), at(0, 4, 0));

        drag(on("motor-speed"), at(-2, -3 * Math.tan(Math.toRadians(15)), 0));
        play(engine, 120);

        assertThat(Math.toDegrees(playing.orElseThrow()
                        .frame()
                        .body("arm")
                        .orElseThrow()
                        .angularVelocity()
                        .z()))
                .isCloseTo(60, within(1.0));
    }

    @Test
    void aJointMadeInPlayHoldsTheBodyAsItIs() {
        open(Scene.of(DOOR.with(RigidBody.ANGULAR_VELOCITY, new Vector3d(0, 1, 0))));
        play("jolt", 20);
        choose("joint-kind-fixed-joint");
        Pose caught = picture().solids().shown().worldPose("door");

        click(at(caught.position()), at(-4, 3, 0));
        step(60);

        assertThat(picture().solids().shown().worldPose("door").isCloseTo(caught, 0.01))
                .isTrue();
    }

    @Test
    void hollowDotsMakeLimitsAndARightClickTakesThemAway() {
        open(
                Scene.of(
                        DOOR,
                        Entity.of("hinge")
                                .with(Joint.KIND, JointKind.REVOLUTE)
                                .with(Joint.BODY2, "door")
                                .with(Joint.AXIS, new Vector3d(0, 1, 0))),
                "hinge");
        run("snap-steps");

        drag(on("limit-angular-x-max"), at(-0.5, 0, -2));
        drag(on("limit-angular-x-min"), at(2, 0, 0.05));
        assertThat(entity("hinge").component("joint").orElseThrow().data().get("limits"))
                .isEqualTo(List.of(0.0, 105.0));
        assertThat(captions(at(0, 0, 0))).containsExactly("0°");

        rightClick("limit-angular-x-max");
        assertThat(entity("hinge").find(Joint.LIMITS)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, -1})
    void aMotorTurnsItsBodyToTheLimitThatWasDraggedEvenInAMirror(double scale) {
        open(
                Scene.of(SPACE)
                        .add(Entity.of("mirror").with(Entity.SCALE, new Vector3d(scale, 1, 1)), "space")
                        .add(box("arm", 2, 0.2, 1).with(RigidBody.MASS, 1.0), "mirror")
                        .add(
                                Entity.of("hinge")
                                        .with(Joint.KIND, JointKind.REVOLUTE)
                                        .with(Joint.BODY2, "arm")
                                        .with(Joint.LIMITS, new Interval(-0.3, 0.3))
                                        .with(Joint.MOTOR_MAX_FORCE, 50.0),
                                "mirror"),
                "hinge");
        camera = FLAT;
        run("snap-steps");
        drag(on("limit-angular-z-max"), at(1, Math.tan(Math.PI / 3), 0));
        drag(on("motor-speed"), at(0, 2, 0));

        play("box2d", 60);
        assertThat(picture().solids().shown().worldPose("arm").rotation().getEulerAnglesXYZ(new Vector3d()).z)
                .isCloseTo(Math.PI / 3, within(0.04));
    }

    @Test
    void aConeStaysRoundUnlessShiftIsDown() {
        open(
                Scene.of(
                        DOOR,
                        Entity.of("ball").with(Joint.KIND, JointKind.SPHERICAL).with(Joint.BODY2, "door")),
                "ball");
        run("snap-steps");

        drag(on("limit-angular-z-max"), at(1, Math.tan(Math.PI / 3), 0));
        shift = true;
        drag(on("limit-angular-y-min"), at(2, 0, 2 * Math.tan(Math.PI / 6)));

        assertThat(entity("ball").component("joint").orElseThrow().data().get("swingLimit"))
                .isEqualTo(List.of(30.0, 60.0));
    }

    @Test
    void theAnchorAndTheAxisFollowThePointerWhicheverKeysHoldThem() {
        Entity slider = Entity.of("slider")
                .with(Joint.KIND, JointKind.PRISMATIC)
                .with(Joint.BODY1, "post")
                .with(Joint.BODY2, "door")
                .with(Joint.ANCHOR1, new Vector3d(0.3, 0, 0))
                .with(Joint.ANCHOR2, new Vector3d(-1, 0, 0))
                .with(Entity.ROTATION, Rotations.about(1, 0, 0, 1));
        open(Scene.of(DOOR, POST.with(Entity.SCALE, new Vector3d(2)), slider), "slider");

        drag(on("joint-axis"), at(0, 0.04, 74 * picture().view().metresPerPixel(new Vector3d())));
        drag(at(0, 0.6, 0), at(0, 1.6, 0));

        assertAt(geometry().first().position(), 0, 1, 0);
        assertAt(geometry().second().position(), 0, 1, 0);
        assertAt(geometry().first().rotate(Axis.X.direction()), 0, 0, 1);
    }

    @ParameterizedTest
    @MethodSource("enginesAndJoints")
    void aBodyComesToRestInItsGhost(String engine, JointKind kind, boolean swapped) {
        boolean flat = engine.equals("box2d") || engine.equals("dyn4j");
        Entity rod = placed(box("rod", 2, 0.2, 0.2), 1, 0, 0)
                .with(RigidBody.ANGULAR_DAMPING, 3.0)
                .with(RigidBody.LINEAR_DAMPING, 3.0);
        Entity joint = Entity.of("joint")
                .with(Joint.KIND, kind)
                .with(Joint.BODY1, swapped ? "rod" : "post")
                .with(Joint.BODY2, swapped ? "post" : "rod");
        joint = switch (kind) {
            case REVOLUTE -> joint.with(Joint.AXIS, Axis.Z.direction()).with(Joint.LIMITS, new Interval(-0.5, 0.9));
            case PRISMATIC -> joint.with(Joint.AXIS, new Vector3d(1, 1, 0)).with(Joint.LIMITS, new Interval(-0.5, 0.9));
            case SPHERICAL -> joint.with(Joint.SWING_LIMIT, new Vector2d(0.3, 0.7));
            default ->
                placed(joint, 1, swapped ? 0 : 2, 0)
                        .with(Joint.ANCHOR2, swapped ? new Vector3d(1.6, 2, 0) : new Vector3d())
                        .with(Joint.LIMITS, new Interval(1, 3));
        };
        open(
                Scene.of(flat ? SPACE : Entity.of("space"))
                        .add(rod, "space")
                        .add(POST, "space")
                        .add(joint, "space"),
                "joint");
        List<Pose> ghosts = geometry().posesAtLimits();

        play(engine, 240);

        Pose rest = picture().solids().shown().worldPose("rod");
        assertThat(rest.position().y()).isLessThan(-0.3);
        assertThat(ghosts).filteredOn(ghost -> ghost.isCloseTo(rest, 0.03)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet"})
    void planksSelectedInAnyOrderBecomeABridgeInOneStep(String engine) {
        Scene scene =
                Scene.of(placed(box("west", 2, 4, 3), -1.25, -1.9, 0), placed(box("east", 2, 4, 3), 5.75, -1.9, 0));
        for (int plank : List.of(3, 9, 0, 5, 1, 8, 2, 7, 4, 6)) {
            scene = scene.add(
                    placed(box("p" + plank, 0.4, 0.08, 1.4), 0.5 * plank, 0, 0).with(RigidBody.MASS, 20.0));
        }
        open(scene, scene.children(null).toArray(String[]::new));

        run("join-chain");

        assertThat(document.selection().ids()).hasSize(11).allSatisfy(id -> {
            assertAt(entity(id).get(Joint.AXIS), 0, 0, 1);
            assertThat(Math.IEEEremainder(position(id).x() - 0.25, 0.5)).isCloseTo(0, within(0.03));
        });
        document.undo();
        assertThat(document.scene()).isEqualTo(scene);
        document.redo();
        play(engine, 180);
        assertThat(picture().solids().shown().worldPose("p5").position().y()).isBetween(-0.5, 0.0);
    }

    @Test
    void neighboursThatAreJoinedAlreadyAreLeftAloneAndTheUserIsTold() {
        open(Scene.of(DOOR, POST), "door", "post");
        assertThat(editor.workspace().actions().get("join-chain").text().getValue())
                .endsWith("(Hinge)");
        run("join-chain");
        document.select(Selection.of("door", "post"));

        run("join-chain");

        assertThat(document.scene().size()).isEqualTo(3);
        assertThat(editor.workspace().log().messages())
                .anyMatch(message -> message.text().contains("nothing to join"));
    }

    private JointGeometry geometry() {
        DebugScene shown = picture().solids().shown();
        return JointGeometry.of(shown, shown.blueprint().joint(selected().id()).orElseThrow());
    }
}
