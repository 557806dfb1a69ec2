package dev.ballast.contract.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.advice.internal.Checkup;
import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Simulation;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A scene on one engine, which can be checked, fixed and run. Its entities lie in that engine's world. */
final class Patient {
    private static final Backends INSTALLED = Backends.installed();

    final String engine;
    Project project;
    Scene scene;

    Patient(String engine) {
        this.engine = engine;
        Backend backend = INSTALLED.find(engine).orElseThrow();
        project = Project.defaults().withBackends(Backends.of(backend));
        scene = Scene.of(
                backend.manifest().dimension() == Dimension.TWO_D
                        ? Entity.of("root").with(Space2d.COMPONENT)
                        : Entity.of("root"));
    }

    static Stream<Patient> onEachEngine() {
        return Stream.of("jolt", "bullet", "box2d", "dyn4j").map(Patient::new);
    }

    static Vector3d v(double x, double y, double z) {
        return new Vector3d(x, y, z);
    }

    static Entity at(String id, double x, double y) {
        return Entity.of(id).with(Entity.POSITION, v(x, y, 0));
    }

    static Entity block(String id, double x, double y, double width, double height) {
        return at(id, x, y).with(Collider.SIZE, v(width, height, 20));
    }

    static Entity floor() {
        return block("floor", 0, -0.5, 40, 1);
    }

    static Entity box(String id, double x, double y) {
        return at(id, x, y).with(RigidBody.COMPONENT).with(Collider.COMPONENT);
    }

    static Entity ball(String id, double x, double y, double radius) {
        return box(id, x, y).with(Collider.SHAPE, ShapeKind.SPHERE).with(Collider.RADIUS, radius);
    }

    static Entity joint(String id, JointKind kind, double x, double y, String body1, String body2) {
        Entity joint = at(id, x, y).with(Joint.KIND, kind).with(Joint.BODY2, body2);
        return body1.isEmpty() ? joint : joint.with(Joint.BODY1, body1);
    }

    Patient add(Entity... entities) {
        return addBelow("root", entities);
    }

    Patient addBelow(String parent, Entity... entities) {
        for (Entity entity : entities) {
            scene = scene.add(entity, parent);
        }
        return this;
    }

    <T> Patient set(String id, Property<T> key, T value) {
        scene = scene.update(id, entity -> entity.with(key, value));
        return this;
    }

    <T> Patient setting(Property<T> key, T value) {
        project = project.withSettings(project.settings().with(key, value));
        return this;
    }

    Patient withoutGravity() {
        return setting(PhysicsSettings.GRAVITY, v(0, 0, 0));
    }

    Blueprint blueprint() {
        return Blueprint.of(scene, project);
    }

    List<Problem> problems() {
        return Checkup.of(blueprint()).problems();
    }

    Problem onlyProblem(String entity, String... words) {
        List<Problem> problems = problems();
        assertThat(problems).hasSize(1);
        assertThat(problems.get(0).entity()).contains(entity);
        assertThat(problems.get(0).message()).contains(words);
        return problems.get(0);
    }

    void apply(Fix fix) {
        scene = scene.apply(fix.changes(scene));
    }

    /** Applies a problem's fix, which must leave the scene with none. */
    void cure(Problem problem, String label) {
        apply(problem.fixes().stream()
                .filter(fix -> fix.label().startsWith(label))
                .findFirst()
                .orElseThrow());
        assertThat(problems()).isEmpty();
    }

    <T> T after(int steps, Function<Simulation, T> reading) {
        try (Simulation simulation = Simulation.start(scene, project)) {
            IntStream.range(0, steps).forEach(step -> simulation.step());
            return reading.apply(simulation);
        }
    }

    Vector3dc positionAfter(int steps, String id) {
        return after(steps, simulation -> simulation.frame().worldPose(id).position());
    }

    /** Returns how far the engine moves a body from where it was placed. */
    double drift(int steps, String id) {
        return positionAfter(steps, id).distance(blueprint().worldPose(id).position());
    }

    @Override
    public String toString() {
        return engine;
    }
}
