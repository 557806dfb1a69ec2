package dev.ballast.transfer;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.Project;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** The sample scenes that have a 3D world. */
final class Samples {
    static final Path ROOT = Path.of(System.getProperty("ballast.root"));

    private Samples() {}

    static Map<String, Blueprint> in3d() throws IOException {
        Path folder = ROOT.resolve("scenes");
        Project project = ProjectFile.projectOf(folder);
        Map<String, Blueprint> samples = new TreeMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*" + SceneFile.ENDING)) {
            for (Path file : files) {
                Blueprint blueprint = Blueprint.of(SceneFile.read(file, project.components()), project);
                if (blueprint.bodies().stream().anyMatch(body -> body.dimension() == Dimension.THREE_D)) {
                    samples.put(file.getFileName().toString().replace(SceneFile.ENDING, ""), blueprint);
                }
            }
        }
        return samples;
    }
}
