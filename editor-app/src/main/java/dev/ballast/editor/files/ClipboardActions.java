package dev.ballast.editor.files;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.edit.Clipping;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Scene;
import dev.ballast.transfer.AssetPaths;
import dev.ballast.transfer.AssetTransfer;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Copies and pastes entities as the text of a scene file. What is pasted into another project brings its assets. */
public final class ClipboardActions {
    /** The key that tells another window in which folder the assets are. */
    private static final String PROJECT = "copiedFrom";

    /** What was last copied here. Its store also has the assets that are in no folder yet. */
    private record Copied(String text, AssetStore store) {}

    private final Workspace workspace;
    private final Document document;
    private final SceneAssets assets;
    private final TextClipboard clipboard;
    private Optional<Copied> last = Optional.empty();

    private ClipboardActions(Workspace workspace, SceneAssets assets, TextClipboard clipboard) {
        this.workspace = workspace;
        this.assets = assets;
        this.clipboard = clipboard;
        document = workspace.document();
    }

    /** Returns Cut, Copy and Paste. */
    public static List<Action> of(Workspace workspace, SceneFiles files, TextClipboard clipboard) {
        ClipboardActions actions = new ClipboardActions(workspace, files.assets(), clipboard);
        ObservableValue<Boolean> anySelected =
                workspace.document().selectionProperty().map(selection -> !selection.isEmpty());
        return List.of(
                Action.of("cut", "Cut", actions::cut)
                        .icon(MaterialDesignC.CONTENT_CUT)
                        .shortcut("Shortcut+X")
                        .enabledWhen(anySelected),
                Action.of("copy", "Copy", actions::copy)
                        .icon(MaterialDesignC.CONTENT_COPY)
                        .shortcut("Shortcut+C")
                        .enabledWhen(anySelected),
                Action.of("paste", "Paste", actions::paste)
                        .icon(MaterialDesignC.CONTENT_PASTE)
                        .shortcut("Shortcut+V"));
    }

    private void cut() {
        copy();
        Clipping.cutSelection(document);
    }

    private void copy() {
        Scene clip = Clipping.ofSelection(document);
        Scene located = document.project()
                .root()
                .map(root -> clip.withExtra(PROJECT, root.toString()))
                .orElse(clip);
        String text = SceneFile.toText(located, document.project().components());
        last = Optional.of(new Copied(text, assets.store()));
        clipboard.setText(text);
    }

    private void paste() {
        // Windows hands the text back with its own line endings.
        String text = clipboard.text().replace("\r\n", "\n");
        if (!text.contains("{")) {
            workspace.log().info("There is nothing to paste: the clipboard holds no entities.");
            return;
        }
        AssetStore store = assets.store();
        Project project = document.project();
        boolean onDisk = assets.isOnDisk();
        Optional<AssetStore> own =
                last.filter(copied -> copied.text().equals(text)).map(Copied::store);
        Callable<Scene> read = () -> {
            Scene clip = SceneFile.read(
                    new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)),
                    "the clipboard",
                    project.components());
            AssetStore from = own.orElseGet(() -> new AssetStore(
                    folderOf(clip).map(Project.defaults()::withRoot).orElseGet(Project::defaults)));
            boolean sameFolder = from.root().equals(store.root());
            AssetTransfer.Origin origin =
                    path -> from == store || (sameFolder && from.fileOf(path).isPresent())
                            ? Optional.empty()
                            : AssetTransfer.read(from, path);
            return new AssetTransfer(
                            project.components(),
                            path -> isAsset(path, project),
                            origin,
                            (path, bytes) -> store.put(path, bytes, onDisk))
                    .bring(clip);
        };
        assets.run(read, this::expand, this::refuse);
    }

    private void expand(Scene clip) {
        assets.reloadChanged();
        Project project = document.project();
        Optional<Path> file = document.file();
        Callable<Expansion> checked = () -> {
            if (file.isPresent()) {
                AssetPaths.refuseLoop(clip, file.get(), project);
            }
            return Expansion.of(clip, project.components(), SceneFile.in(project));
        };
        assets.run(checked, this::add, this::refuse);
    }

    private void refuse(String reason) {
        workspace.log().error("Nothing was pasted. " + reason);
    }

    private void add(Expansion clip) {
        List<String> loose = Clipping.paste(document, clip);
        if (!loose.isEmpty()) {
            workspace
                    .log()
                    .info("Tied to the fixed world, as body 1 is not in this scene: " + String.join(", ", loose) + ".");
        }
    }

    private static Optional<Path> folderOf(Scene clip) {
        return clip.extras().get(PROJECT) instanceof String folder
                ? RecentScenes.parse(folder).filter(Path::isAbsolute).findFirst()
                : Optional.empty();
    }

    /** Anyone may have written the text, so it gets no file copied that is neither a scene nor a model. */
    private static boolean isAsset(String path, Project project) {
        return AssetCatalog.endingsIn(project).stream().anyMatch(path.toLowerCase(Locale.ROOT)::endsWith);
    }
}
