package dev.ballast.contract.engine;

import static dev.ballast.contract.engine.Box2dRig.points;
import static dev.ballast.contract.engine.Box2dRig.pose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.Drive;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.Limit;
import dev.ballast.backend.Material;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Box2D ends the process on a failed assertion, so the worst that the SPI allows is handed straight to it. */
class Box2dExtremesTest {
    private static final int BODIES = 10;

    @AutoClose
    private final Rig rig = Box2dRig.open(Map.of());

    private final Random random = new Random(0);

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("ballast.seeds", 12));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void extremeBodiesAndJointsLeaveABystanderAlone(int seed) {
        random.setSeed(seed * 7919L);
        rig.add(BODIES, Rig.dynamic(), Pose.IDENTITY);
        for (int id = 0; id < BODIES; id++) {
            TestBody body = new TestBody(id < 2 ? BodyType.STATIC : id == 2 ? BodyType.KINEMATIC : BodyType.DYNAMIC)
                    .with(id, shape(id < 3), anyPose(), Material.of(size(1e-6, 1e6), random.nextDouble()))
                    .weighing(new MassProperties(size(1e-9, 1e15), anyPose(), new Vector3d(size(1e-15, 1e25))))
                    .damped(size(1e-9, 1e9));
            rig.add(id, body, Box2dRig.moving(anyPose(), signed(1e7), signed(1e7), signed(1e7)));
        }
        for (int id = 0; id < 5; id++) {
            addJoint(id, 3 + random.nextInt(BODIES - 3));
        }
        rig.step(30);
        assertThat(rig.state(BODIES).linearVelocity().y()).isCloseTo(-9.81 / 2, within(0.01));
    }

    private void addJoint(int id, int body2) {
        int body1 = random.nextInt(body2 + 1) - 1;
        double least = size(1e-4, 1e6);
        JointDefinition joint = new Box2dRig.DrivenJoint(
                random.nextInt(3) == 0
                        ? TestJoint.distance(
                                body1, body2, anyPose(), anyPose(), new Limit(least, least * (1 + random.nextInt(2))))
                        : Box2dRig.sixDof(body1, body2, anyPose(), anyPose(), limit(1e6), limit(1e6), limit(3.1)));
        rig.world().addJoint(id, joint);
        for (JointAxis axis : JointAxis.values()) {
            if (joint.isDriven(axis)) {
                rig.world()
                        .setDrive(
                                id,
                                axis,
                                random.nextBoolean()
                                        ? Drive.rigid(signed(1e9), size(1e-9, 1e15))
                                        : Drive.of(
                                                signed(1e6),
                                                signed(1e9),
                                                size(1e-9, 1e15),
                                                size(1e-9, 1e15),
                                                size(1e-9, 1e15)));
            }
        }
    }

    private Limit limit(double most) {
        return List.of(Limit.LOCKED, Limit.FREE, Limit.within(size(1e-6, most))).get(random.nextInt(3));
    }

    private Shape shape(boolean mayBeChain) {
        double a = size(0.006, 1e6);
        double b = size(0.006, 1e6);
        double thin = size(1e-7, 1e3);
        return switch (random.nextInt(mayBeChain ? 6 : 5)) {
            case 0 -> TestBody.box(size(5e-4, 1e6), size(5e-4, 1e6), 1);
            case 1 -> new Shape.Sphere(size(5e-4, 1e6));
            case 2 -> new Shape.Capsule(size(5e-4, 1e6), size(1e-9, 1e6));
            case 3 -> Box2dRig.polygon(List.of(points(-a, 0, b, 0, 0, thin), points(-a, 0, 0, -b, b, 0)));
            case 4 -> Box2dRig.polygon(List.of(points(-a, 0, 0, -thin, a, 0, a, b, 0, b + thin, -a, b)));
            default -> new Shape.Chain(points(0, 0, a, 0, a, b, a - 0.006, b), random.nextBoolean());
        };
    }

    private Pose anyPose() {
        return pose(signed(1e6), signed(1e6), random.nextBoolean() ? 0 : random.nextDouble(-3, 3));
    }

    /** Mostly ordinary, so that things still meet. */
    private double size(double least, double most) {
        return random.nextInt(4) > 0
                ? random.nextDouble(0.1, 2)
                : Math.exp(random.nextDouble(Math.log(least), Math.log(most)));
    }

    private double signed(double most) {
        return size(1e-6, most) * (random.nextBoolean() ? 1 : -1);
    }
}
