package dev.ballast.formats.internal.rube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.formats.internal.exchange.Export;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

class RubeWriterTest {
    private static final GeometryFactory GEOMETRY = new GeometryFactory();
    private static final int STEPS = 20;

    @ParameterizedTest
    @ValueSource(strings = {"joints-2d", "playground-2d", "ragdolls-2d", "two-worlds"})
    void aSampleComesBackAsItWas(String sample) throws IOException {
        Path path = Worlds.root().resolve("scenes/" + sample + SceneFile.ENDING);
        Project project = ProjectFile.projectOf(path);
        Blueprint original = Blueprint.of(SceneFile.read(path, project.components()), project);
        Export export = Export.rube(original);

        Blueprint back = Worlds.plan(Worlds.text(export));
        List<BodyPlan> bodies = original.bodies().stream()
                .filter(body -> body.dimension() == Dimension.TWO_D)
                .toList();
        assertThat(back.bodies()).hasSameSizeAs(bodies);
        for (int i = 0; i < bodies.size(); i++) {
            assertThat(back.scene().entity(back.bodies().get(i).id()).displayName())
                    .isEqualTo(original.scene().entity(bodies.get(i).id()).displayName());
            checkBody(bodies.get(i), back.bodies().get(i));
        }
        assertThat(bodiesThatPass(back.bodies(), back)).isEqualTo(bodiesThatPass(bodies, original));
        List<JointPlan> joints = original.joints().stream()
                .filter(joint -> joint.dimension() == Dimension.TWO_D)
                .toList();
        assertThat(back.joints()).hasSameSizeAs(joints);
        Set<String> approximated = new HashSet<>();
        for (int i = 0; i < joints.size(); i++) {
            JointPlan joint = joints.get(i);
            if (joint.kind() == JointKind.SIX_DOF) {
                assertThat(export.notes()).anyMatch(note -> note.startsWith("Six-axis"));
                approximated.add(joint.body2());
            } else {
                checkJoint(joint, original, back.joints().get(i), back);
            }
        }
        Frame before = Worlds.run(original, "box2d", STEPS);
        Frame after = Worlds.run(back, "box2d", STEPS);
        try (PlainBox2d game = new PlainBox2d(Worlds.text(export), false)) {
            game.run(STEPS);
            for (int i = 0; i < bodies.size(); i++) {
                BodyPlan body = bodies.get(i);
                Vector3dc expected = before.poseOf(body).position();
                if (body.type() == BodyType.DYNAMIC) {
                    assertThat((double) game.body(i).getMass())
                            .isCloseTo(body.mass().mass(), withinPercentage(0.01));
                }
                if (!approximated.contains(body.id())) {
                    // A capsule lands a little differently as three shapes, and a game's Box2D gives polygons a skin of
                    // 1 cm.
                    double slack =
                            body.colliders().stream().anyMatch(collider -> collider.shape() instanceof Shape.Capsule)
                                            || sample.startsWith("ragdolls")
                                    ? 0.05
                                    : 0.01;
                    assertThat(Plane.of(after.poseOf(back.bodies().get(i)).position())
                                    .distance(Plane.of(expected)))
                            .as(body.id())
                            .isLessThan(slack);
                    assertThat(Plane.of(expected)
                                    .distance(
                                            game.body(i).getPosition().x,
                                            game.body(i).getPosition().y))
                            .as(body.id())
                            .isLessThan(slack + 0.03);
                }
            }
        }
    }

    @Test
    void scaleAndMirroringAreBakedAndMassDataIsExact() throws IOException {
        Entity hook = Entity.of("hook")
                .with(Space2d.COMPONENT)
                .with(Entity.SCALE, new Vector3d(-2, 3, 1))
                .with(RigidBody.MASS, 7.0)
                .with(RigidBody.CENTER_OF_MASS, new Vector3d(1, 1, 0))
                .with(Collider.SHAPE, ShapeKind.POLYGON)
                .with(
                        Collider.POINTS,
                        List.of(
                                new Vector3d(),
                                new Vector3d(2, 0, 0),
                                new Vector3d(0.5, 0.5, 0),
                                new Vector3d(0, 2, 0)));
        Entity egg = hook.withId("egg").without(Collider.POINTS).with(Collider.SHAPE, ShapeKind.SPHERE);
        Blueprint original = Blueprint.of(Scene.of(hook, egg), Project.defaults());
        String file = Worlds.text(Export.rube(original));
        Blueprint back = Worlds.plan(file);
        original.bodies().forEach(body -> checkBody(body, back.body(body.id()).orElseThrow()));
        try (PlainBox2d game = new PlainBox2d(file, true)) {
            assertThat(game.body(0).getLocalCenter().dst(-2, 3)).isLessThan(1e-5f);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,2 2 - -", "1 2 3 -", "2,3 2,3 - - 5 -"})
    void layersAndIgnoreListsKeepWhoTouchesWhom(String lists) throws IOException {
        Scene scene = Scene.of(
                ball("high").with(Collider.LAYERS, List.of("20")),
                ball("picky").with(Collider.COLLIDES_WITH, List.of("20")),
                ball("aloof").with(Collider.COLLIDES_WITH, List.of("0")));
        List<String> ignored = List.of(lists.split(" "));
        for (int i = 0; i < ignored.size(); i++) {
            scene = scene.add(ball("" + i)
                    .with(
                            Collider.IGNORE,
                            ignored.get(i).equals("-")
                                    ? List.of()
                                    : List.of(ignored.get(i).split(","))));
        }
        Blueprint original = Blueprint.of(scene, Project.defaults());
        assertThat(touching(Worlds.plan(Worlds.text(Export.rube(original))))).isEqualTo(touching(original));
    }

    @Test
    void a3dWorldIsNotedAndAloneIsRefused() {
        Scene solid = Scene.of(Entity.of("rock").with(Collider.COMPONENT));
        assertThatThrownBy(() -> Export.rube(Blueprint.of(solid, Project.defaults())))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("no 2D bodies");
        Export export = Export.rube(Blueprint.of(solid.add(ball("ball")), Project.defaults()));
        assertThat(export.notes()).containsExactly("The 3D world was left out. (\"rock\")");
        assertThat(export.contents()).isEqualTo("1 body, 1 collider and 0 joints");
    }

    @Test
    void anInertiaThatFloatsWouldLoseIsRaised() throws IOException {
        Export export = Export.rube(Blueprint.of(
                Scene.of(ball("far").with(Collider.RADIUS, 0.01).with(Collider.OFFSET, new Vector3d(100, 0, 0))),
                Project.defaults()));
        assertThat(export.notes()).singleElement().asString().contains("more inertia");
        assertThat(Worlds.plan(Worlds.text(export))
                        .bodies()
                        .get(0)
                        .mass()
                        .inertia()
                        .z())
                .isCloseTo(0.1, within(0.002));
    }

    private static Entity ball(String id) {
        return Entity.of(id).with(Space2d.COMPONENT).with(RigidBody.COMPONENT).with(Collider.SHAPE, ShapeKind.SPHERE);
    }

    private static List<String> touching(Blueprint blueprint) {
        List<ColliderPlan> all =
                blueprint.bodies().stream().map(body -> body.colliders().get(0)).toList();
        return all.stream()
                .flatMap(a -> all.stream()
                        .filter(b -> !a.id().equals(b.id()) && Worlds.touch(a, b))
                        .map(b -> a.id() + " " + b.id()))
                .toList();
    }

    private static void checkBody(BodyPlan body, BodyPlan back) {
        assertThat(back.type()).isEqualTo(body.type());
        Geometry shape = outlineOf(body);
        Geometry other = outlineOf(back);
        assertThat(OverlayNGRobust.overlay(
                                shape, other, org.locationtech.jts.operation.overlayng.OverlayNG.SYMDIFFERENCE)
                        .getArea())
                .as(body.id())
                .isLessThanOrEqualTo(0.003 * shape.getArea());
        if (body.type() == BodyType.DYNAMIC) {
            assertThat(back.mass().mass()).as(body.id()).isCloseTo(body.mass().mass(), withinPercentage(0.01));
            assertThat(back.mass().inertia().z())
                    .as(body.id())
                    .isCloseTo(body.mass().inertia().z(), withinPercentage(0.05));
            assertThat(back.mass()
                            .frame()
                            .position()
                            .distance(body.mass().frame().position()))
                    .isLessThan(2e-4);
        }
    }

    private static void checkJoint(JointPlan joint, Blueprint original, JointPlan other, Blueprint back) {
        assertThat(other.kind()).isEqualTo(joint.kind());
        assertThat(other.collideConnected()).isEqualTo(joint.collideConnected());
        assertThat(numbersOf(other, back)).as(joint.id()).containsExactly(numbersOf(joint, original), within(1e-3));
    }

    private static double[] numbersOf(JointPlan joint, Blueprint blueprint) {
        Pose first = joint.body1().map(blueprint::worldPose).orElse(Pose.IDENTITY);
        Pose second = blueprint.worldPose(joint.body2());
        Vector3dc from = first.mul(joint.frame1()).position();
        Vector3dc to = second.mul(joint.frame2()).position();
        JointAxis axis = joint.kind() == JointKind.REVOLUTE ? JointAxis.ANGULAR_Z : JointAxis.LINEAR_X;
        Limit limit = joint.kind() == JointKind.DISTANCE ? joint.distance() : joint.limit(axis);
        return new double[] {
            from.x(),
            from.y(),
            to.x(),
            to.y(),
            Math.max(-1e6, limit.min()),
            Math.min(1e6, limit.max()),
            joint.motor(axis).speed(),
            joint.motor(axis).stiffness(),
            joint.motor(axis).stiffness() > 0
                    ? joint.motor(axis).damping()
                    : joint.motor(axis).maxForce() + joint.friction(axis)
        };
    }

    /** Returns all that a body covers in the world, with its lines as thin strips. */
    private static Geometry outlineOf(BodyPlan body) {
        List<Geometry> parts = new ArrayList<>();
        for (ColliderPlan collider : body.colliders()) {
            Pose pose = body.pose().mul(collider.pose());
            Shape shape = collider.shape();
            if (shape instanceof Shape.Sphere sphere) {
                parts.add(line(pose, List.of(new Vector2d(), new Vector2d())).buffer(sphere.radius(), 32));
            } else if (shape instanceof Shape.Capsule capsule) {
                parts.add(line(
                                pose,
                                List.of(new Vector2d(0, -capsule.halfLength()), new Vector2d(0, capsule.halfLength())))
                        .buffer(capsule.radius(), 32));
            } else if (shape instanceof Shape.Box box) {
                double x = box.halfSize().x();
                double y = box.halfSize().y();
                parts.add(line(
                                pose,
                                List.of(
                                        new Vector2d(x, y),
                                        new Vector2d(-x, y),
                                        new Vector2d(x, -y),
                                        new Vector2d(-x, -y)))
                        .convexHull());
            } else if (shape instanceof Shape.Polygon polygon) {
                polygon.pieces().forEach(piece -> parts.add(line(pose, piece).convexHull()));
            } else if (shape instanceof Shape.Chain chain) {
                parts.add(line(
                                pose,
                                Stream.concat(
                                                chain.points().stream(),
                                                chain.points().stream().limit(chain.loop() ? 1 : 0))
                                        .toList())
                        .buffer(0.01));
            }
        }
        return OverlayNGRobust.union(parts, GEOMETRY);
    }

    private static Geometry line(Pose pose, List<Vector2dc> points) {
        return GEOMETRY.createLineString(points.stream()
                .map(point -> Plane.at(pose, point.x(), point.y()))
                .map(point -> new Coordinate(point.x(), point.y()))
                .toArray(Coordinate[]::new));
    }

    /** Returns the pairs of bodies, by their indices, that a joint or their colliders keep from touching. */
    private static Set<List<Integer>> bodiesThatPass(List<BodyPlan> bodies, Blueprint blueprint) {
        Set<Set<String>> joined = blueprint.joints().stream()
                .filter(joint -> !joint.collideConnected())
                .map(joint -> Set.of(joint.body1().orElse(""), joint.body2()))
                .collect(Collectors.toSet());
        Set<List<Integer>> pairs = new HashSet<>();
        for (int i = 0; i < bodies.size(); i++) {
            for (int j = 0; j < i; j++) {
                BodyPlan a = bodies.get(i);
                BodyPlan b = bodies.get(j);
                if (joined.contains(Set.of(a.id(), b.id()))
                        || a.colliders().stream()
                                .noneMatch(one -> b.colliders().stream()
                                        .anyMatch(other -> Worlds.touch(one, other)
                                                && !one.ignored().contains(b.id())
                                                && !other.ignored().contains(a.id())))) {
                    pairs.add(List.of(i, j));
                }
            }
        }
        return pairs;
    }

    @Test
    void aVeryThinBoxKeepsItsCornersInBox2d() throws IOException {
        Export export = Export.rube(Blueprint.of(
                Scene.of(ball("sheet")
                        .with(Collider.SHAPE, ShapeKind.BOX)
                        .with(Collider.SIZE, new Vector3d(1, 0.001, 1))),
                Project.defaults()));
        assertThat(export.notes()).singleElement().asString().contains("6 mm");
        try (PlainBox2d game = new PlainBox2d(Worlds.text(export), false)) {
            assertThat(game.body(0).getMass()).isCloseTo(1, within(1e-4f));
        }
    }
}
