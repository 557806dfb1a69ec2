package dev.ballast.editor.ragdoll.bench;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.file.SceneFile;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Scene;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/** The sample mannequin, for tests of the bench and the doctor. */
public final class Mannequins {
    public static final String DOLL = "doll";

    private static final Project SAMPLES =
            Project.defaults().withRoot(Path.of(System.getProperty("ballast.root"), "scenes"));

    private Mannequins() {}

    public static Entity doll() {
        return Entity.of(DOLL).with(Ragdoll.MODEL, "models/mannequin.glb");
    }

    public static Project on(String engine) {
        return SAMPLES.withSettings(PhysicsSettings.DEFAULTS.with(PhysicsSettings.BACKEND_3D, engine));
    }

    /** Returns the blueprint after an edit of the generated bones, which becomes overrides. */
    public static Blueprint tuned(Blueprint blueprint, UnaryOperator<Scene> edit) {
        Project project = blueprint.project();
        Expansion expansion = Expansion.of(Scene.empty(), project.components(), SceneFile.in(project))
                .update(blueprint.authored());
        return blueprint.update(expansion.absorb(edit.apply(expansion.scene())));
    }
}
