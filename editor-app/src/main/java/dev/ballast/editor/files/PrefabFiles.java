package dev.ballast.editor.files;

import dev.ballast.component.Prefab;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.document.SideEffect;
import dev.ballast.editor.document.Worker;
import dev.ballast.editor.edit.Packing;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.transfer.AssetPaths;
import dev.ballast.transfer.AssetTransfer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

/** The edits to prefabs that write a file. */
final class PrefabFiles {

    private record Applied(SideEffect onFile, Scene authored) {}

    private record Created(String path, Scene authored) {}

    private final Workspace workspace;
    private final Document document;
    private final SceneAssets assets;

    PrefabFiles(Workspace workspace, SceneAssets assets) {
        this.workspace = workspace;
        this.assets = assets;
        document = workspace.document();
    }

    /** Saves the selection as a scene that is named after it, and puts an instance in its place. No file is replaced. */
    void create() {
        Packing.ofSelection(document, workspace.blueprint().getValue()).ifPresent(packing -> {
            Consumer<String> failed = assets.failure("The prefab was not made");
            AssetStore store = assets.store();
            Project project = document.project();
            Scene before = document.editable();
            boolean onDisk = assets.isOnDisk();
            String name = Packing.slug(packing.owner().displayName()) + SceneFile.ENDING;
            Callable<Created> write = () -> {
                String wanted = store.prefabFolder() + name;
                if (AssetTransfer.read(store, wanted).isEmpty()) {
                    AssetPaths.refuseLoop(packing.prefab(), wanted, project);
                }
                String path = store.put(wanted, bytesOf(packing.prefab(), store, project, onDisk), onDisk);
                return new Created(path, packing.authored(path, SceneFile.in(project)));
            };
            assets.run(
                    write,
                    created -> {
                        if (document.editable() != before) {
                            failed.accept("The scene changed while " + created.path()
                                    + " was being written, so nothing became an instance of it.");
                            return;
                        }
                        // An instance that was missing a file of this name has found it.
                        if (document.project().assets().isDecoded(created.path(), Scene.class)) {
                            assets.reload();
                        }
                        document.editOwners(
                                "Save as Prefab",
                                scene -> created.authored(),
                                Selection.of(packing.owner().id()));
                        workspace
                                .log()
                                .info(
                                        onDisk
                                                ? "Saved " + created.path() + "."
                                                : created.path() + " will be written when you save the scene.");
                    },
                    failed);
        });
    }

    /** Writes an instance's overrides and additions to its prefab. Undo gives the file its old contents back. */
    void apply(String owner) {
        Consumer<String> failed = assets.failure("Nothing was applied");
        String path = document.scene().entity(owner).get(Prefab.SCENE);
        Optional<Problem> broken = document.expansion().problemsOf(owner).stream()
                .filter(Problem::isError)
                .findFirst();
        if (broken.isPresent()) {
            failed.accept(broken.get().message());
            return;
        }
        Project project = document.project();
        Scene before = document.editable();
        assets.run(
                () -> SceneFile.in(project).scene(path),
                file -> {
                    if (document.editable() == before && document.project().assets() == project.assets()) {
                        write(path, file, Packing.ofInstance(document, owner, file), failed);
                    } else {
                        failed.accept("The scene changed meanwhile. Apply again.");
                    }
                },
                failed);
    }

    private void write(String path, Scene file, Packing packing, Consumer<String> failed) {
        AssetStore store = assets.store();
        Project project = document.project();
        Scene before = document.editable();
        Callable<Applied> write = () -> {
            byte[] old = AssetTransfer.read(store, path).orElse(new byte[0]);
            if (old.length == 0
                    || !SceneFile.read(new ByteArrayInputStream(old), path, project.components())
                            .equals(file)) {
                throw new IOException(path + " has just changed on disk. Look at the instance, and apply again.");
            }
            AssetPaths.refuseLoop(packing.prefab(), path, project);
            byte[] bytes =
                    bytesOf(packing.prefab(), store, project, store.fileOf(path).isPresent());
            store.replace(path, bytes);
            SideEffect onFile = new SideEffect(() -> exchange(path, bytes, old), () -> exchange(path, old, bytes));
            return new Applied(onFile, packing.authored(path, SceneFile.in(project)));
        };
        assets.run(
                write,
                applied -> {
                    assets.reload();
                    if (document.editable() != before) {
                        workspace
                                .log()
                                .info("Wrote " + path
                                        + ". The scene changed meanwhile, so the instance is left as it was.");
                        return;
                    }

                    document.editOwners(
                            "Apply to Prefab",
                            scene -> applied.authored(),
                            Selection.of(packing.owner().id()),
                            applied.onFile());
                    workspace.log().info("Applied to " + path + ".");
                },
                failed);
    }

    private void exchange(String path, byte[] expected, byte[] wanted) {
        AssetStore store = assets.store();
        Worker.Writing write = () -> {
            if (AssetTransfer.read(store, path)
                    .filter(found -> Arrays.equals(found, expected))
                    .isEmpty()) {
                throw new IOException(path + " has changed since, and is left as it is.");
            }
            store.replace(path, wanted);
        };
        workspace.worker().write(write, assets::reload, workspace.log()::error);
    }

    /** A prefab on disk needs its own assets there too. */
    private static byte[] bytesOf(Scene prefab, AssetStore store, Project project, boolean onDisk) throws IOException {
        Scene written =
                onDisk ? store.gathering(store, "", project.components()).bring(prefab) : prefab;
        return SceneFile.toText(written, project.components()).getBytes(StandardCharsets.UTF_8);
    }
}
