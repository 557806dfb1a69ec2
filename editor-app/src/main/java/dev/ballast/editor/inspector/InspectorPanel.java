package dev.ballast.editor.inspector;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.field.Controls;
import dev.ballast.editor.field.Surroundings;
import dev.ballast.editor.workspace.Workspace;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Shows the selected entities. Its controls stay in place from one edit, and one selection, to the next. */
public final class InspectorPanel extends StackPane {

    private static final double NARROWEST_FORM = 270;

    private final Workspace workspace;
    private final EntityForm form;
    private final FormScroll scroll = new FormScroll();
    private final Node emptyState = emptyState();
    private final LiveSection live;

    public InspectorPanel(Surroundings surroundings) {
        workspace = surroundings.workspace();
        Document document = workspace.document();
        live = new LiveSection(workspace);
        form = new EntityForm(surroundings, live, scroll);
        setId("inspector");
        Controls.styleAsForm(this);
        getStyleClass().add("inspector");
        scroll.setContent(form);

        // The dock can be dragged narrower than the rows can be, and they must not spill over the viewport.
        setMinWidth(0);
        form.setMinWidth(NARROWEST_FORM);
        getChildren().addAll(scroll, emptyState);
        // Not at once: showing another entity commits a field, and no listener should edit the document that calls it.
        Pacing pacing = new Pacing(this::refresh, this::refreshValues);
        Runnable refreshSoon = Controls.coalesced(() -> pacing.request(document.selection()));
        Stream.of(
                        document.sceneProperty(),
                        document.selectionProperty(),
                        document.projectProperty(),
                        workspace.blueprint(),
                        workspace.problems())
                .forEach(source -> source.addListener((value, before, after) -> refreshSoon.run()));
        refresh();
    }

    private void refreshValues() {
        if (!workspace.document().selection().isEmpty()) {
            form.showValues(inspection());
        }
    }

    private Inspection inspection() {
        return new Inspection(workspace.document(), workspace.blueprint()::getValue);
    }

    private void refresh() {
        live.refresh();
        boolean any = !workspace.document().selection().isEmpty();
        scroll.setVisible(any);
        emptyState.setVisible(!any);
        if (any) {
            form.show(inspection());
        }
    }

    private static Node emptyState() {
        VBox box = new VBox(
                new FontIcon(MaterialDesignC.CURSOR_DEFAULT_CLICK_OUTLINE),
                Controls.paragraph("Nothing selected", "heading"),
                Controls.paragraph(
                        "Click an object in the viewport or the scene tree to edit it, or make one from the Add menu.",
                        "detail"));
        box.setId("inspector-empty");
        box.getStyleClass().add("empty-state");
        return box;
    }
}
