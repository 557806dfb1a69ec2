package dev.ballast.blueprint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.Backends;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.Shape;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BlueprintTest {
    private static final Entity CRATE =
            Entity.of("crate").with(RigidBody.COMPONENT).with(Collider.COMPONENT);

    private static Blueprint plan(Scene scene) {
        return Blueprint.of(scene, Project.defaults());
    }

    private static ColliderPlan colliderOf(Scene scene, String id) {
        return plan(scene).bodyOf(id).orElseThrow().colliders().get(0);
    }

    @Test
    void aColliderBelongsToTheNearestBodyAboveItOrIsScenery() {
        Blueprint blueprint = plan(Scene.of(CRATE, Entity.of("wall").with(Collider.COMPONENT))
                .add(Entity.of("group"), "crate")
                .add(Entity.of("handle").with(Collider.COMPONENT), "group")
                .add(CRATE.withId("lid"), "group"));
        assertThat(blueprint.bodies()).extracting(BodyPlan::id).containsExactly("crate", "lid", "wall");
        assertThat(blueprint.body("crate").orElseThrow().colliders())
                .extracting(ColliderPlan::id)
                .containsExactly("crate", "handle");
        assertThat(blueprint.body("wall").orElseThrow().type()).isEqualTo(BodyType.STATIC);
    }

    @Test
    void aTurnedBoxUnderAMirrorStaysAnExactBox() {
        Scene scene = Scene.of(Entity.of("mirror").with(Entity.SCALE, new Vector3d(-1, 1, 1)))
                .add(
                        CRATE.with(Collider.SIZE, new Vector3d(4, 1, 1))
                                .with(Entity.ROTATION, Rotations.about(0, 0, 1, Math.PI / 6)),
                        "mirror");
        ColliderPlan collider = colliderOf(scene, "crate");
        Vector3d length = scene.worldPose("crate").mul(collider.pose()).rotate(new Vector3d(1, 0, 0));
        assertThat(collider.shape()).isEqualTo(new Shape.Box(new Vector3d(2, 0.5, 0.5)));
        assertThat(Math.abs(length.dot(-Math.sqrt(0.75), 0.5, 0))).isCloseTo(1, within(1e-9));
    }

    @Test
    void aShearedBoxBecomesAHullOfTheSameVolume() {
        Scene scene = Scene.of(Entity.of("stretch").with(Entity.SCALE, new Vector3d(3, 1, 1)))
                .add(
                        CRATE.with(RigidBody.DENSITY, 1.0).with(Entity.ROTATION, Rotations.about(0, 0, 1, Math.PI / 4)),
                        "stretch");
        assertThat(colliderOf(scene, "crate").shape()).isInstanceOf(Shape.Hull.class);
        assertThat(plan(scene).body("crate").orElseThrow().mass().mass()).isCloseTo(3, within(1e-5));
    }

    @Test
    void aHullOfManyPointsKeepsItsSizeWithFewer() {
        Random random = new Random(3);
        List<Vector3dc> points = Stream.<Vector3dc>generate(() ->
                        new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalize())
                .limit(3000)
                .toList();
        Shape.Hull hull = (Shape.Hull) colliderOf(
                        Scene.of(CRATE.with(Collider.SHAPE, ShapeKind.HULL).with(Collider.POINTS, points)), "crate")
                .shape();
        assertThat(hull.surface().vertexCount()).isBetween(200, Shape.Hull.MAX_VERTICES);
        assertThat(Solid.of(hull).volume()).isCloseTo(4 * Math.PI / 3, withinPercentage(4));
    }

    @Test
    void anUpdateSharesWhatItDidNotChange() {
        Entity egg =
                CRATE.withId("egg").with(Collider.SHAPE, ShapeKind.SPHERE).with(Entity.SCALE, new Vector3d(1, 1.3, 1));
        Blueprint before = plan(Scene.of(CRATE, egg));
        Blueprint after = before.update(before.authored()
                .update("egg", entity -> entity.with(Entity.ROTATION, Rotations.fromAngles(1, 2, 3))));
        assertThat(after.bodiesDifferingFrom(before)).containsExactly("egg");
        assertThat(after.body("egg").orElseThrow().colliders())
                .isEqualTo(before.body("egg").orElseThrow().colliders());
    }

    static Stream<List<Object>> mistakes() {
        Entity wrong = CRATE.withId("wrong");
        Entity joint = Entity.of("wrong").with(Joint.KIND, JointKind.REVOLUTE);
        return Stream.of(
                List.of(wrong.with(Collider.SHAPE, ShapeKind.SPHERE).with(Collider.RADIUS, -1.0), "radius"),
                List.of(wrong.with(Entity.SCALE, new Vector3d(1, 0, 1)), "thinner than a millimetre"),
                List.of(wrong.with(Collider.SHAPE, ShapeKind.MESH).with(Collider.MESH, "gone.obj"), "gone.obj"),
                List.of(wrong.with(Collider.SHAPE, ShapeKind.HULL), "four points"),
                List.of(wrong.with(RigidBody.MASS, 0.0), "mass"),
                List.of(wrong.withData(Entity.OWN, "parent", "gone"), "parent"),
                List.of(wrong.withData(Entity.OWN, "position", "here"), "position"),
                List.of(joint.with(Joint.BODY2, "nobody"), "\"nobody\", which is not in the scene"),
                List.of(joint.with(Joint.BODY1, "crate").with(Joint.BODY2, "crate"), "same body"),
                List.of(joint.with(Joint.BODY2, "crate").with(Joint.AXIS, new Vector3d()), "axis"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeIsAnErrorOnItsEntityAndOnlyThatPartStaysOut(List<Object> mistake) {
        Blueprint blueprint = plan(Scene.of(CRATE, (Entity) mistake.get(0)));
        assertThat(blueprint.problemsOf("wrong"))
                .anyMatch(problem -> problem.isError() && problem.message().contains((String) mistake.get(1)));
        assertThat(blueprint.problemsOf("crate")).isEmpty();
        assertThat(blueprint.joints()).isEmpty();
        assertThat(blueprint.bodies().stream().flatMap(body -> body.colliders().stream()))
                .extracting(ColliderPlan::id)
                .containsExactly("crate");
    }

    @Test
    void withNoBackendTheSceneIsStillPlannedAndSaysSo() {
        Blueprint blueprint = Blueprint.of(Scene.of(CRATE), Project.defaults().withBackends(Backends.of()));
        assertThat(blueprint.bodies()).hasSize(1);
        assertThat(blueprint.problems())
                .singleElement()
                .matches(problem -> problem.message().startsWith("No 3D engine is installed"));
    }

    @Test
    void aComponentBesideTheTransformIsToldWhereItBelongs() {
        assertThat(plan(Scene.of(Entity.of("e").withData(Entity.OWN, "rigidBody", Map.of())))
                        .problemsOf("e"))
                .singleElement()
                .matches(problem -> problem.message().contains("belongs inside \"components\""));
    }

    @Test
    void ignoringNobodyIsAWarningUntilTheyExist() {
        Blueprint alone = plan(Scene.of(CRATE.with(Collider.IGNORE, List.of("wall"))));
        assertThat(alone.problemsOf("crate"))
                .singleElement()
                .matches(problem -> !problem.isError() && problem.message().contains("\"wall\""));
        assertThat(alone.update(alone.authored().add(Entity.of("wall").with(Collider.COMPONENT)))
                        .problemsOf("crate"))
                .isEmpty();
    }

    @Test
    void anEntryToIgnoreThatIsStillEmptyIsNoProblem() {
        assertThat(plan(Scene.of(CRATE.with(Collider.IGNORE, List.of("")))).problemsOf("crate"))
                .isEmpty();
    }

    @Test
    void anUnknownLayerIsAnErrorUntilTheProjectNamesIt() {
        Blueprint unnamed = plan(Scene.of(CRATE.with(Collider.LAYERS, List.of("debris"))));
        assertThat(unnamed.problemsOf("crate"))
                .singleElement()
                .matches(problem -> problem.isError() && problem.message().contains("no layer \"debris\""));
        Blueprint named = unnamed.withProject(unnamed.project()
                .withSettings(PhysicsSettings.DEFAULTS.with(PhysicsSettings.LAYERS, List.of("default", "", "Debris"))));
        assertThat(named.body("crate").orElseThrow().colliders().get(0).layers())
                .isEqualTo(0b100);
    }
}
