package dev.ballast.editor.field;

import dev.ballast.component.Prefab;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.terrain.Terrain;
import dev.ballast.transfer.AssetPaths;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Picks one of the project's files, or one from elsewhere, which is then copied in. */
final class AssetField extends PickerField {
    AssetField(FieldSpec spec) {
        super(spec);
    }

    @Override
    Optional<String> nameOf(String path) {
        return project().assets().contains(path) ? Optional.of(fileName(path)) : Optional.empty();
    }

    @Override
    void open(Slot slot) {
        List<SearchPopup.Option> always = List.of(
                new SearchPopup.Option(MaterialDesignF.FOLDER_OPEN_OUTLINE, "Browse…", "", () -> browse(slot)),
                noneOption(slot));
        SearchPopup popup = SearchPopup.open(button, always);
        AssetFiles files = new AssetFiles(
                project(),
                spec.surroundings().document().scene(),
                spec.type().assetSort().orElseThrow());
        spec.surroundings()
                .workspace()
                .worker()
                .run(
                        files::list,
                        paths -> popup.offer(
                                Stream.concat(always.stream(), paths.stream().map(path -> fileOption(path, slot)))
                                        .toList(),
                                lineAfterBrowse(slot, paths)),
                        spec.remark()::refuse);
    }

    private static int lineAfterBrowse(Slot slot, List<String> paths) {
        int line = lineOf(slot, paths);
        return line == 0 ? 0 : line + 1;
    }

    private SearchPopup.Option fileOption(String path, Slot slot) {
        return new SearchPopup.Option(
                MaterialDesignF.FILE_OUTLINE, fileName(path), path.contains("/") ? path : "", () -> choose(path, slot));
    }

    /** A scene is first searched for the open one, which must not come to contain itself. */
    private void choose(String path, Slot slot) {
        Runnable set = () -> {
            spec.remark().attempt(() -> slot.set(path));
            if (spec.type().assetSort().equals(Optional.of(Terrain.IMAGE_SORT))) {
                // The ground may have risen over the camera.
                Workspace workspace = spec.surroundings().workspace();
                workspace.onceBlueprintIsCurrent(
                        () -> workspace.actions().find("frame-selection").ifPresent(Action::run));
            }
        };
        Document document = spec.surroundings().document();
        Optional<Path> file = document.file();
        if (file.isEmpty() || !spec.type().assetSort().equals(Optional.of(Prefab.SORT))) {
            set.run();
            return;
        }
        Project project = project();
        Callable<Optional<Path>> check = () -> {
            AssetPaths.refuseLoop(Scene.of(Entity.of("instance").with(Prefab.SCENE, path)), file.get(), project);
            return file;
        };
        spec.surroundings()
                .workspace()
                .worker()
                .run(
                        check,
                        checked -> {
                            if (checked.equals(document.file())) {
                                set.run();
                            }
                        },
                        spec.remark()::refuse);
    }

    private void browse(Slot slot) {
        spec.surroundings()
                .files()
                .browseForAsset(
                        spec.type().assetSort().orElseThrow(), path -> choose(path, slot), spec.remark()::refuse);
    }

    private Project project() {
        return spec.surroundings().document().project();
    }

    private static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
