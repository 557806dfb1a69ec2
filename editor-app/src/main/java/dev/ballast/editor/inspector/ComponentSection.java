package dev.ballast.editor.inspector;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.control.TabStop;
import dev.ballast.editor.field.Controls;
import dev.ballast.editor.field.PropertyRow;
import dev.ballast.editor.field.Section;
import dev.ballast.editor.field.Subject;
import dev.ballast.editor.field.Surroundings;
import dev.ballast.editor.field.UnknownKeyRow;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.script.internal.ScriptComponents;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The rows of one component: its declared properties, and then any keys that nothing declares. */
final class ComponentSection extends Section {
    private final String component;
    private final List<Property<?>> declared;
    private final Surroundings surroundings;
    private final List<PropertyRow> propertyRows;
    private final Map<String, UnknownKeyRow> unknownRows = new HashMap<>();
    private final VBox unknownKeys = new VBox();
    private final Hyperlink convert;
    private final Hyperlink removeUnused;
    private final Label holders = new Label();
    private final Hyperlink addToAll;
    private final Button revert;
    private @Nullable Inspection inspection;
    private @Nullable ComponentSubject subject;

    ComponentSection(String component, Optional<ComponentType> type, Surroundings surroundings) {
        super(
                "section-" + (component.equals(Entity.OWN) ? "transform" : component),
                component.equals(Entity.OWN)
                        ? "Transform"
                        : type.map(ComponentType::label).orElse(component),
                type.map(ComponentType::help).orElse("Nothing in this project declares this component."));
        this.component = component;
        this.surroundings = surroundings;
        declared = type.map(ComponentType::properties).orElse(List.of());
        propertyRows = declared.stream()
                .filter(key -> !key.isHidden())
                .filter(property -> property != Entity.NAME)
                .map(property -> new PropertyRow(property, surroundings))
                .toList();
        convert = Controls.link(
                "convert-" + component,
                () -> withInspection(
                        shown -> shown.meantAs(component).ifPresent(meant -> shown.convert(component, meant))));
        removeUnused = Controls.link(
                "remove-unused-" + component, () -> withInspection(shown -> shown.removeUnused(component)));
        removeUnused.setTooltip(
                Controls.tooltip("These values are saved, but have no effect as the others now stand."));
        removeUnused.getStyleClass().addAll("aside", "unused");
        if (declared.stream().allMatch(Property::isHidden)) {
            String text = type.map(ComponentType::help)
                    .orElse((component.startsWith(ScriptComponents.PREFIX)
                                    ? "No script of this name is loaded."
                                    : "This component is unknown.")
                            + " It has no effect, and is saved as it is.");
            VBox aside = new VBox(Controls.paragraph(text, "detail"), convert);
            aside.getStyleClass().add("aside");
            rows().add(aside);
        }
        addToAll = Controls.link(
                "add-to-all-" + component, "Add to all", () -> withInspection(shown -> type.ifPresent(shown::add)));
        addToAll.setMinWidth(USE_PREF_SIZE);
        addToAll.getStyleClass().add("header-note");
        holders.setId("holders-" + component);
        holders.setMinWidth(USE_PREF_SIZE);
        holders.setTooltip(Controls.tooltip("Only some of the selected have this component, and only they change."));
        holders.getStyleClass().addAll("detail", "header-note");
        addTool(holders);
        addTool(addToAll);
        if (component.startsWith(ScriptComponents.PREFIX)) {
            addTool(Controls.iconButton(
                    "edit-" + component,
                    MaterialDesignP.PENCIL_OUTLINE,
                    "Open this script's file",
                    () -> ScriptOpener.open(surroundings.workspace(), component)));
        }
        revert = Controls.revertButton("revert-" + component, () -> withInspection(shown -> shown.revert(component)));
        if (!component.equals(Entity.OWN)) {
            addTool(TabStop.of(revert));
            offer(this::menu);
        }
        rows().addAll(propertyRows);
        rows().addAll(List.of(unknownKeys, removeUnused));
        if (!component.equals(Entity.OWN)) {
            addTool(Controls.iconButton(
                    "remove-" + component,
                    MaterialDesignT.TRASH_CAN_OUTLINE,
                    "Remove this component",
                    () -> withInspection(shown -> shown.remove(component))));
        }
    }

    private List<Action> menu() {
        List<Action> actions = new ArrayList<>();
        if (component.startsWith(ScriptComponents.PREFIX)) {
            actions.add(Action.of(
                            "open-script", "Open Script", () -> ScriptOpener.open(surroundings.workspace(), component))
                    .icon(MaterialDesignP.PENCIL_OUTLINE));
        }
        if (revert.isVisible()) {
            actions.add(Action.of("revert-component", "Revert Component", revert::fire)
                    .icon(MaterialDesignB.BACKUP_RESTORE));
        }
        actions.add(Action.of(
                        "remove-component", "Remove Component", () -> withInspection(shown -> shown.remove(component)))
                .icon(MaterialDesignT.TRASH_CAN_OUTLINE));
        return actions;
    }

    void show(Inspection shown) {
        inspection = shown;
        ComponentSubject next = shown.subject(component);
        ComponentSubject current = subject != null && subject.holdsTheSameAs(next) ? subject : next;
        propertyRows.forEach(row -> row.show(current));
        if (current != subject) {
            subject = current;
            showUnknownKeys(current);
            List<String> unused = current.unused().stream().map(Property::label).toList();
            removeUnused.setText("Remove unused: " + String.join(", ", unused));
            Controls.show(removeUnused, !unused.isEmpty());
        }
        showTool(revert, shown.isOverridden(component));
        holders.setText(current.owners().size() + " of " + shown.ids().size());
        Controls.show(holders, !shown.allHave(component));
        showTool(addToAll, shown.addable().stream().anyMatch(type -> type.name().equals(component)));
        Optional<ComponentType> meant =
                shown.typeOf(component).isPresent() ? Optional.empty() : shown.meantAs(component);
        Controls.show(convert, meant.isPresent());
        meant.ifPresent(type -> convert.setText("Change it to " + type.label()));
    }

    /** JavaFX would pass the keys on to the bin, where a second Enter removes the component. */
    private void showTool(Node tool, boolean shown) {
        if (!shown && getScene() != null && getScene().getFocusOwner() == tool) {
            title().requestFocus();
        }
        Controls.show(tool, shown);
    }

    private void showUnknownKeys(Subject shown) {
        SortedSet<String> keys = new TreeSet<>();
        shown.samples().forEach(sample -> keys.addAll(sample.values().data().keySet()));
        declared.forEach(property -> keys.remove(property.key()));
        unknownRows.keySet().retainAll(keys);
        List<UnknownKeyRow> rows = keys.stream()
                .map(key -> unknownRows.computeIfAbsent(key, absent -> new UnknownKeyRow(component, key, surroundings)))
                .toList();
        Controls.arrange(unknownKeys, rows);
        rows.forEach(row -> row.show(shown, declared));
    }

    private void withInspection(Consumer<Inspection> action) {
        action.accept(Objects.requireNonNull(inspection));
    }
}
