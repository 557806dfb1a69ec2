package dev.ballast.contract;

import static dev.ballast.contract.Parts.aboutZ;
import static dev.ballast.contract.Parts.at;
import static dev.ballast.contract.Parts.block;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.prism;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.Backend;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.ConvexHulls;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Ray;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.joml.Quaterniond;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rays, sweeps and overlaps. */
abstract class QueryCases extends Cases {
    private static final Vector3dc DOWN = v(0, -1, 0);
    private static final Shape BALL = new Shape.Sphere(0.5);

    QueryCases(Backend backend) {
        super(backend);
    }

    private Optional<Hit> rayDown(double x, double y, QueryFilter filter) {
        return bench.queries().castRay(Ray.of(v(x, y, 0), DOWN, 50), filter);
    }

    private String hitBy(double x, double y, QueryFilter filter) {
        return rayDown(x, y, filter).map(Hit::entity).orElse("nothing");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRayMeetsAMirroredWedgeOnTheOtherSide(boolean asMesh) {
        List<Vector3dc> wedge = prism(0, 0, 2, 0, 2, 1);
        Entity entity = at("wedge", 0, 0).with(Entity.SCALE, v(-1, 1, 1));
        bench.add(
                asMesh
                        ? bench.withMesh(entity, ConvexHulls.around(wedge).orElseThrow())
                        : entity.with(Collider.SHAPE, ShapeKind.HULL).with(Collider.POINTS, wedge));
        Hit hit = rayDown(-1.5, 5, QueryFilter.SOLIDS).orElseThrow();
        assertNear(hit.point(), -1.5, 0.75, 0);
        assertNear(hit.normal(), 0.447, 0.894, 0);
        assertThat(rayDown(1.5, 5, QueryFilter.SOLIDS)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"box, 0.5, 0", "sphere, 0.4, 0.6", "capsule, 0.9, 0.6", "cylinder, 1, 0"})
    void aRayFindsEachShapesSurfaceAsSolidAndAsSensor(String shape, double height, double normalX) {
        bench.add(
                box("solid", 0, 0).withData("collider", "shape", shape),
                at("sensor", 5, 0).withData("collider", "shape", shape).with(Collider.SENSOR, true));
        for (double x : List.of(0.3, 5.3)) {
            Hit hit = rayDown(x, 5, QueryFilter.SOLIDS.withSensors()).orElseThrow();
            assertThat(hit.distance()).isCloseTo(5 - height, within(0.012));
            assertNear(hit.normal(), normalX, Math.sqrt(1 - normalX * normalX), 0);
        }
    }

    @Test
    void aRayMeetsASurfaceFromEitherSide() {
        bench.add(bench.piecewiseGround("ground", 4));
        for (int side : List.of(1, -1)) {
            Hit hit = bench.queries()
                    .castRay(Ray.of(v(0.3, 2 * side, 0.1), v(0, -side, 0), 9), QueryFilter.SOLIDS)
                    .orElseThrow();
            assertThat(hit.distance()).isCloseTo(2, within(0.012));
            assertNear(hit.normal(), 0, side, 0);
        }
    }

    @Test
    void aFilterChoosesByEntityLayerSensorAndStart() {
        bench.add(
                floor(),
                block("zone", 0, 7, 1, 1).with(Collider.SENSOR, true),
                at("body", 0, 0).with(RigidBody.COMPONENT));
        bench.addBelow(
                "body", block("upper", 0, 5, 1, 1), block("lower", 0, 3, 1, 1).with(Collider.LAYERS, List.of("31")));
        QueryFilter solids = QueryFilter.SOLIDS;
        assertThat(rayDown(0, 9, solids).orElseThrow().body()).isEqualTo("body");
        assertThat(List.of(
                        hitBy(0, 9, solids),
                        hitBy(0, 9, solids.withSensors()),
                        hitBy(0, 9, solids.excluding("upper")),
                        hitBy(0, 9, solids.excluding("body")),
                        hitBy(0, 9, solids.onLayers(1 << 31)),
                        hitBy(0, 9, solids.onLayers(2)),
                        hitBy(0, 5, solids),
                        hitBy(0, 5, solids.hittingInside())))
                .containsExactly("upper", "zone", "lower", "floor", "lower", "nothing", "lower", "upper");
        assertThat(rayDown(0, 5, solids.hittingInside()).orElseThrow().distance())
                .isZero();
    }

    @Test
    void aRayStopsAtItsLengthAndAReusedResultForgetsItsLastHit() {
        bench.add(floor());
        Hit hit = new Hit();
        assertThat(bench.queries().castRay(Ray.of(v(0, 2, 0), DOWN, Double.POSITIVE_INFINITY), QueryFilter.SOLIDS, hit))
                .isTrue();
        assertThat(hit.distance()).isCloseTo(2, POSITION);
        assertThat(bench.queries().castRay(Ray.of(v(0, 2, 0), DOWN, 1.9), QueryFilter.SOLIDS, hit))
                .isFalse();
        assertThat(bench.queries().castRay(Ray.of(v(0, 2, 0), DOWN, 0), QueryFilter.SOLIDS, hit))
                .isFalse();
        assertThat(hit.entity()).isEmpty();
    }

    @Test
    void queriesFollowMotionEditsAndStripping() {
        bench.withoutGravity().add(box("box", 0, 0).with(RigidBody.LINEAR_VELOCITY, v(3, 0, 0)));
        DoubleConsumer assertOnlyAt = x -> {
            assertThat(bench.queries()
                            .castRays(
                                    List.of(Ray.of(v(x, 5, 0), DOWN, 9), Ray.of(v(x - 3, 5, 0), DOWN, 9)),
                                    QueryFilter.SOLIDS))
                    .extracting(Optional::isPresent)
                    .containsExactly(true, false);
            assertThat(bench.queries()
                            .overlaps(BALL, List.of(Pose.at(x, 0, 0), Pose.at(x - 3, 0, 0)), QueryFilter.SOLIDS))
                    .containsExactly(List.of("box"), List.of());
        };
        assertOnlyAt.accept(0);
        bench.run(1);
        assertOnlyAt.accept(3);
        bench.set("box", Entity.POSITION, v(6, 0, 0));
        assertOnlyAt.accept(6);
        bench.push(Command.strip("box")).steps(1);
        assertThat(hitBy(6, 5, QueryFilter.SOLIDS)).isEqualTo("nothing");
        assertThat(bench.queries().overlap(BALL, Pose.at(6, 0, 0), QueryFilter.SOLIDS))
                .isEmpty();
    }

    @Test
    void aSweptShapeStopsWhereItFirstTouches() {
        bench.add(bench.piecewiseGround("ground", 10), block("step", 3, 0.5, 1, 1));
        Hit onGround = bench.queries()
                .sweep(new Shape.Box(v(0.5, 0.5, 0.5)), aboutZ(45), Ray.of(v(0.2, 5, 0), DOWN, 9), QueryFilter.SOLIDS)
                .orElseThrow();
        assertThat(onGround.distance()).isCloseTo(5 - Math.sqrt(0.5), within(1e-4));
        Hit onEdge = bench.queries()
                .sweeps(BALL, new Quaterniond(), List.of(Ray.of(v(2.2, 5, 0), DOWN, 9)), QueryFilter.SOLIDS)
                .get(0)
                .orElseThrow();
        assertThat(onEdge.distance()).isCloseTo(3.6, within(1e-4));
        assertNear(onEdge.point(), 2.5, 1, 0);
        assertNear(onEdge.normal(), -0.6, 0.8, 0);
    }

    @Test
    void anEntitysOwnColliderSlidesAlongWhatItRestsOnAndKeepsItsLayers() {
        bench.add(
                floor(),
                box("box", 0, 0.5).with(Collider.COLLIDES_WITH, List.of("0")),
                block("curtain", 2, 1, 1, 2).with(Collider.LAYERS, List.of("1")),
                block("wall", 5, 1, 1, 2));
        Hit hit = bench.queries()
                .sweepCollider("box", v(1, 0, 0), 9, QueryFilter.SOLIDS)
                .orElseThrow();
        assertThat(hit.entity()).isEqualTo("wall");
        assertThat(hit.distance()).isCloseTo(4, within(1e-4));
        assertThat(bench.queries()
                        .sweepCollider("box", DOWN, 1, QueryFilter.SOLIDS)
                        .orElseThrow()
                        .distance())
                .isCloseTo(0, within(1e-4));
    }

    @Test
    void queriesChangeNothing() {
        try (Bench twin = new Bench(backend)) {
            SwitchCases.addChaoticPile(bench);
            SwitchCases.addChaoticPile(twin);
            bench.run(2, () -> {
                assertThat(rayDown(0.5, 40, QueryFilter.SOLIDS)).isPresent();
                bench.simulation().contacts();
            });
            assertThat(bench.simulation().hash())
                    .isEqualTo(twin.run(2).simulation().hash());
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BOX", "SPHERE", "CAPSULE", "CYLINDER"})
    void aRayFromASolidsSurfaceHitsItGoingInAndNotGoingOut(ShapeKind shape) {
        double halfHeight = shape == ShapeKind.BOX || shape == ShapeKind.SPHERE ? 0.5 : 1;
        bench.add(at("solid", 0, -halfHeight).with(Collider.SHAPE, shape));
        Hit hit = bench.queries()
                .castRay(Ray.of(v(0, 0, 0), v(0, -1, 0), 5), QueryFilter.SOLIDS)
                .orElseThrow();
        assertThat(hit.distance()).isBetween(0.0, 1e-4);
        assertNear(hit.normal(), 0, 1, 0);
        assertThat(bench.queries().castRay(Ray.of(v(0, 0, 0), v(0, 1, 0), 5), QueryFilter.SOLIDS))
                .isEmpty();
    }
}
