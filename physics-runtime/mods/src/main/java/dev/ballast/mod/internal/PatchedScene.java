package dev.ballast.mod.internal;

import dev.ballast.file.SceneFile;
import dev.ballast.file.internal.AtomicFile;
import dev.ballast.mod.ModdedScene;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A scene as mods leave it, with what they did to it. It is immutable. */
public final class PatchedScene implements ModdedScene {
    /**
     * What the editor's patch for a scene is written against.
     *
     * @param base the scene before that patch
     * @param skipped its operations that did not fit or changed nothing, which are kept, as they may matter once another mod is back
     * @param damage why the file that is there cannot be replaced
     */
    record Draft(Path file, String scenePath, Scene base, List<Object> skipped, Optional<String> damage) {}

    private final Scene scene;
    private final Project project;
    private final List<ModChange> changes;
    private final Optional<Draft> draft;

    PatchedScene(Scene scene, Project project, List<ModChange> changes, Optional<Draft> draft) {
        this.scene = scene;
        this.project = project;
        this.changes = changes;
        this.draft = draft;
    }

    /** Does the work of {@link ModdedScene#read}. */
    public static PatchedScene read(Path file, Project project) throws IOException {
        Optional<ModSet> mods = ModSet.of(project);
        return mods.isPresent()
                ? mods.get().read(file, project)
                : new PatchedScene(SceneFile.read(file, project.components()), project, List.of(), Optional.empty());
    }

    @Override
    public Scene scene() {
        return scene;
    }

    @Override
    public Project project() {
        return project;
    }

    /** Returns what each mod changes, in their order: its files, its components, and this scene. */
    public List<ModChange> changes() {
        return changes;
    }

    /** Returns the file that {@link #savePatch} writes, if a mod is {@linkplain ModSelection#editing being edited}. */
    public Optional<Path> patchFile() {
        return draft.map(Draft::file);
    }

    /** Returns this later reading of a scene, but with patches still written against what an earlier one began from, as its edits were made on that. */
    public PatchedScene withPatchBaseOf(PatchedScene earlier) {
        return new PatchedScene(scene, project, changes, earlier.draft);
    }

    /**
     * Writes the patch that makes the scene an edited one, in place of the one that was written so before.
     *
     * @throws IOException with a sentence for the user
     */
    public void savePatch(Scene edited) throws IOException {
        Draft target = draft.orElseThrow(() -> new IllegalStateException("No mod is being edited."));
        if (target.damage().isPresent()) {
            throw new IOException(target.damage().get() + " Mend or remove that file, and reload the mods.");
        }
        ComponentRegistry registry = project.components();
        List<Object> operations = PatchWriter.between(target.base(), edited, registry);
        Patching proof = new Patching(target.base(), registry, new Ledger(registry));
        proof.apply("", target.file(), new Patch(target.scenePath(), operations));
        if (!SceneFile.toText(proof.scene(), registry).equals(SceneFile.toText(edited, registry))) {
            throw new IOException("A patch cannot hold these edits. "
                    + proof.warnings().stream()
                            .findFirst()
                            .map(Problem::message)
                            .orElse(""));
        }
        // One that would change something now has been overtaken by the edits.
        target.skipped().stream()
                .filter(old -> Patching.isIdle(old, edited, registry))
                .forEach(operations::add);
        Files.createDirectories(Objects.requireNonNull(target.file().getParent()));
        AtomicFile.write(
                target.file(),
                new Patch(target.scenePath(), operations).toText().getBytes(StandardCharsets.UTF_8));
    }
}
