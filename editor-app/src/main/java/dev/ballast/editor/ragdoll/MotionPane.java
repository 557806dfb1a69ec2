package dev.ballast.editor.ragdoll;

import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.field.Controls;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.ragdoll.Bone;
import dev.ballast.ragdoll.RagdollMode;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The buttons that say what moves the ragdoll, or the selected bones and all below them. */
final class MotionPane extends VBox {
    private static final Map<RagdollMode, String> MEANINGS = Map.of(
            RagdollMode.ANIMATED, "Follows the clip exactly, and pushes others aside.",
            RagdollMode.LIMP, "Is left to physics.",
            RagdollMode.POWERED,
                    "Motors pull toward the clip, or the rest pose. Their strength and damping are under Muscle, in the inspector.");

    private final Document document;
    private final RagdollFocus focus;
    private final Label scope = new Label();
    private final Hyperlink whole;
    private final MenuButton collisions = new MenuButton("Collides With");

    MotionPane(Workspace workspace, RagdollFocus focus) {
        document = workspace.document();
        this.focus = focus;
        Actions actions = workspace.actions();
        scope.setId("ragdoll-scope");
        scope.getStyleClass().add("column-title");
        whole = Controls.link(
                "ragdoll-whole", "All bones", () -> focus.id().ifPresent(id -> document.select(Selection.of(id))));
        whole.setMinWidth(USE_PREF_SIZE);
        HBox modes = new HBox();
        for (RagdollMode mode : RagdollMode.values()) {
            modes.getChildren()
                    .add(Controls.actionButton(
                            actions.get(MotionActions.idOf(mode)),
                            MotionActions.nameOf(mode),
                            Objects.requireNonNull(MEANINGS.get(mode))));
        }
        collisions.setId("ragdoll-collisions");
        collisions.setMinWidth(USE_PREF_SIZE);
        collisions.setTooltip(
                Controls.tooltip("The other bones that the selected one bumps into. It passes through the rest."));
        Menus.fillOnShowing(collisions, this::otherBones);
        HBox bone = new HBox(
                Controls.actionButton(
                        actions.get("ragdoll-pin"),
                        "Pin",
                        "Holds the selected bone: to its clip, or with no clip where it is."),
                Controls.actionButton(
                        actions.get("ragdoll-solo"),
                        "Only This Limb",
                        "Simulates the selected bone and all below it, and animates the rest."),
                collisions);
        bone.getChildren().stream().limit(2).forEach(button -> ((Region) button).setPrefWidth(USE_COMPUTED_SIZE));
        HBox title = new HBox(Controls.stretch(scope), whole);
        Stream.of(title, modes, bone).forEach(row -> row.getStyleClass().add("line"));
        getStyleClass().add("lines");
        getChildren().addAll(title, modes, bone);
    }

    void refresh() {
        boolean limb = !focus.selectedBones().isEmpty();
        List<String> tops = focus.tops();
        scope.setText(
                !limb
                        ? "Mode of the whole ragdoll"
                        : "Mode from "
                                + (tops.size() == 1
                                        ? document.scene().entity(tops.get(0)).displayName()
                                        : tops.size() + " bones")
                                + " down");
        Controls.show(whole, limb);
        collisions.setDisable(!limb);
    }

    private List<MenuItem> otherBones() {
        Scene scene = document.scene();
        List<String> selected = focus.selectedBones();
        return focus.bones().stream()
                .filter(bone -> !selected.contains(bone))
                .map(other -> {
                    boolean collides = selected.stream().anyMatch(bone -> Pairs.collide(scene, bone, other));
                    Entity bone = scene.entity(other);
                    return Menus.check(
                            "collides-" + bone.get(Bone.PART),
                            bone.displayName(),
                            collides,
                            () -> Pairs.edit(document, selected, List.of(other), !collides));
                })
                .toList();
    }
}
