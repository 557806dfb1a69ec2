package dev.ballast.contract;

import static dev.ballast.contract.Parts.at;
import static dev.ballast.contract.Parts.ball;
import static dev.ballast.contract.Parts.block;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.Material;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Command;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Friction, restitution, and how they combine. */
abstract class MaterialCases extends Cases {
    MaterialCases(Backend backend) {
        super(backend);
    }

    static Entity sled(String id, double x, double friction) {
        return box(id, x, 0.1)
                .with(Collider.SIZE, v(1, 0.2, 1))
                .with(Collider.FRICTION, friction)
                .with(RigidBody.LINEAR_VELOCITY, v(5, 0, 0));
    }

    static double slidingDistance(double friction) {
        return 5 * 5 / (2 * friction * G);
    }

    @Test
    void frictionCombinesAsTheGeometricMean() {
        bench.add(floor().with(Collider.FRICTION, 0.8), sled("sled", 0, 0.2)).run(3);
        assertThat(bench.position("sled").x()).isCloseTo(slidingDistance(0.4), withinPercentage(5));
    }

    @ParameterizedTest
    @CsvSource({"AVERAGE, , 0.4", "MINIMUM, , 0.2", ", MAXIMUM, 0.6", "MULTIPLY, , 0.12", "MULTIPLY, MINIMUM, 0.2"})
    void theFirstNamedRuleCombinesFriction(
            Material.@Nullable Combine own, Material.@Nullable Combine floors, double expected) {
        bench.add(floor().with(Collider.FRICTION, 0.6), sled("sled", 0, 0.2));
        Optional.ofNullable(own).ifPresent(rule -> bench.set("sled", Collider.FRICTION_COMBINE, rule));
        Optional.ofNullable(floors).ifPresent(rule -> bench.set("floor", Collider.FRICTION_COMBINE, rule));
        assertThat(bench.run(5).position("sled").x()).isCloseTo(slidingDistance(expected), withinPercentage(5));
    }

    @ParameterizedTest
    @CsvSource({
        "0.5, 0, , 0.5",
        "0, 0.5, , 0.5",
        "0.5, 0.5, , 0.5",
        "1, 0, AVERAGE, 0.5",
        "0.5, 0.9, MINIMUM, 0.5",
        "0.9, 0, MULTIPLY, 0"
    })
    void aBallRisesByTheSquareOfItsRestitution(
            double own, double floors, Material.@Nullable Combine rule, double combined) {
        bench.add(
                floor().with(Collider.RESTITUTION, floors),
                ball("ball", 0, 2.5, 0.5).with(Collider.RESTITUTION, own));
        Optional.ofNullable(rule).ifPresent(named -> bench.set("ball", Collider.RESTITUTION_COMBINE, named));
        bench.run(0.75);
        assertThat(bench.peak(1, () -> bench.position("ball").y() - 0.5))
                .isCloseTo(2 * combined * combined, within(0.07));
    }

    @ParameterizedTest
    @CsvSource({"1, SPHERE, false", "4, SPHERE, false", "4, BOX, false", "1, CAPSULE, false", "4, SPHERE, true"})
    void aBounceKeepsItsShareOfTheSpeedFromAnyHeight(int substeps, ShapeKind shape, boolean onMesh) {
        bench.setting(PhysicsSettings.SUBSTEPS, substeps).add(onMesh ? bench.piecewiseGround("floor", 100) : floor());
        double[] down = new double[40];
        double[] up = new double[down.length];
        for (int i = 0; i < down.length; i++) {
            bench.add(box("body" + i, 2 * i - 40.3, 2 + 0.02 * i)
                    .with(Collider.SHAPE, shape)
                    .with(Collider.RESTITUTION, 0.8));
        }
        bench.run(
                0.8,
                () -> IntStream.range(0, down.length).forEach(i -> {
                    down[i] = Math.max(down[i], -bench.velocity("body" + i).y());
                    up[i] = Math.max(up[i], bench.velocity("body" + i).y());
                }));
        IntStream.range(0, down.length)
                .forEach(i -> assertThat(up[i] / down[i]).as("body %d", i).isCloseTo(0.8, within(0.06)));
    }

    @Test
    void aBallThatRestsNearAWallBouncesOffItInFull() {
        bench.withoutGravity()
                .add(block("wall", 1.01, 0, 1, 9), ball("ball", 0, 0, 0.5).with(Collider.RESTITUTION, 0.8))
                .steps(5);
        assertNear(bench.push(Command.impulse("ball", v(2, 0, 0))).steps(5).velocity("ball"), -1.6, 0, 0);
    }

    @Test
    void eachColliderOfACompoundKeepsItsOwnMaterial() {
        bench.add(
                at("ground", 0, 0).with(RigidBody.TYPE, BodyType.STATIC),
                sled("onIce", -35, 0.4),
                sled("onRubber", 5, 0.4));
        bench.addBelow(
                        "ground",
                        block("ice", -20, -0.5, 40, 1).with(Collider.FRICTION, 0.1),
                        block("rubber", 20, -0.5, 40, 1).with(Collider.FRICTION, 0.9))
                .run(4);
        assertThat(bench.position("onIce").x() + 35).isCloseTo(slidingDistance(0.2), withinPercentage(5));
        assertThat(bench.position("onRubber").x() - 5).isCloseTo(slidingDistance(0.6), withinPercentage(5));
    }
}
