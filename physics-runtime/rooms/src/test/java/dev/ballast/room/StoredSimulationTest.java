package dev.ballast.room;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoredSimulationTest {
    @ParameterizedTest
    @ValueSource(strings = {"playground", "joints", "navigation", "off-road", "water", "obstacle-course/course"})
    void onJoltASampleGoesOnFromItsBytesAsIfItHadNeverStopped(String sample) throws IOException {
        Path file = Path.of(System.getProperty("ballast.root"), "scenes", sample + SceneFile.ENDING);
        Project project = ProjectFile.projectOf(file);
        Blueprint blueprint = Blueprint.of(SceneFile.read(file, project.components()), project);
        Input jumping =
                Input.controls(Controls.LOCAL, Controls.NONE.withMove(0.3, 1).holding(Controls.JUMP));
        try (Simulation first = Simulation.start(blueprint)) {
            IntStream.range(0, 40).forEach(step -> first.step());
            first.submit(jumping);
            IntStream.range(0, 10).forEach(step -> first.step());
            first.submit(Input.controls(Controls.LOCAL, Controls.NONE));
            try (Simulation second = Simulation.fromBytes(first.toBytes(), blueprint)) {
                IntStream.range(0, 60).forEach(step -> List.of(first, second).forEach(Simulation::step));

                assertThat(second.hash()).isEqualTo(first.hash());
            }
        }
    }
}
