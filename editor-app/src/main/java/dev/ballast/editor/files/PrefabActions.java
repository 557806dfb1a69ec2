package dev.ballast.editor.files;

import dev.ballast.component.Prefab;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.edit.EditActions;
import dev.ballast.editor.edit.Instances;
import dev.ballast.editor.workspace.Workspace;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignO;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Declares what can be done with prefabs and their instances. */
public final class PrefabActions {
    private PrefabActions() {}

    public static void declare(Workspace workspace, SceneFiles files) {
        Document document = workspace.document();
        PrefabFiles prefabs = new PrefabFiles(workspace, files.assets());
        Supplier<Optional<String>> lone = () -> Optional.of(Instances.selectedIn(document))
                .filter(ids -> ids.size() == 1)
                .map(ids -> ids.get(0));
        BooleanSupplier stopped = () -> !document.playingProperty().get();
        workspace
                .actions()
                .addSubmenu(
                        Actions.Menu.EDIT,
                        "Prefab",
                        Action.of("prefab-create", "Save as Prefab", prefabs::create)
                                .icon(MaterialDesignP.PACKAGE_VARIANT_CLOSED)
                                .enabledWhen(EditActions.condition(
                                        document,
                                        () -> stopped.getAsBoolean()
                                                && !document.selection().isEmpty())),
                        Action.of(
                                        "prefab-open",
                                        "Open Prefab",
                                        () -> lone.get()
                                                .ifPresent(id -> files.openAsset(document.scene()
                                                        .entity(id)
                                                        .get(Prefab.SCENE))))
                                .icon(MaterialDesignO.OPEN_IN_APP)
                                .enabledWhen(EditActions.condition(
                                        document, () -> lone.get().isPresent())),
                        Action.of(
                                        "prefab-apply",
                                        "Apply to Prefab",
                                        () -> lone.get().ifPresent(prefabs::apply))
                                .icon(MaterialDesignP.PACKAGE_UP)
                                .enabledWhen(EditActions.condition(
                                        document,
                                        () -> stopped.getAsBoolean()
                                                && lone.get()
                                                        .filter(id -> Instances.hasChanges(document, id))
                                                        .isPresent())),
                        Action.of("prefab-revert", "Revert Overrides", () -> Instances.revertSelection(document))
                                .icon(MaterialDesignB.BACKUP_RESTORE)
                                .enabledWhen(EditActions.condition(document, () -> Instances.canRevert(document))),
                        Action.of(
                                        "prefab-remove-unused",
                                        "Remove Unused Overrides",
                                        () -> Instances.removeUnusedOverrides(document))
                                .icon(MaterialDesignB.BROOM)
                                .enabledWhen(
                                        EditActions.condition(document, () -> Instances.hasUnusedOverrides(document))),
                        Action.of("prefab-unpack", "Unpack Prefab", () -> Instances.unpackSelection(document))
                                .icon(MaterialDesignP.PACKAGE_VARIANT)
                                .enabledWhen(EditActions.condition(
                                        document,
                                        () -> !Instances.selectedIn(document).isEmpty())));
    }
}
