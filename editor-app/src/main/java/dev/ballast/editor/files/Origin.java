package dev.ballast.editor.files;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.mod.internal.ModSelection;
import dev.ballast.mod.internal.ModSet;
import dev.ballast.mod.internal.PatchedScene;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Where the open scene comes from: its assets, what its file held when last seen, and what mods did to it. */
final class Origin {
    private final Workspace workspace;
    private final Document document;
    private final ObjectProperty<Optional<PatchedScene>> modded = new SimpleObjectProperty<>(Optional.empty());
    private AssetStore assets;
    private KnownContents contents = new KnownContents();

    /** The worker reads this. */
    private volatile Project lastLoaded;

    Origin(Workspace workspace) {
        this.workspace = workspace;
        document = workspace.document();
        Home home = Home.of(document.project());
        assets = home.assets();
        lastLoaded = home.project();
        document.setProject(home.project());
    }

    AssetStore assets() {
        return assets;
    }

    KnownContents contents() {
        return contents;
    }

    ObservableValue<Optional<PatchedScene>> modded() {
        return modded;
    }

    String sceneName() {
        return document.file().map(SceneLocation::nameOf).orElse("Untitled");
    }

    /** Returns the folder in which to start looking for a file. */
    Path folder() {
        return document.file()
                .map(SceneLocation::folderOf)
                .or(() -> document.project().root())
                .filter(Files::isDirectory)
                .orElseGet(SceneLocation::home);
    }

    /** Mods stay applied from scene to scene of one project. */
    Optional<ModSelection> modsFor(Project next) {
        Project last = lastLoaded;
        if (last.root().isEmpty()) {
            return workspace.plugins().mods().first();
        }
        return ModSet.of(last).filter(any -> last.root().equals(next.root())).map(ModSet::selection);
    }

    void load(Opened opened) {
        assets = opened.home().assets();
        contents = opened.contents();
        lastLoaded = opened.home().project();
        document.load(opened.file().orElse(null), opened.home().project(), opened.scene());
        modded.set(opened.read());
    }

    /** Follows the scene to where a save has put it. */
    void adopt(Path file, Home.Saved saved, Scene asked, boolean sameFile) {
        if (saved.home().assets() != assets) {
            // A running world cannot follow the scene into another project.
            document.endPlay();
            assets = saved.home().assets();
            document.setProject(saved.home().project());
            saved.note().ifPresent(workspace.log()::info);
        }
        if (saved.scene() != asked) {
            document.endPlay();
            document.editOwners("Rename Assets", saved.repoint(), document.selection());
        }
        document.markSaved(file, saved.scene());
        followMods(file, sameFile);
    }

    /** A saved patch is among what its mod changes, and a new file is the base of any patch from now on. */
    private void followMods(Path file, boolean sameFile) {
        Project project = document.project();
        lastLoaded = project;
        if (ModSet.of(project).isEmpty() || !sameFile) {
            modded.set(Optional.empty());
        }
        if (ModSet.of(project).isPresent()) {
            Optional<PatchedScene> before = modded.get();
            int load = document.loadsProperty().get();
            workspace
                    .worker()
                    .run(
                            () -> PatchedScene.read(file, project),
                            read -> {
                                if (load == document.loadsProperty().get()) {
                                    modded.set(Optional.of(
                                            before.map(read::withPatchBaseOf).orElse(read)));
                                }
                            },
                            workspace.log()::error);
        }
    }
}
