package dev.ballast.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.asset.Assets;
import dev.ballast.asset.MeshReader;
import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.Backends;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.Capability;
import dev.ballast.backend.World;
import dev.ballast.backend.WorldSettings;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.JointState;
import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Contact;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Queries;
import dev.ballast.simulation.Simulation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assumptions;

/** Builds a scene in one backend's dimension, runs it, and reads the results. The first reading starts it. */
final class Bench implements AutoCloseable {
    /** Every entity lies below this one, which puts it in the backend's world. */
    static final String ROOT = "root";

    private final Backend backend;
    private final Backend twin;
    private final Map<String, TriangleMesh> meshes = new HashMap<>();
    private final List<Event> events = new ArrayList<>();
    private PhysicsSettings settings = PhysicsSettings.DEFAULTS;
    private Scene scene;
    private boolean problemsExpected;
    private @Nullable Simulation simulation;

    Bench(Backend backend) {
        this.backend = backend;
        twin = new Twin(backend, backend.capabilities());
        scene = Scene.of(is2d() ? Entity.of(ROOT).with(Space2d.COMPONENT) : Entity.of(ROOT));
        settings = settings.with(
                PhysicsSettings.backend(backend.manifest().dimension()),
                backend.manifest().id());
    }

    boolean is2d() {
        return backend.manifest().dimension() == Dimension.TWO_D;
    }

    void onlyIn(Dimension dimension) {
        Assumptions.assumeTrue(
                backend.manifest().dimension() == dimension, "This has a meaning only in " + dimension.label() + ".");
    }

    Bench add(Entity... entities) {
        return addBelow(ROOT, entities);
    }

    Bench addBelow(String parent, Entity... entities) {
        return edit(old -> {
            Scene grown = old;
            for (Entity entity : entities) {
                grown = grown.add(entity, parent);
            }
            return grown;
        });
    }

    Bench remove(String id) {
        return edit(old -> old.remove(id));
    }

    <T> Bench set(String id, Property<T> property, T value) {
        return edit(old -> old.update(id, entity -> entity.with(property, value)));
    }

    /** Edits the scene, live once it runs. */
    Bench edit(UnaryOperator<Scene> edit) {
        Scene edited = edit.apply(scene);
        if (simulation != null) {
            simulation.submit(Input.edit(scene.changesTo(edited)));
        }
        scene = edited;
        if (simulation != null) {
            checkProblems(simulation);
        }
        return this;
    }

    <T> Bench setting(Property<T> property, T value) {
        settings = settings.with(property, value);
        if (simulation != null) {
            simulation.submit(Input.settings(settings));
        }
        return this;
    }

    Bench withoutGravity() {
        return setting(PhysicsSettings.GRAVITY, new Vector3d());
    }

    Bench expectingProblems() {
        problemsExpected = true;
        return this;
    }

    /** Returns an entity with a mesh collider, whose triangles become an asset. */
    Entity withMesh(Entity entity, TriangleMesh mesh) {
        meshes.put(entity.id() + ".mesh", mesh);
        return entity.with(Collider.SHAPE, ShapeKind.MESH).with(Collider.MESH, entity.id() + ".mesh");
    }

    /** Returns level ground at y = 0, made of pieces of a metre. */
    Entity piecewiseGround(String id, int metres) {
        if (!is2d()) {
            return withMesh(Entity.of(id), Parts.ground(metres));
        }
        List<Vector3dc> points = IntStream.rangeClosed(0, metres)
                .<Vector3dc>mapToObj(x -> new Vector3d(x - metres / 2.0, 0, 0))
                .toList();
        return Entity.of(id).with(Collider.SHAPE, ShapeKind.CHAIN).with(Collider.POINTS, points);
    }

    Scene scene() {
        return scene;
    }

    Project project() {
        MeshReader reader = new MeshReader() {
            @Override
            public List<String> extensions() {
                return List.of("mesh");
            }

            @Override
            public TriangleMesh read(InputStream in) throws IOException {
                String path = new String(in.readAllBytes(), StandardCharsets.UTF_8);
                return Optional.ofNullable(meshes.get(path)).orElseThrow(() -> new NoSuchFileException(path));
            }
        };
        Assets assets =
                Assets.from(path -> new ByteArrayInputStream(path.getBytes(StandardCharsets.UTF_8)), List.of(reader));
        return Project.defaults().withSettings(settings).withAssets(assets).withBackends(Backends.of(backend, twin));
    }

    Simulation simulation() {
        if (simulation == null) {
            simulation = Simulation.start(scene, project());
            simulation.onEvent(events::add);
            checkProblems(simulation);
        }
        return simulation;
    }

    Bench steps(int count) {
        for (int i = 0; i < count; i++) {
            simulation().step();
        }
        return this;
    }

    Bench run(double seconds) {
        return run(seconds, () -> {});
    }

    Bench run(double seconds, Runnable afterEachStep) {
        for (long left = Math.round(seconds / simulation().stepSeconds()); left > 0; left--) {
            simulation().step();
            afterEachStep.run();
        }
        return this;
    }

    /** Returns the greatest value that something takes during a run. */
    double peak(double seconds, DoubleSupplier value) {
        double[] peak = {Double.NEGATIVE_INFINITY};
        run(seconds, () -> peak[0] = Math.max(peak[0], value.getAsDouble()));
        return peak[0];
    }

    Bench runUntilAsleep(String id) {
        for (int i = 0; i < 900 && !state(id).isSleeping(); i++) {
            steps(1);
        }
        assertThat(state(id).isSleeping()).as("%s is asleep within 15 s", id).isTrue();
        return this;
    }

    /** Switches to a fresh world of the same engine under another id, as a switch to any other backend would. */
    Bench switchBackend() {
        BackendManifest running =
                frame().backend(backend.manifest().dimension()).orElseThrow();
        String next = (running.id().equals(twin.manifest().id()) ? backend : twin)
                .manifest()
                .id();
        simulation().submit(Input.backend(next));
        assertThat(frame().backend(backend.manifest().dimension()).orElseThrow().id())
                .isEqualTo(next);
        return this;
    }

    Bench push(Command command) {
        simulation().push(command);
        return this;
    }

    Queries queries() {
        return simulation().queries(backend.manifest().dimension());
    }

    Frame frame() {
        return simulation().frame();
    }

    BodyState state(String id) {
        return frame().body(id).orElseThrow();
    }

    Vector3dc position(String id) {
        return frame().worldPose(id).position();
    }

    Vector3dc velocity(String id) {
        return state(id).linearVelocity();
    }

    double degreesAboutZ(String id) {
        return Math.toDegrees(Rotations.twistAboutZ(frame().worldPose(id).rotation()));
    }

    double mass(String id) {
        return frame().blueprint().body(id).orElseThrow().mass().mass();
    }

    JointState joint(String id) {
        return frame().joint(id).orElseThrow();
    }

    double jointDegrees(String id) {
        return Math.toDegrees(joint(id).position());
    }

    List<Contact> contacts(String id) {
        needsContacts();
        return simulation().contacts(id);
    }

    /** Returns the events so far that are not about sleep. */
    List<Event> pairEvents() {
        needsContacts();
        return events.stream().filter(event -> event.b().isPresent()).toList();
    }

    /** Returns the same as text, such as "collisionStarted box floor". */
    List<String> pairLog() {
        return pairEvents().stream()
                .map(event ->
                        event.type().key() + " " + event.a() + " " + event.b().orElseThrow())
                .toList();
    }

    List<Event> events(Event.Type type) {
        return events.stream().filter(event -> event.type() == type).toList();
    }

    Bench forgetEvents() {
        events.clear();
        return this;
    }

    private void needsContacts() {
        if (!backend.capabilities().contains(Capability.CONTACTS)) {
            assertThat(simulation().problems())
                    .anyMatch(problem -> problem.message().contains(Capability.CONTACTS.label()));
            Assumptions.abort("The backend reports no contacts, and the user is told.");
        }
    }

    /** Fails on a mistake in the case or an engine that does not start; skips where the user is told of a lack. */
    private void checkProblems(Simulation running) {

        Blueprint blueprint = running.frame().blueprint();
        Backend ableInAll =
                new Twin(backend, Set.copyOf(Capability.of(backend.manifest().dimension())));
        List<Problem> mistakes = blueprint.problems(dimension -> Optional.of(ableInAll));
        List<Problem> lacks = blueprint.problems().stream()
                .filter(problem -> !mistakes.contains(problem))
                .toList();
        if (!problemsExpected) {
            assertThat(mistakes).as("mistakes in the case's scene").isEmpty();
            assertThat(running.problems()).as("problems in running it").hasSameSizeAs(lacks);
        }
        lacks.stream()
                .filter(problem -> problem.entity().isPresent())
                .findFirst()
                .ifPresent(problem -> Assumptions.abort(problem.toString()));
    }

    @Override
    public void close() {
        if (simulation != null) {
            simulation.close();
        }
    }

    private record Twin(Backend original, Set<Capability> capabilities) implements Backend {
        @Override
        public BackendManifest manifest() {
            BackendManifest real = original.manifest();
            return BackendManifest.of(
                    "dev.ballast.twin", real.displayName(), real.version(), real.dimension(), real.apiVersion());
        }

        @Override
        public World createWorld(WorldSettings worldSettings) {
            return original.createWorld(worldSettings);
        }
    }
}
