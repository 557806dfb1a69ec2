package dev.ballast.editor.touch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.editor.edit.Shots;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.recording.Act;
import dev.ballast.recording.Mark;
import dev.ballast.recording.Recorder;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"jolt", "bullet", "box2d", "dyn4j"})
class GrabTest {
    private static final Entity FLOOR = block("floor", 0, -0.5, 100, 1);
    private static final int LINKS = 8;

    private final String engine;
    private final boolean flat;
    private Recorder recorder;
    private Optional<Grab> hand = Optional.empty();
    private String held = "";
    private Vector3dc local = new Vector3d();

    GrabTest(String engine) {
        this.engine = engine;
        flat = engine.equals("box2d") || engine.equals("dyn4j");
    }

    @AfterEach
    void close() {
        recorder.close();
    }

    @Test
    void tenGramsAndTenTonnesFollowAlikeAndHangStillByACorner() {
        List<Vector3d> early = new ArrayList<>();
        for (double mass : new double[] {0.01, 10_000}) {
            start(FLOOR, body("crate", 0, 0.5, 1, 1, mass));
            grab("crate", 0.5, 0.5, flat ? 0 : 0.5).moveTo(v(2, 3, flat ? 0 : 0.5));
            run(15);
            early.add(point());
            run(285);
            assertThat(point().distance(2, 3, flat ? 0 : 0.5)).isLessThan(0.005);
            assertThat(state("crate").position().y()).isCloseTo(3 - Math.sqrt(flat ? 0.5 : 0.75), within(0.01));
            assertThat(state("crate").angularVelocity().length()).isLessThan(0.02);
        }
        assertThat(early.get(0).distance(early.get(1))).isLessThan(0.02);
        assertThat(early.get(0).y).isGreaterThan(2.5);
    }

    @Test
    void aBodyThatIsLetGoKeepsTheHandsVelocity() {
        start(body("crate", 0, 0, 1, 1, 50));
        Grab grab = grab("crate", 0, 0, 0);
        for (int step = 1; step <= 60; step++) {
            grab.moveTo(v(6.0 * step / 60, 0, 0));
            run(1);
        }
        hand = Optional.empty();
        run(30);
        assertThat(state("crate").linearVelocity().distance(6, -9.81 / 2, 0)).isLessThan(0.05);
    }

    @Test
    void aSmallBodyDraggedFarThroughAThinFloorSlidesAlongItToAThinWall() {
        start(
                block("floor", 0, -0.01, 100, 0.02),
                Entity.of("wall").with(Entity.POSITION, v(8.01, 0, 0)).with(Collider.SIZE, v(0.02, 20, 20)),
                body("die", 0, 5, 0.1, 0.1, 1000));
        grab("die", 0, 0, 0).moveTo(v(20, -30, 0));
        for (int step = 0; step < 150; step++) {
            run(1);
            assertThat(point().y).isGreaterThan(0.025);
            assertThat(point().x).isLessThan(7.975);
        }
        assertThat(point().distance(7.95, 0.05, 0)).isLessThan(0.03);
        assertThat(state("die").linearVelocity().length()).isLessThan(0.02);
    }

    @Test
    void aBodyIsDraggedAlongGroundOfManyPiecesAndRestsOnIt() {
        Entity ground = flat
                ? Entity.of("ground")
                        .with(Collider.SHAPE, ShapeKind.CHAIN)
                        .with(
                                Collider.POINTS,
                                IntStream.rangeClosed(-10, 10)
                                        .<Vector3dc>mapToObj(x -> v(x, 0, 0))
                                        .toList())
                : block("ground", 0, 0, 20, 1)
                        .with(Collider.SHAPE, ShapeKind.HEIGHTFIELD)
                        .with(Collider.HEIGHTS, Collections.nCopies(21, Collections.nCopies(21, 0.0)));
        start(ground, body("crate", -6, 3, 0.3, 0.3, 20));
        grab("crate", 0, 0, 0).moveTo(v(6, -20, 0));
        for (int step = 0; step < 150; step++) {
            run(1);
            assertThat(point().y).isGreaterThan(0.12);
        }
        assertThat(point().distance(6, 0.15, 0)).isLessThan(0.1);
    }

    @Test
    void aHeavyChainIsLiftedByItsLightEnd() {
        assertLifts(joint -> joint);
    }

    @Test
    void soIsOneWhoseJointsReachTheirLimitsAndRub() {
        assertLifts(joint -> joint.with(Joint.FRICTION, 1.0)
                .with(Joint.KIND, JointKind.REVOLUTE)
                .with(Joint.AXIS, v(0, 0, 1))
                .with(Joint.LIMITS, new Interval(-0.4, 0.4)));
    }

    @Test
    void soIsOneWhoseJointsCouldBreak() {
        assertLifts(joint -> joint.with(Joint.BREAK_FORCE, 1e6));
    }

    @Test
    void aTetheredChainPulledBeyondItsReachPointsAtTheHandAndKeepsStill() {
        Entity tether = Entity.of("tether")
                .with(Entity.POSITION, v(3, 0.05, 0))
                .with(Joint.KIND, JointKind.SPHERICAL)
                .with(Joint.BODY2, "link7");
        start(Stream.concat(Stream.of(chain(joint -> joint)).skip(1), Stream.of(tether))
                .toArray(Entity[]::new));
        grab("link0", -0.1, 0, 0).moveTo(v(3 - 6, 0.05 + 8, 0));
        run(300);
        for (int step = 0; step < 30; step++) {
            run(1);
            assertThat(point().distance(3 - 0.6 * 3.1, 0.05 + 0.8 * 3.1, 0)).isLessThan(0.15);
            assertThat(state("link0").linearVelocity().length()).isLessThan(0.05);
        }
    }

    @Test
    void aHingedDoorSwingsToPointAtTheHand() {
        start(body("door", 0.5, 0, 1, 0.1, 30), hinge("door"));
        grab("door", 0.5, 0, 0).moveTo(v(1, 2, 0));
        run(120);
        assertThat(frame().joint("hinge").orElseThrow().position()).isCloseTo(Math.atan2(2, 1), within(0.01));
        assertThat(frame().joint("hinge").orElseThrow().gap()).isLessThan(0.005);
        assertThat(state("door").angularVelocity().length()).isLessThan(0.02);
    }

    @Test
    void aHardPullTearsAWeakJoint() {
        start(body("door", 0, -0.5, 0.1, 1, 30), hinge("door").with(Joint.BREAK_FORCE, 2000.0));
        Grab grab = grab("door", 0, -0.5, 0);
        run(30);
        assertThat(frame().joint("hinge").orElseThrow().isBroken()).isFalse();
        grab.moveTo(v(0, -3, 0));
        run(30);
        assertThat(frame().joint("hinge").orElseThrow().isBroken()).isTrue();
    }

    @Test
    void aRewindReplaysAGrabToTheBitAndEndsTheHold() {
        start(chain(joint -> joint));
        grab("link0", -0.1, 0, 0).moveTo(v(1, 3, 0));
        run(50);
        Optional<Grab> old = hand;
        hand = Optional.empty();
        run(30);
        long first = recorder.simulation().hash();
        hand = old;
        for (int step : new int[] {25, 0}) {
            recorder.goBackTo(step, (done, hasShortWay) -> true);
            run(80 - step);
            assertThat(recorder.simulation().hash()).isEqualTo(first);
        }
        assertThat(recorder.recording().marks())
                .filteredOn(mark -> mark.kind() == Mark.Kind.TOUCH)
                .extracting(Mark::text)
                .containsOnly("Dragged link0");
    }

    @Test
    void aSteadiedBodyStaysWhereItIs() {
        start(body("crate", 0, 2, 1, 1, 5)
                .with(RigidBody.LINEAR_VELOCITY, v(3, 0, 0))
                .with(RigidBody.GRAVITY_SCALE, 2.0));
        for (int step = 0; step < 60; step++) {
            new Steadying(List.of("crate")).pull(frame(), 1 / 60.0).forEach(recorder::act);
            recorder.step();
        }
        assertThat(state("crate").position().distance(0, 2, 0)).isLessThan(1e-3);
    }

    @Test
    void aPokeGivesAnyMassTheSameSpeed() {
        for (double mass : new double[] {0.01, 10_000}) {
            start(body("crate", 0, 0, 1, 1, mass).with(RigidBody.GRAVITY_SCALE, 0.0));
            recorder.act(Aim.poke(
                    frame().blueprint().body("crate").orElseThrow(), Pose.IDENTITY, v(-0.5, 0, 0), v(1, 0, 0)));
            run(1);
            assertThat(state("crate").linearVelocity().distance(Aim.POKE_SPEED, 0, 0))
                    .isLessThan(1e-3);
        }
    }

    @Test
    void aShotArcsToItsMarkAndAFastOneStopsAtAThinWall() {
        start(Entity.of("wall").with(Entity.POSITION, v(12, 0, 0)).with(Collider.SIZE, v(0.02, 20, 20)));
        Vector3d lob = Aim.lob(v(10, 1, 0), 20, v(0, -9.81, 0));
        Dimension world = flat ? Dimension.TWO_D : Dimension.THREE_D;
        Scene before = frame().blueprint().authored();
        recorder.act(new Act.Edit(before.changesTo(
                Shots.fire(Shots.fire(before, 1, world, v(0, 0, 0), lob, 1), 1, world, v(0, 5, 0), v(80, 0, 0), 0.1))));
        run((int) Math.round(60 * 10 / lob.x));
        assertThat(lob.length()).isCloseTo(20, within(1e-9));
        assertThat(state("shot-1").position().distance(10, 1, 0)).isLessThan(0.2);
        assertThat(state("shot-2").position().x()).isLessThan(12);
        assertThat(frame().blueprint().problems()).isEmpty();
    }

    private void assertLifts(UnaryOperator<Entity> joints) {
        start(chain(joints));
        grab("link0", -0.1, 0, 0).moveTo(v(1, 5, 0));
        double widest = 0;
        double fastest = 0;
        for (int step = 0; step < 360; step++) {
            run(1);
            for (int i = 1; i < LINKS; i++) {
                widest = Math.max(
                        widest, frame().joint("joint" + i).orElseThrow().gap());
                fastest = Math.max(fastest, state("link" + i).linearVelocity().length());
            }
        }

        assertThat(point().distance(1, 5, 0)).isLessThan(0.02);
        assertThat(state("link7").position().distance(1, 5 - 0.1 - 6.5 * 0.4 - 0.2, 0))
                .isLessThan(0.1);
        assertThat(state("link0").angularVelocity().length()).isLessThan(0.1);
        assertThat(widest).isLessThan(0.07);
        assertThat(fastest).isLessThan(30);
    }

    /** A link of 1 kg, and then 69 kg more, lying on the floor. */
    private static Entity[] chain(UnaryOperator<Entity> joints) {
        List<Entity> parts = new ArrayList<>(List.of(FLOOR));
        for (int i = 0; i < LINKS; i++) {
            parts.add(body("link" + i, 0.4 * i, 0.05, 0.36, 0.1, i == 0 ? 1 : 69.0 / (LINKS - 1)));
            if (i > 0) {
                parts.add(joints.apply(Entity.of("joint" + i)
                        .with(Entity.POSITION, v(0.4 * i - 0.2, 0.05, 0))
                        .with(Joint.KIND, JointKind.SPHERICAL)
                        .with(Joint.BODY1, "link" + (i - 1))
                        .with(Joint.BODY2, "link" + i)));
            }
        }
        return parts.toArray(Entity[]::new);
    }

    private static Entity hinge(String body) {
        return Entity.of("hinge")
                .with(Joint.KIND, JointKind.REVOLUTE)
                .with(Joint.AXIS, v(0, 0, 1))
                .with(Joint.BODY2, body);
    }

    private void start(Entity... entities) {
        if (recorder != null) {
            recorder.close();
        }
        Scene scene = Scene.of(flat ? Entity.of("world").with(Space2d.COMPONENT) : Entity.of("world"));
        for (Entity entity : entities) {
            scene = scene.add(entity, "world");
        }
        Project project = Project.defaults()
                .withSettings(PhysicsSettings.DEFAULTS.with(
                        flat ? PhysicsSettings.BACKEND_2D : PhysicsSettings.BACKEND_3D, engine));
        recorder = new Recorder(Blueprint.of(scene, project), Recorder.BUDGET);
    }

    private Grab grab(String body, double x, double y, double z) {
        held = body;
        local = v(x, y, z);
        hand = Optional.of(new Grab(body, local, point()).in(recorder.simulation()));
        return hand.get();
    }

    private void run(int steps) {
        for (int i = 0; i < steps; i++) {
            hand.ifPresent(grab ->
                    grab.pull(frame(), recorder.simulation().stepSeconds()).forEach(recorder::act));
            recorder.step();
        }
    }

    private Frame frame() {
        return recorder.recording().latest().frame();
    }

    private BodyState state(String body) {
        return frame().body(body).orElseThrow();
    }

    private Vector3d point() {
        return state(held).pose().transform(local);
    }

    private static Entity body(String id, double x, double y, double width, double height, double mass) {
        return block(id, x, y, width, height)
                .with(Collider.SIZE, v(width, height, Math.min(width, height)))
                .with(RigidBody.MASS, mass);
    }

    private static Entity block(String id, double x, double y, double width, double height) {
        return Entity.of(id).with(Entity.POSITION, v(x, y, 0)).with(Collider.SIZE, v(width, height, width));
    }

    private static Vector3d v(double x, double y, double z) {
        return new Vector3d(x, y, z);
    }
}
