package dev.ballast.editor.ragdoll;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.workspace.Workspace;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Tab;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;

/** Gives a window its Ragdoll menu and tab. */
public final class RagdollTools {
    private RagdollTools() {}

    public static void install(Workspace workspace, Consumer<Tab> dock) {
        RagdollFocus focus = declare(workspace);
        Tab tab = new Tab("Ragdoll");
        tab.setId("tab-ragdoll");
        Runnable show = () -> tab.getTabPane().getSelectionModel().select(tab);
        RagdollPane pane = new RagdollPane(workspace, focus, tab.selectedProperty(), show);
        tab.setContent(pane);
        dock.accept(tab);

        workspace
                .actions()
                .add(
                        Actions.Menu.RAGDOLL,
                        Action.of("ragdoll-save-profile", "Save as a New Profile…", () -> {
                                    show.run();
                                    pane.askForProfileName();
                                })
                                .enabledWhen(focus.property().map(Optional::isPresent)),
                        Action.of("show-ragdoll", "Show the Ragdoll Tab", show).icon(MaterialDesignH.HUMAN));
    }

    /** Installs all that needs no display. */
    static RagdollFocus declare(Workspace workspace) {
        RagdollFocus focus = new RagdollFocus(workspace.document());
        workspace.document().setEditCompletion(Mirroring::complete);
        MotionActions.declare(workspace.actions(), workspace.document(), focus);
        TuningActions.declare(workspace, focus);
        return focus;
    }
}
