package dev.ballast.file;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.formats.internal.exchange.Importer;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;

/** Opens a file with the reader that its name calls for. */
final class AnyFile {
    private static final Project DEFAULTS = Project.defaults();

    private AnyFile() {}

    static Blueprint open(Path file) throws IOException, InterruptedException {
        String name = file.getFileName().toString();
        if (name.equals(ProjectFile.NAME)) {
            return Blueprint.of(Scene.of(Entity.of("box").with(Collider.COMPONENT)), ProjectFile.projectOf(file));
        }
        Project project = DEFAULTS.withRoot(Objects.requireNonNull(file.getParent()));
        return Blueprint.of(
                name.endsWith(SceneFile.ENDING)
                        ? SceneFile.read(file, project.components())
                        : Importer.of(project.assets()).read(name).scene(),
                project);
    }
}
