package dev.ballast.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Material;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.formats.internal.exchange.GltfPreset;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.Surfaces;
import dev.ballast.scene.Problem;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each 3D sample, exported and imported again. */
@Tag("corpus")
class RoundTripTest {
    private static final double CLOSE = 1e-4;
    private static final int STEPS = 30;

    static Stream<Arguments> trips() throws IOException {
        return Samples.in3d().entrySet().stream()
                .flatMap(sample -> Stream.of(GltfPreset.values())
                        .map(preset -> Arguments.of(Named.of(sample.getKey(), sample.getValue()), preset)));
    }

    @ParameterizedTest
    @MethodSource("trips")
    void itIsTheSameButForWhatWasReported(Blueprint before, GltfPreset preset)
            throws IOException, InterruptedException {
        RoundTrip trip = new RoundTrip(before, preset);
        assertThat(trip.after.problems()).noneMatch(Problem::isError);
        assertThat(trip.after.bodies().stream().filter(body -> body.type() != BodyType.STATIC))
                .hasSameSizeAs(trip.moving);
        trip.moving.forEach(body -> compareBodies(body, trip.twinOf(body)));
        compareShapes(
                trip.bodies.stream()
                        .filter(body -> body.type() == BodyType.STATIC)
                        .toList(),
                trip.after.bodies().stream()
                        .filter(body -> body.type() == BodyType.STATIC)
                        .toList());
        assertThat(trip.after.joints()).hasSameSizeAs(trip.joints);
        trip.joints.forEach(joint -> compareJoints(joint, trip));
        compareMotion(trip);
    }

    private static void compareBodies(BodyPlan body, BodyPlan twin) {
        assertThat(twin.type()).as(body.id()).isEqualTo(body.type());
        assertThat(twin.start().linearVelocity().distance(body.start().linearVelocity()))
                .as(body.id())
                .isLessThan(CLOSE);
        assertThat(twin.start().angularVelocity().distance(body.start().angularVelocity()))
                .as(body.id())
                .isLessThan(CLOSE);
        if (body.type() == BodyType.DYNAMIC) {
            assertThat(twin.mass().mass()).as(body.id()).isCloseTo(body.mass().mass(), withinPercentage(1e-3));
            assertThat(twin.pose()
                            .mul(twin.mass().frame())
                            .position()
                            .distance(body.pose().mul(body.mass().frame()).position()))
                    .as(body.id())
                    .isLessThan(CLOSE);
            assertThat(inertiaOf(twin))
                    .as(body.id())
                    .containsExactly(
                            inertiaOf(body),
                            within(CLOSE * body.mass().inertia().length()));
        }
        compareShapes(List.of(body), List.of(twin));
    }

    private static double[] inertiaOf(BodyPlan body) {
        Matrix3d axes = new Matrix3d().set(body.pose().mul(body.mass().frame()).rotation());
        return new Matrix3d(axes)
                .scale(body.mass().inertia())
                .mul(axes.transpose())
                .get(new double[9]);
    }

    private static void compareShapes(List<BodyPlan> bodies, List<BodyPlan> twins) {
        List<Placed> others = Placed.in(twins);
        assertThat(others).hasSameSizeAs(Placed.in(bodies));
        Placed.in(bodies)
                .forEach(shape -> assertThat(others.stream().anyMatch(shape::isLike))
                        .as("the shape of %s", shape.collider().id())
                        .isTrue());
    }

    /** A collider in the world. */
    private record Placed(ColliderPlan collider, Pose pose) {
        static List<Placed> in(List<BodyPlan> bodies) {
            return bodies.stream()
                    .flatMap(body -> body.colliders().stream()
                            .map(collider -> new Placed(collider, body.pose().mul(collider.pose()))))
                    .toList();
        }

        boolean isLike(Placed other) {
            Shape shape = collider.shape();
            Shape twin = other.collider.shape();
            Material material = collider.material();
            return shape.getClass() == twin.getClass()
                    && isSame(pose, other.pose)
                    && shape.bounds().min().distance(twin.bounds().min())
                                    + shape.bounds()
                                            .max()
                                            .distance(twin.bounds().max())
                            < CLOSE
                    && Surfaces.of(shape, 4).triangleCount()
                            == Surfaces.of(twin, 4).triangleCount()
                    && collider.isSensor() == other.collider.isSensor()
                    && (collider.isSensor()
                            || (material.friction() == other.collider.material().friction()
                                    && material.restitution()
                                            == other.collider.material().restitution()));
        }
    }

    private static boolean isSame(Pose pose, Pose other) {
        return pose.toMatrix().equals(other.toMatrix(), CLOSE);
    }

    private static void compareJoints(JointPlan joint, RoundTrip trip) {
        JointPlan twin = trip.twinOf(joint);
        assertThat(twin.collideConnected()).as(joint.id()).isEqualTo(joint.collideConnected());
        if (joint.kind() == JointKind.DISTANCE) {
            if (!trip.reports("sliding ball joints")) {
                assertThat(twin.kind()).as(joint.id()).isEqualTo(JointKind.DISTANCE);
                assertThat(new double[] {twin.distance().min(), twin.distance().max()})
                        .as(joint.id())
                        .containsExactly(
                                new double[] {
                                    joint.distance().min(), joint.distance().max()
                                },
                                within(CLOSE));
            }
            return;
        }
        assertThat(isSame(RoundTrip.secondFrame(trip.after, twin), RoundTrip.secondFrame(trip.before, joint)))
                .as("the frame of %s", joint.id())
                .isTrue();
        if (joint.kind() != JointKind.SPHERICAL || !trip.reports("count from there")) {
            assertThat(twin.kind()).as(joint.id()).isEqualTo(joint.kind());
        }
        for (JointAxis axis : JointAxis.values()) {
            assertThat(roomOf(trip.after, twin, axis))
                    .as("%s of %s", axis, joint.id())
                    .containsExactly(roomOf(trip.before, joint, axis), within(CLOSE));
            assertThat(twin.motor(axis).maxForce() + twin.friction(axis))
                    .as("%s of %s", axis, joint.id())
                    .isCloseTo(Math.max(joint.motor(axis).maxForce(), joint.friction(axis)), withinPercentage(1e-3));
        }
    }

    /** Returns how far an axis may move each way from where it is placed. */
    private static double[] roomOf(Blueprint blueprint, JointPlan joint, JointAxis axis) {
        Pose first = joint.body1()
                .flatMap(blueprint::body)
                .map(BodyPlan::pose)
                .orElse(Pose.IDENTITY)
                .mul(joint.frame1());
        Pose relative = first.inverse().mul(RoundTrip.secondFrame(blueprint, joint));
        double now = (axis.isAngular() ? Rotations.toVector(relative.rotation()) : relative.position())
                .get(axis.component());
        return new double[] {joint.limit(axis).min() - now, joint.limit(axis).max() - now};
    }

    private static void compareMotion(RoundTrip trip) {
        Frame original = play(trip.limp());
        Frame again = play(trip.withOmissionsRestored());
        double allowed = trip.reports("Oval cones") || trip.reports("sliding ball joints") ? 0.05 : 0.001;
        for (BodyPlan body : trip.moving) {
            assertThat(again.poseOf(trip.twinOf(body))
                            .position()
                            .distance(original.poseOf(body).position()))
                    .as("where %s has got to", body.id())
                    .isLessThan(allowed);
        }
    }

    private static Frame play(Blueprint blueprint) {
        try (Simulation simulation = Simulation.start(blueprint)) {
            for (int step = 0; step < STEPS; step++) {
                simulation.step();
            }
            return simulation.frame();
        }
    }
}
