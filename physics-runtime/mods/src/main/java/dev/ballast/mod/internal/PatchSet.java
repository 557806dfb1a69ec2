package dev.ballast.mod.internal;

import dev.ballast.project.Project;
import dev.ballast.scene.Data;
import dev.ballast.scene.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The patches of some mods for one scene, in their order, as they are on disk now.
 *
 * @param others those for other scenes
 * @param unreadable a sentence for each file that may have been one
 */
record PatchSet(List<Entry> entries, List<Entry> others, List<String> unreadable) {

    record Entry(String mod, Path file, Patch patch) {}

    static PatchSet of(List<Manifest> mods, String scene) {
        PatchSet set = new PatchSet(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (Manifest mod : mods) {
            for (Path file : Patch.filesOf(mod)) {
                try {
                    Patch patch = Patch.read(file);
                    (patch.scene().equals(Patch.tidy(scene)) ? set.entries : set.others)
                            .add(new Entry(mod.id(), file, patch));
                } catch (IOException e) {
                    set.unreadable.add("The mod " + mod.id() + " has a patch that is skipped. " + e.getMessage());
                }
            }
        }
        return set;
    }

    /** A patch whose scene is mistyped would otherwise do nothing in silence. */
    List<Problem> warningsIn(Project project) {
        Stream<String> stray = others.stream()
                .filter(other -> !project.assets().contains(other.patch().scene()))
                .map(other -> "The mod " + other.mod() + ", " + Manifest.PATCHES + "/" + Manifest.nameOf(other.file())
                        + ": the project has no scene "
                        + Data.describe(other.patch().scene()) + ".");
        return Stream.concat(unreadable.stream(), stray)
                .map(message -> Problem.warning(message).about(Patch.MISTAKES))
                .toList();
    }
}
