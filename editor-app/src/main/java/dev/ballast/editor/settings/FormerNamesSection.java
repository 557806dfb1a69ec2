package dev.ballast.editor.settings;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.field.Controls;
import dev.ballast.editor.field.Notices;
import dev.ballast.editor.field.Notices.Notice;
import dev.ballast.editor.field.Notices.Tone;
import dev.ballast.editor.field.Section;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.project.Layers;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Data;
import dev.ballast.scene.Scene;
import dev.ballast.scene.internal.Spelling;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The names that layers had before. Forgetting one frees it, after a look for the scenes that would break. */
final class FormerNamesSection extends Section {
    private static final int MOST_FILES_NAMED = 5;

    private final Workspace workspace;
    private final Document document;
    private final SettingsSubject settings;
    private final VBox list = new VBox();
    private final Notices finding = new Notices("former-finding");
    private final HBox choices = new HBox();

    FormerNamesSection(Workspace workspace, SettingsSubject settings) {
        super("section-former", "Former Names", PhysicsSettings.FORMER_LAYERS.help());
        this.workspace = workspace;
        this.settings = settings;
        document = workspace.document();
        Label why = Controls.paragraph(
                "These still mean their layer, so scenes that use them keep working.", "detail", "aside");
        list.getStyleClass().add("aside");
        choices.getStyleClass().addAll("aside", "links");
        rows().addAll(List.of(why, finding, choices, list));
    }

    void show(Layers layers) {
        list.getChildren().clear();
        for (int layer = 0; layer < Layers.COUNT; layer++) {
            for (String name : layers.formerNames(layer)) {
                Label text = Controls.stretch(new Label(name + "  →  " + LayerEdits.labelOf(layers, layer)));
                list.getChildren()
                        .add(new HBox(
                                text,
                                Controls.link("forget-" + Spelling.fold(name), "Forget", () -> lookForUses(name))));
            }
        }
        Controls.show(this, !list.getChildren().isEmpty());
        tell(List.of());
    }

    private void lookForUses(String name) {
        FormerName former = new FormerName(name, document.project());
        Scene open = document.authored();
        tell(List.of(new Notice(Tone.INFO, "Looking for scenes that say " + Data.describe(name) + "…")));
        workspace
                .worker()
                .run(
                        () -> Map.entry(former.isUsedBy(open), former.filesUsing()),
                        uses -> {
                            if (document.project()
                                    .root()
                                    .equals(former.project().root())) {
                                report(former, uses.getKey(), uses.getValue());
                            }
                        },
                        reason -> tell(List.of(new Notice(Tone.ERROR, reason))));
    }

    private void report(FormerName former, boolean inOpenScene, List<String> files) {
        String name = former.name();
        if (!inOpenScene && files.isEmpty()) {
            forget(name);
            return;
        }
        String named = Stream.concat(
                        inOpenScene ? Stream.of("the open scene") : Stream.empty(),
                        files.stream().limit(MOST_FILES_NAMED))
                .collect(Collectors.joining(", "));
        String more = files.size() > MOST_FILES_NAMED ? " and " + (files.size() - MOST_FILES_NAMED) + " more" : "";
        Hyperlink update = Controls.link("former-update", "Update the open scene", () -> {
            document.edit("Update Layer Name", former::updated);
            lookForUses(name);
        });
        Controls.show(update, inOpenScene);
        update.disableProperty().bind(document.playingProperty());
        tell(
                List.of(new Notice(
                        Tone.WARNING,
                        Data.describe(name) + " is still used in: " + named + more
                                + ". Update and save each scene before you forget it.")),
                update,
                Controls.link("former-force", "Forget anyway", () -> forget(name)),
                Controls.link("former-keep", "Keep it", () -> tell(List.of())));
    }

    private void forget(String name) {
        try {
            settings.change(old -> LayerEdits.forget(old, name));
        } catch (IllegalArgumentException e) {
            tell(List.of(new Notice(Tone.ERROR, String.valueOf(e.getMessage()))));
        }
    }

    private void tell(List<Notice> notices, Node... links) {
        finding.show(notices);
        choices.getChildren().setAll(links);
        Controls.show(choices, links.length > 0);
    }
}
