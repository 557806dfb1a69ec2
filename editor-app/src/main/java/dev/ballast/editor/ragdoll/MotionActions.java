package dev.ballast.editor.ragdoll;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.ragdoll.Muscle;
import dev.ballast.ragdoll.RagdollMode;
import dev.ballast.scene.Scene;
import dev.ballast.scene.internal.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;

/** Declares the commands that say what moves a ragdoll. Each is an ordinary edit, so it works in play too. */
final class MotionActions {
    private final Document document;
    private final RagdollFocus focus;

    private MotionActions(Document document, RagdollFocus focus) {
        this.document = document;
        this.focus = focus;
    }

    static void declare(Actions actions, Document document, RagdollFocus focus) {
        MotionActions motion = new MotionActions(document, focus);
        actions.add(
                Actions.Menu.RAGDOLL,
                Stream.of(RagdollMode.values()).map(motion::mode).toArray(Action[]::new));
        ObservableValue<Boolean> boneSelected =
                focus.watching(() -> !focus.selectedBones().isEmpty());
        actions.add(
                Actions.Menu.RAGDOLL,
                Action.of("ragdoll-pin", "Pin Bone", motion::togglePin)
                        .enabledWhen(boneSelected)
                        .checkedWhen(focus.watching(motion::isPinned)),
                Action.of("ragdoll-solo", "Simulate Only This Limb", motion::toggleSolo)
                        .enabledWhen(boneSelected)
                        .checkedWhen(focus.watching(motion::isSolo)));
    }

    static String idOf(RagdollMode mode) {
        return "ragdoll-" + mode.name().toLowerCase(Locale.ROOT);
    }

    static String nameOf(RagdollMode mode) {
        return Spelling.label(mode.name().toLowerCase(Locale.ROOT));
    }

    private Action mode(RagdollMode mode) {
        String name = "Make " + nameOf(mode);
        return Action.of(
                        idOf(mode),
                        name,
                        () -> editEach(name, focus.tops(), (scene, top) -> Modes.set(scene, top, mode)))
                .enabledWhen(focus.property().map(Optional::isPresent))
                .checkedWhen(focus.watching(() -> focus.tops().stream()
                        .flatMap(top -> Modes.below(document.scene(), top).stream())
                        .collect(Collectors.toSet())
                        .equals(Set.of(mode))));
    }

    private boolean isPinned() {
        List<String> bones = focus.selectedBones();
        return !bones.isEmpty()
                && bones.stream().allMatch(bone -> document.scene().entity(bone).get(Muscle.PINNED));
    }

    private void togglePin() {
        boolean pin = !isPinned();
        editEach(
                pin ? "Pin Bone" : "Unpin Bone",
                focus.selectedBones(),
                (scene, id) ->
                        scene.update(id, bone -> pin ? bone.with(Muscle.PINNED, true) : bone.without(Muscle.PINNED)));
    }

    private boolean isSolo() {
        return focus.id()
                .filter(id -> Modes.isSolo(document.scene(), id, focus.selectedBones()))
                .isPresent();
    }

    private void toggleSolo() {
        List<String> limbs = focus.tops();
        String ragdoll = focus.id().orElseThrow();
        if (isSolo()) {
            document.edit("Simulate All Limbs", scene -> Modes.endSolo(scene, ragdoll, limbs.get(0)));
        } else {
            document.edit("Simulate Only This Limb", scene -> Modes.solo(scene, ragdoll, limbs));
        }
    }

    private void editEach(String label, List<String> ids, BiFunction<Scene, String, Scene> edit) {
        document.edit(label, start -> {
            Scene scene = start;
            for (String id : ids) {
                scene = edit.apply(scene, id);
            }
            return scene;
        });
    }
}
