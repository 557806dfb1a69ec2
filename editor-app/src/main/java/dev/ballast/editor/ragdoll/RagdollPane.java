package dev.ballast.editor.ragdoll;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.control.ActionControls;
import dev.ballast.editor.control.Stylesheets;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.field.Controls;
import dev.ballast.editor.ragdoll.bench.BenchPane;
import dev.ballast.editor.ragdoll.doctor.DoctorPane;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The Ragdoll tab. */
final class RagdollPane extends StackPane {
    private static final List<String> MORE =
            List.of("ragdoll-mirror", "ragdoll-copy", "ragdoll-paste", "ragdoll-reset", "ragdoll-bake");

    private final Workspace workspace;
    private final RagdollFocus focus;
    private final Hyperlink name;
    private final Label summary = new Label();
    private final ProfileChooser profiles;
    private final MotionPane motion;
    private final BorderPane content = new BorderPane();
    private final Node invitation;

    RagdollPane(Workspace workspace, RagdollFocus focus, ObservableValue<Boolean> shown, Runnable reveal) {
        this.workspace = workspace;
        this.focus = focus;
        setId("ragdoll");
        setMinSize(0, 0);
        getStylesheets().add(Stylesheets.of(RagdollPane.class, "ragdoll.css"));
        name = Controls.link(
                "ragdoll-name",
                () -> focus.id().ifPresent(id -> workspace.document().select(Selection.of(id))));
        name.setWrapText(false);
        name.setTooltip(Controls.tooltip(
                "Selects the ragdoll. The inspector then has its height, its mass and which bones it gets."));
        summary.setId("ragdoll-summary");
        profiles = new ProfileChooser(new ProfileEdits(workspace, focus));
        motion = new MotionPane(workspace, focus);
        invitation = invitation();
        VBox doctor = column("ragdoll-doctor", new DoctorPane(workspace, focus.property(), reveal));
        HBox.setHgrow(doctor, Priority.ALWAYS);
        VBox bench = column("ragdoll-bench", title("Test bench"), new BenchPane(workspace, focus.property()));
        ClipPane clip = new ClipPane(workspace.document(), new ClipScrubber(workspace, focus, shown));
        HBox columns = new HBox(column("ragdoll-motion", motion, clip), bench, doctor);
        content.setTop(bar());
        content.setCenter(columns);
        content.setMinSize(0, 0);
        getChildren().addAll(content, invitation);

        Runnable refreshSoon = Controls.coalesced(() -> {
            if (shown.getValue()) {
                refresh();
            }
        });
        Stream.of(
                        shown,
                        focus.property(),
                        workspace.document().sceneProperty(),
                        workspace.document().selectionProperty(),
                        workspace.blueprint())
                .forEach(source -> source.addListener((value, before, after) -> refreshSoon.run()));
        refresh();
    }

    void askForProfileName() {
        Platform.runLater(profiles::askForName);
    }

    private void refresh() {
        Optional<Entity> ragdoll = focus.entity();
        content.setVisible(ragdoll.isPresent());
        invitation.setVisible(ragdoll.isEmpty());
        ragdoll.ifPresent(owner -> {
            name.setText(owner.displayName());
            summary.setText(summaryOf(owner));
            profiles.refresh();
            motion.refresh();
        });
    }

    private String summaryOf(Entity owner) {
        List<String> bones = focus.bones();
        if (bones.isEmpty()) {
            return workspace.document().expansion().problemsOf(owner.id()).stream()
                    .map(Problem::message)
                    .findFirst()
                    .orElse("It has no bones.");
        }
        Blueprint blueprint = workspace.blueprint().getValue();
        double mass = bones.stream()
                .flatMap(bone -> blueprint.body(bone).stream())
                .mapToDouble(body -> body.mass().mass())
                .sum();
        return bones.size() + (owner.get(Ragdoll.BAKED) ? " baked" : "") + (bones.size() == 1 ? " bone, " : " bones, ")
                + Data.format(BigDecimal.valueOf(mass).round(new MathContext(3)).doubleValue()) + " kg";
    }

    private HBox bar() {
        Actions actions = workspace.actions();
        ButtonBase link =
                Controls.actionButton(actions.get("ragdoll-link"), "Link Left and Right", Ragdoll.LINKED.help());
        link.setPrefWidth(USE_COMPUTED_SIZE);
        HBox.setHgrow(link, Priority.NEVER);
        MenuButton more = new MenuButton("Tuning");
        more.setId("ragdoll-tuning");
        MORE.forEach(id -> more.getItems().add(ActionControls.menuItem(actions.get(id))));
        Stream.of(link, more).forEach(control -> control.setMinWidth(USE_PREF_SIZE));
        HBox bar = new HBox(name, Controls.stretch(summary), link, profiles, more);
        bar.setId("ragdoll-bar");
        return bar;
    }

    private static Label title(String text) {
        Label title = new Label(text);
        title.getStyleClass().add("column-title");
        return title;
    }

    private static VBox column(String id, Node... parts) {
        VBox column = new VBox(parts);
        column.setId(id);
        column.setMinHeight(0);
        column.getStyleClass().add("column");
        VBox.setVgrow(parts[parts.length - 1], Priority.ALWAYS);
        return column;
    }

    private Node invitation() {
        HBox buttons =
                new HBox(starter("add-ragdoll", "Add a Rigged Model…"), starter("add-mannequin", "Add the Mannequin"));
        buttons.getStyleClass().add("line");
        VBox box = new VBox(
                Controls.paragraph(
                        "This scene has no ragdoll. Any glTF model with a skin becomes one: choose it, or drop its file on the window."),
                buttons);
        box.setId("ragdoll-invitation");
        return box;
    }

    private Button starter(String action, String text) {
        Button button = new Button(text);
        button.setId("ragdoll-" + action);
        button.setOnAction(event -> workspace.actions().get(action).run());
        return button;
    }
}
