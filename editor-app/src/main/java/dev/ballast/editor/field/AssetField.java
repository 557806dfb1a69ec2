package dev.ballast.editor.field;

import dev.ballast.project.Project;
import java.util.List;
import java.util.Optional;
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
                        paths -> popup.offer(Stream.concat(
                                        always.stream(), paths.stream().map(path -> fileOption(path, slot)))
                                .toList()),
                        spec.remark()::refuse);
    }

    private SearchPopup.Option fileOption(String path, Slot slot) {
        return option(MaterialDesignF.FILE_OUTLINE, fileName(path), path.contains("/") ? path : "", slot, path);
    }

    private void browse(Slot slot) {
        spec.surroundings()
                .files()
                .browseForAsset(path -> spec.remark().attempt(() -> slot.set(path)), spec.remark()::refuse);
    }

    private Project project() {
        return spec.surroundings().document().project();
    }

    private static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
