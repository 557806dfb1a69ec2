package dev.ballast.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.Backends;
import dev.ballast.component.Collider;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.Shape;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.Random;
import org.joml.Intersectiond;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The runtime's own queries, with no engine, against closed forms on seeded random scenes. */
class GeometryTest {
    private final Random random = new Random(11);

    private static Simulation start(Scene scene) {
        return Simulation.start(scene, Project.defaults().withBackends(Backends.of()));
    }

    private Vector3d point(double reach, Dimension dimension) {
        return new Vector3d(
                        random.nextDouble(-1, 1),
                        random.nextDouble(-1, 1),
                        dimension == Dimension.TWO_D ? 0 : random.nextDouble(-1, 1))
                .mul(reach);
    }

    private Scene boxes(Dimension dimension) {
        Scene scene =
                Scene.of(dimension == Dimension.TWO_D ? Entity.of("root").with(Space2d.COMPONENT) : Entity.of("root"));
        for (int i = 0; i < 80; i++) {
            Vector3d turn =
                    dimension == Dimension.TWO_D ? new Vector3d(0, 0, random.nextDouble(3)) : point(2, dimension);
            scene = scene.add(
                    Entity.of("box" + i)
                            .with(Entity.POSITION, point(12, dimension))
                            .with(Entity.ROTATION, Rotations.fromVector(turn))
                            .with(
                                    Collider.SIZE,
                                    point(3, Dimension.THREE_D).absolute().add(0.01, 0.01, 0.01)),
                    "root");
        }
        return scene;
    }

    private static double distanceToBox(Scene scene, String id, Vector3dc point) {
        Vector3d outside = scene.worldPose(id)
                .transformInverse(point)
                .absolute()
                .fma(-0.5, scene.entity(id).get(Collider.SIZE));
        return outside.max(new Vector3d()).length();
    }

    private static double rayToBox(Scene scene, String id, Ray ray) {
        Pose pose = scene.worldPose(id);
        Vector3d origin = pose.transformInverse(ray.origin());
        Vector3d direction = pose.inverse().rotate(ray.direction());
        Vector3d half = scene.entity(id).get(Collider.SIZE).mul(0.5, new Vector3d());
        Vector2d range = new Vector2d();
        boolean hit = Intersectiond.intersectRayAab(origin, direction, half.negate(new Vector3d()), half, range);
        return hit && range.x > 0 ? range.x : Double.POSITIVE_INFINITY;
    }

    @ParameterizedTest
    @EnumSource
    void aRayHitsTheNearestBoxThatItDoesNotStartIn(Dimension dimension) {
        Scene scene = boxes(dimension);
        try (Simulation simulation = start(scene)) {
            int hits = 0;
            for (int i = 0; i < 400; i++) {
                Ray ray = Ray.of(point(12, dimension), point(1, dimension), 100);
                double expected = scene.children("root").stream()
                        .mapToDouble(id -> rayToBox(scene, id, ray))
                        .min()
                        .orElseThrow();
                double found = simulation
                        .queries(dimension)
                        .castRay(ray, QueryFilter.SOLIDS)
                        .map(Hit::distance)
                        .orElse(Double.POSITIVE_INFINITY);
                assertThat(Math.min(found, 100)).isCloseTo(Math.min(expected, 100), within(1e-5));
                hits += found < 100 ? 1 : 0;
            }
            assertThat(hits).isGreaterThan(40);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aBallOverlapsTheBoxesWithinItsRadiusAndSweepsUntilOneIs(Dimension dimension) {
        Scene scene = boxes(dimension);
        try (Simulation simulation = start(scene)) {
            Queries queries = simulation.queries(dimension);
            for (int i = 0; i < 400; i++) {
                Vector3d centre = point(12, dimension);
                double radius = random.nextDouble(0.1, 2);
                assertThat(queries.overlap(
                                new Shape.Sphere(radius), Pose.of(centre, new Quaterniond()), QueryFilter.SOLIDS))
                        .containsExactlyInAnyOrderElementsOf(scene.children("root").stream()
                                .filter(id -> distanceToBox(scene, id, centre) < radius)
                                .toList());
                Ray ray = Ray.of(centre, point(1, dimension), 50);
                queries.sweep(new Shape.Sphere(radius), new Quaterniond(), ray, QueryFilter.SOLIDS)
                        .ifPresent(hit -> {
                            Vector3d stop = new Vector3d(centre).fma(hit.distance(), ray.direction());
                            assertThat(distanceToBox(scene, hit.entity(), stop)).isCloseTo(radius, within(1e-5));
                            assertThat(new Vector3d(hit.point())
                                            .fma(radius, hit.normal())
                                            .distance(stop))
                                    .isLessThan(1e-3);
                        });
            }
        }
    }

    @Test
    void startingInsideGivesTheShortestWayOut() {
        try (Simulation simulation = start(Scene.of(Entity.of("slab")
                .with(Collider.SIZE, new Vector3d(10, 2, 10))
                .with(Entity.ROTATION, Rotations.about(0, 0, 1, 0.3))))) {
            Ray ray = Ray.of(new Vector3d(0, 0.5, 1), new Vector3d(1, 0, 0), 1);
            Hit hit = simulation
                    .queries(Dimension.THREE_D)
                    .sweep(
                            new Shape.Cylinder(0.5, 0.2),
                            Rotations.fromAngles(1, 2, 3),
                            ray,
                            QueryFilter.SOLIDS.hittingInside())
                    .orElseThrow();
            assertThat(hit.distance()).isZero();
            assertThat(hit.normal().distance(-Math.sin(0.3), Math.cos(0.3), 0)).isLessThan(1e-4);
        }
    }

    @Test
    void badInputIsRefusedBeforeItReachesAnEngine() {
        Vector3d bad = new Vector3d(Double.NaN, 0, 0);
        assertThatThrownBy(() -> Ray.of(new Vector3d(), new Vector3d(), 1)).hasMessageContaining("direction");
        assertThatThrownBy(() -> Ray.of(bad, new Vector3d(1), 1)).hasMessageContaining("finite");
        assertThatThrownBy(() -> Command.impulse("crate", bad)).hasMessageContaining("finite");
        assertThatThrownBy(() -> Command.teleport("crate", Pose.of(new Vector3d(), new Quaterniond(0, 0, 0, 0))))
                .hasMessageContaining("quaternion");
    }
}
