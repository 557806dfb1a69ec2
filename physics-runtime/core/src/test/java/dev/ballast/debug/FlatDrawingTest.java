package dev.ballast.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.SixDof;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class FlatDrawingTest {
    private static final Entity BODY =
            Entity.of("body").with(Space2d.COMPONENT).with(RigidBody.COMPONENT).with(Collider.COMPONENT);
    private static final Entity JOINT = Entity.of("joint").with(Joint.BODY2, "body");
    private static final Entity CORNER = BODY.with(Collider.SHAPE, ShapeKind.POLYGON)
            .withData(
                    "collider",
                    "points",
                    List.of(List.of(0, 0), List.of(3, 0), List.of(3, 1), List.of(1, 1), List.of(1, 3), List.of(0, 3)));

    @Test
    void aSlabHoldsItsShapesAreaTimesItsDepth() {
        Map<Entity, Double> areas = Map.of(
                BODY,
                1.0,
                CORNER,
                5.0,
                BODY.with(Collider.SHAPE, ShapeKind.SPHERE),
                Math.PI / 4,
                BODY.with(Collider.SHAPE, ShapeKind.CAPSULE),
                Math.PI / 4 + 1);

        areas.forEach((entity, area) -> {
            Slab slab = Slab.of(Blueprint.of(Scene.of(entity), Project.defaults())
                    .bodies()
                    .get(0)
                    .colliders()
                    .get(0)
                    .shape());
            assertThat(volume(slab.surface(96))).isCloseTo(area * slab.bounds().size().z, withinPercentage(0.1));
        });
    }

    @Test
    void aPolygonShowsItsOutlineAndFaintlyItsSeams() {
        List<Drawing.Line> lines = Drawing.of(new ColliderLayer(), 0.01, CORNER).lines();

        assertThat(lines.stream()
                        .filter(line -> line.style().opacity() == 1)
                        .mapToDouble(Drawing.Line::length)
                        .sum())
                .isCloseTo(12, within(1e-9));
        assertThat(lines).anyMatch(line -> line.style().opacity() < 0.5);
    }

    @Test
    void aCirclesSpokeTurnsWithIt() {
        Entity wheel = BODY.with(Collider.SHAPE, ShapeKind.SPHERE)
                .with(Entity.ROTATION, Rotations.about(0, 0, 1, Math.PI / 2));

        assertThat(Drawing.of(new ColliderLayer(), 0.01, wheel).lines())
                .filteredOn(line -> Math.hypot(line.from().x(), line.from().y()) < 1e-9)
                .singleElement()
                .satisfies(spoke -> assertThat(spoke.to().y()).isCloseTo(0.5, within(1e-9)));
    }

    @Test
    void aHingesArcTurnsAboutZ() {
        Entity hinge = JOINT.with(Joint.KIND, JointKind.REVOLUTE).withData("joint", "limits", List.of(-30, 60));

        var degrees = limitsOf(BODY.with(Entity.POSITION, new Vector3d(1, 0, 0)), hinge).points().stream()
                .filter(point -> point.length() > 0.1)
                .mapToDouble(point -> Math.toDegrees(Math.atan2(point.y(), point.x())))
                .summaryStatistics();

        assertThat(degrees.getMin()).isCloseTo(-30, within(1e-6));
        assertThat(degrees.getMax()).isCloseTo(60, within(1e-6));
    }

    @Test
    void twoLimitedAxesMakeARectangleAndIn3dThreeMakeABox() {
        Entity pen = JOINT.with(Joint.KIND, JointKind.SIX_DOF)
                .with(SixDof.LINEAR_X, new Interval(-1, 2))
                .with(SixDof.LINEAR_Y, new Interval(0, 1));

        assertThat(limitsOf(BODY, pen).lines()).extracting(Drawing.Line::length).containsExactly(3.0, 3.0, 1.0, 1.0);
        assertThat(limitsOf(BODY.withoutComponent("space2d"), pen.with(SixDof.LINEAR_Z, new Interval(0, 2)))
                        .lines())
                .hasSize(12);
    }

    private static Drawing limitsOf(Entity body, Entity joint) {
        return Drawing.of(new JointLayer(), 0.01, body, joint).only("Limit");
    }

    private static double volume(TriangleMesh surface) {
        return IntStream.range(0, surface.triangleCount())
                .mapToDouble(i -> surface.corner(i, 0, new Vector3d())
                                .dot(surface.corner(i, 1, new Vector3d()).cross(surface.corner(i, 2, new Vector3d())))
                        / 6)
                .sum();
    }
}
