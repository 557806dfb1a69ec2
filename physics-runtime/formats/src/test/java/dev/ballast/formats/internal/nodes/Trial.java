package dev.ballast.formats.internal.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.asset.Assets;
import dev.ballast.backend.BodyState;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.formats.internal.exchange.Import;
import dev.ballast.formats.internal.exchange.Importer;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.Shape;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Simulation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One of the small files in {@code src/test/resources/gltf}, imported and run. */
final class Trial implements AutoCloseable {
    static final double GRAVITY = 9.81;

    final Import imported;
    final Blueprint blueprint;
    final List<Event> events = new ArrayList<>();
    private @Nullable Simulation simulation;

    Trial(String name, String engine) throws IOException, InterruptedException {
        Assets assets = Assets.from(path -> new ByteArrayInputStream(bytesOf(path)));
        Project project = Project.defaults().withAssets(assets);
        imported = Importer.of(assets).read(name + ".gltf");
        blueprint = Blueprint.of(
                imported.scene(), project.withSettings(project.settings().with(PhysicsSettings.BACKEND_3D, engine)));
        assertThat(blueprint.problems()).isEmpty();
    }

    static byte[] bytesOf(String file) throws IOException {
        try (InputStream in = Trial.class.getResourceAsStream("/gltf/" + file)) {
            return Objects.requireNonNull(in, file).readAllBytes();
        }
    }

    Trial run(double seconds) {
        if (simulation == null) {
            simulation = Simulation.start(blueprint);
            simulation.onEvent(events::add);
        }
        for (long left = Math.round(60 * seconds); left > 0; left--) {
            simulation.step();
        }
        return this;
    }

    BodyState state(String id) {
        return Objects.requireNonNull(simulation).frame().body(id).orElseThrow();
    }

    Vector3dc at(String id) {
        return state(id).position();
    }

    /** Returns how a body has turned, as a rotation vector in degrees. */
    Vector3dc turn(String id) {
        return Rotations.toVector(state(id).pose().rotation()).mul(180 / Math.PI);
    }

    BodyPlan body(String id) {
        return blueprint.body(id).orElseThrow();
    }

    Shape shape(String id) {
        return body(id).colliders().get(0).shape();
    }

    Entity entity(String id) {
        return blueprint.scene().entity(id);
    }

    String notes() {
        return String.join("\n", imported.notes());
    }

    static void assertNear(Vector3dc actual, double x, double y, double z, double tolerance) {
        assertThat(actual.distance(x, y, z))
                .as("%s against (%s, %s, %s)", actual, x, y, z)
                .isLessThan(tolerance);
    }

    @Override
    public void close() {
        if (simulation != null) {
            simulation.close();
        }
    }
}
