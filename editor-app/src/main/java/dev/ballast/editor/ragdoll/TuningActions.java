package dev.ballast.editor.ragdoll;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.edit.Instances;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.ragdoll.internal.Tuning;
import dev.ballast.scene.Entity;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Declares the commands that work on a ragdoll's tuning as a whole. */
final class TuningActions {
    private final Document document;
    private final MessageLog log;
    private final RagdollFocus focus;
    private final ObjectProperty<Optional<Tuning>> copied = new SimpleObjectProperty<>(Optional.empty());

    private TuningActions(Workspace workspace, RagdollFocus focus) {
        document = workspace.document();
        log = workspace.log();
        this.focus = focus;
    }

    static void declare(Workspace workspace, RagdollFocus focus) {
        TuningActions tuning = new TuningActions(workspace, focus);
        Document document = workspace.document();
        ObservableValue<Boolean> hasBones = focus.watching(() -> !focus.bones().isEmpty());
        workspace
                .actions()
                .add(
                        Actions.Menu.RAGDOLL,
                        Action.of("ragdoll-link", "Link Left and Right", tuning::toggleLink)
                                .enabledWhen(hasBones)
                                .checkedWhen(focus.watching(tuning::isLinked)),
                        Action.of(
                                        "ragdoll-mirror",
                                        "Mirror to the Other Side",
                                        () -> document.edit(
                                                "Mirror", scene -> Mirroring.toOtherSide(scene, focus.selectedBones())))
                                .icon(MaterialDesignF.FLIP_HORIZONTAL)
                                .enabledWhen(focus.watching(() -> focus.selectedBones().stream()
                                        .anyMatch(bone -> Ragdolls.twinOf(document.scene(), bone)
                                                .isPresent()))),
                        Action.of(
                                        "ragdoll-pair",
                                        "Selected Bones Collide",
                                        () -> tuning.setColliding(!tuning.anyCollide()))
                                .enabledWhen(focus.watching(
                                        () -> focus.selectedBones().size() > 1))
                                .checkedWhen(focus.watching(tuning::anyCollide)));
        workspace
                .actions()
                .add(
                        Actions.Menu.RAGDOLL,
                        Action.of("ragdoll-copy", "Copy Tuning", tuning::copy)
                                .icon(MaterialDesignC.CONTENT_COPY)
                                .enabledWhen(hasBones),
                        Action.of(
                                        "ragdoll-paste",
                                        "Paste Tuning",
                                        () -> tuning.apply(
                                                "Paste Tuning",
                                                tuning.copied.get().orElseThrow()))
                                .icon(MaterialDesignC.CONTENT_PASTE)
                                .enabledWhen(
                                        hasBones.flatMap(has -> tuning.copied.map(held -> has && held.isPresent()))),
                        Action.of("ragdoll-reset", "Reset Tuning", () -> tuning.apply("Reset Tuning", Tuning.NONE))
                                .icon(MaterialDesignB.BACKUP_RESTORE)
                                .enabledWhen(hasBones),
                        Action.of("ragdoll-bake", "Bake to Entities", tuning::bake)
                                .icon(MaterialDesignP.PACKAGE_VARIANT)
                                .enabledWhen(focus.watching(() -> !focus.bones().isEmpty()
                                        && !focus.entity().orElseThrow().get(Ragdoll.BAKED))));
    }

    private boolean isLinked() {
        return focus.entity().filter(owner -> owner.get(Ragdoll.LINKED)).isPresent();
    }

    private void toggleLink() {
        boolean linked = isLinked();
        document.edit(
                linked ? "Unlink Left and Right" : "Link Left and Right",
                scene -> scene.update(
                        focus.id().orElseThrow(),
                        owner -> linked ? owner.with(Ragdoll.LINKED, false) : owner.without(Ragdoll.LINKED)));
    }

    private boolean anyCollide() {
        List<String> bones = focus.selectedBones();
        return bones.stream()
                .anyMatch(a -> bones.stream().anyMatch(b -> !a.equals(b) && Pairs.collide(document.scene(), a, b)));
    }

    private void setColliding(boolean colliding) {
        Pairs.edit(document, focus.selectedBones(), focus.selectedBones(), colliding);
    }

    private void copy() {
        Entity owner = focus.entity().orElseThrow();
        copied.set(Optional.of(Tuning.of(document.scene(), owner.id(), document.project())));
        log.info("Copied the tuning of " + owner.displayName()
                + ". Paste it on another ragdoll, in this scene or any other.");
    }

    private void apply(String label, Tuning tuning) {
        document.edit(label, scene -> tuning.applyTo(scene, focus.id().orElseThrow(), document.project()));
    }

    private void bake() {
        Entity owner = focus.entity().orElseThrow();
        if (owner.isGenerated()) {
            document.refuse(
                    owner.displayName() + " is a part of a prefab. Bake it in the prefab, or unpack that first.");
        } else {
            Instances.unpack(document, "Bake", List.of(owner.id()), ragdoll -> ragdoll.with(Ragdoll.BAKED, true));
        }
    }
}
