package dev.ballast.formats.internal.rube;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.asset.Assets;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.formats.internal.exchange.Export;
import dev.ballast.formats.internal.exchange.Import;
import dev.ballast.formats.internal.exchange.Importer;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Problem;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** Small R.U.B.E. files, with ' for ", and ways to import and run them. */
final class Worlds {
    static final String SQUARE = "'polygon':{'vertices':{'x':[0.5,0.5,-0.5,-0.5],'y':[-0.5,0.5,0.5,-0.5]}}";
    static final String GROUND = "{'name':'ground','type':0}";

    private Worlds() {}

    static String world(double gravity, String bodies, String joints) {
        return ("{'gravity':{'x':0,'y':" + gravity + "},'allowSleep':true,'stepsPerSecond':60,'body':[" + bodies
                        + "],'joint':[" + joints + "]}")
                .replace('\'', '"');
    }

    /** Returns a dynamic square of 1 m and 2 kg. */
    static String crate(String name, double x, double y, String more) {
        return "{'name':'" + name + "','type':2,'awake':true,'position':{'x':" + x + ",'y':" + y + "}," + more
                + "'fixture':[{'density':2," + SQUARE + "}]}";
    }

    static Import read(String text) throws IOException {
        try {
            return Importer.of(Assets.from(
                            path -> new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), List.of()))
                    .read("world.json");
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    static Blueprint plan(String text) throws IOException {
        Blueprint blueprint = Blueprint.of(read(text).scene(), Project.defaults());
        assertThat(blueprint.problems()).noneMatch(Problem::isError);
        return blueprint;
    }

    static String text(Export export) {
        return new String(export.bytes(), StandardCharsets.UTF_8);
    }

    static Frame run(Blueprint blueprint, String backend, int steps) {
        Project project = blueprint.project();
        try (Simulation simulation = Simulation.start(blueprint.withProject(
                project.withSettings(project.settings().with(PhysicsSettings.BACKEND_2D, backend))))) {
            for (int i = 0; i < steps; i++) {
                simulation.step();
            }
            assertThat(simulation.frame().backend(Dimension.TWO_D).orElseThrow().id())
                    .isEqualTo(backend);
            return simulation.frame();
        }
    }

    static Path root() {
        return Path.of(System.getProperty("ballast.root"));
    }

    static boolean touch(ColliderPlan a, ColliderPlan b) {
        return (a.layers() & b.collidesWith()) != 0
                && (b.layers() & a.collidesWith()) != 0
                && !a.ignored().contains(b.id())
                && !b.ignored().contains(a.id());
    }
}
