package dev.ballast.mod;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Prefab;
import dev.ballast.debug.DebugLayer;
import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.Viewer;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Pose;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExampleModTest {
    private static final Path PROJECT = Path.of(System.getProperty("ballast.root"), "scenes", "modding");
    private static Mods mods;
    private static ModdedScene yard;

    @BeforeAll
    static void start() throws IOException {
        mods = Mods.start(PROJECT.resolve("mods"), true);
        yard = ModdedScene.read(PROJECT.resolve("yard.scene.json"), mods.addTo(ProjectFile.projectOf(PROJECT)));
    }

    @AfterAll
    static void stop() {
        mods.close();
    }

    /** The windbreak's point is at x = 5, and its sides lie 3.5 across for each 2 along. */
    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet"})
    void theWindBlowsTheLightenedBallIntoTheReplacedFence(String engine) {
        try (Simulation simulation = Simulation.start(yard.scene(), yard.project())) {
            simulation.submit(Input.backend(engine));
            IntStream.range(0, 900).forEach(step -> simulation.step());

            assertThat(simulation.worldPose("ball").position().distance(5 - 0.4 * Math.hypot(2, 3.5) / 3.5, 0.4, 0))
                    .isLessThan(0.05);
            assertThat(simulation.worldPose("safe").position().x()).isCloseTo(-1, within(0.01));
            assertThat(simulation.problems()).isEmpty();
        }
    }

    @Test
    void untrustedItIsBlamedForNoMistake() throws IOException {
        try (Mods untrusted = Mods.start(PROJECT.resolve("mods"), false)) {
            ModdedScene read = ModdedScene.read(
                    PROJECT.resolve("yard.scene.json"), untrusted.addTo(ProjectFile.projectOf(PROJECT)));

            assertThat(Blueprint.of(read.scene(), read.project()).problems())
                    .map(Problem::message)
                    .containsExactly(
                            "The mod wind has only its data applied. Its code does not run until you trust it.",
                            "The component \"wind\" is unknown. It is kept, and has no effect. If it is a mod's, apply that mod and trust it.");
        }
    }

    @Test
    void itDrawsItsArrows() {
        DebugLines lines = new DebugLines(new Viewer() {
            @Override
            public Pose eye() {
                return Pose.at(0, 10, 10);
            }

            @Override
            public double metresPerPixel(Vector3dc point) {
                return 0.01;
            }

            @Override
            public boolean sees(Vector3dc center, double radius) {
                return true;
            }
        });

        DebugLayer.installed().stream()
                .filter(layer -> layer.id().equals("mods"))
                .forEach(layer -> layer.draw(DebugScene.of(Blueprint.of(yard.scene(), yard.project())), lines));

        assertThat(lines.size()).isEqualTo(3 * 3);
    }

    @Test
    void itsComponentWorksInAPrefabAndSurvivesASaveWithoutTheMod(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("gale.scene.json");
        SceneFile.write(file, yard.scene(), yard.project().components());
        SceneFile.write(
                file,
                SceneFile.read(file, Project.defaults().components()),
                Project.defaults().components());
        assertThat(SceneFile.read(file, yard.project().components())).isEqualTo(yard.scene());

        Scene outer = Scene.of(Entity.of("copy").with(Prefab.SCENE, "gale.scene.json"));
        try (Simulation simulation =
                Simulation.start(outer, mods.addTo(Project.defaults().withRoot(folder)))) {
            IntStream.range(0, 60).forEach(step -> simulation.step());
            assertThat(simulation.worldPose("copy/ball").position().x()).isGreaterThan(-3);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mod.toml", "patches/yard.patch.json", "src/wind/WindMod.java"})
    void theGuideShowsItsFilesAsTheyAre(String file) throws IOException {
        String text = Files.readString(PROJECT.resolve("mods/wind").resolve(file));

        assertThat(PROJECT.resolve("../../docs/mods.md"))
                .content()
                .contains(text.substring(Math.max(0, text.indexOf("/** Adds"))));
    }
}
