package dev.ballast.blueprint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Shape;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlatShapesTest {
    private static final Entity BODY = Entity.of("body").with(Space2d.COMPONENT).with(RigidBody.DENSITY, 1.0);

    private static Blueprint plan(Entity entity) {
        return Blueprint.of(Scene.of(entity), Project.defaults());
    }

    private static BodyPlan body(Entity entity) {
        return plan(entity).body("body").orElseThrow();
    }

    private static Entity polygon(List<Vector3dc> points) {
        return BODY.with(Collider.SHAPE, ShapeKind.POLYGON).with(Collider.POINTS, points);
    }

    @Test
    void aRectangleNeedsNoDepthAndACylinderIsOne() {
        for (Entity entity : List.of(
                BODY.with(Collider.SIZE, new Vector3d(1, 2, 0)), BODY.with(Collider.SHAPE, ShapeKind.CYLINDER))) {
            assertThat(body(entity).mass().mass()).isCloseTo(2, within(1e-12));
            assertThat(body(entity).mass().inertia().z()).isCloseTo(2 * (1 + 4) / 12.0, within(1e-12));
        }
    }

    @Test
    void aCapsuleWeighsAndTurnsAsThePolygonThatItBecomesWhenStretchedATrifle() {
        Entity capsule = BODY.with(Collider.SHAPE, ShapeKind.CAPSULE);
        BodyPlan stretched = body(capsule.with(Entity.SCALE, new Vector3d(1, 1.0001, 1)));
        assertThat(stretched.colliders().get(0).shape()).isInstanceOf(Shape.Polygon.class);
        assertThat(body(capsule).mass().mass()).isCloseTo(1 + Math.PI / 4, within(1e-12));
        assertThat(stretched.mass().inertia().z())
                .isCloseTo(body(capsule).mass().inertia().z(), withinPercentage(1));
    }

    @Test
    void anyOutlineSplitsIntoSmallConvexPiecesOfTheSameArea() {
        Random random = new Random(5);
        for (int round = 0; round < 200; round++) {
            int corners = random.nextInt(3, 40);
            double turn = (random.nextBoolean() ? 2 : -2) * Math.PI / corners;
            List<Vector3dc> star = IntStream.range(0, corners)
                    .<Vector3dc>mapToObj(i -> new Vector3d(random.nextDouble(0.5, 3), 0, 0).rotateZ(i * turn))
                    .toList();
            double area = Math.abs(IntStream.range(0, corners)
                            .mapToDouble(i -> star.get(i).cross(star.get((i + 1) % corners), new Vector3d()).z)
                            .sum()
                    / 2);
            BodyPlan body = body(polygon(star));
            assertThat(body.mass().mass()).isCloseTo(area, withinPercentage(0.1));
            for (List<Vector2dc> piece :
                    ((Shape.Polygon) body.colliders().get(0).shape()).pieces()) {
                assertThat(piece).hasSizeBetween(3, Shape.Polygon.MAX_PIECE_CORNERS);
                assertThat(IntStream.range(0, piece.size())
                                .mapToDouble(i -> turnAt(piece, i))
                                .min()
                                .orElseThrow())
                        .isPositive();
            }
        }
    }

    private static double turnAt(List<Vector2dc> corners, int i) {
        Vector2d in = corners.get((i + 1) % corners.size()).sub(corners.get(i), new Vector2d());
        Vector2d out = corners.get((i + 2) % corners.size()).sub(corners.get((i + 1) % corners.size()), new Vector2d());
        return in.x * out.y - in.y * out.x;
    }

    @ParameterizedTest
    @CsvSource({
        "polygon, 0 0 1 1 1 0 0 1, crosses itself",
        "polygon, 0 0 1 1 2 2, no area",
        "polygon, 0 0 1 1, three points",
        "chain, 0 0 1 1, dynamic body"
    })
    void anOutlineThatNoEngineCanTakeIsAnError(String shape, String numbers, String message) {
        double[] xy = Stream.of(numbers.split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        List<Vector3dc> points = IntStream.range(0, xy.length / 2)
                .<Vector3dc>mapToObj(i -> new Vector3d(xy[2 * i], xy[2 * i + 1], 0))
                .toList();
        Blueprint blueprint = plan(polygon(points).withData("collider", "shape", shape));
        assertThat(blueprint.problemsOf("body"))
                .singleElement()
                .matches(problem -> problem.isError() && problem.message().contains(message));
        assertThat(blueprint.body("body").orElseThrow().colliders()).isEmpty();
    }
}
