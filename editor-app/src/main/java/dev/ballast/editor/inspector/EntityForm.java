package dev.ballast.editor.inspector;

import dev.ballast.editor.field.Controls;
import dev.ballast.editor.field.FormRow;
import dev.ballast.editor.field.Notices;
import dev.ballast.editor.field.PropertyRow;
import dev.ballast.editor.field.SearchPopup;
import dev.ballast.editor.field.Surroundings;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Everything about the selected entities, from their problems down to the button that adds a component. */
final class EntityForm extends VBox {
    private static final int MOST_PROBLEMS = 5;

    private final Surroundings surroundings;
    private final Notices notices = new Notices("inspector-problems");
    private final Label count = new Label();
    private final FormRow countRow = FormRow.of("Selected", count);
    private final PropertyRow name;
    private final VBox sectionList = new VBox();
    private final Map<String, ComponentSection> sections = new HashMap<>();
    private final MaterialSection material = new MaterialSection();
    private final Button add = new Button("Add Component", new FontIcon(MaterialDesignP.PLUS));
    private @Nullable ComponentRegistry registry;

    EntityForm(Surroundings surroundings, Node live) {
        this.surroundings = surroundings;
        name = new PropertyRow(Entity.NAME, surroundings);
        count.setId("inspector-count");
        add.setId("add-component");
        VBox identity = new VBox(notices, countRow, name);
        identity.getStyleClass().add("identity");
        VBox footer = new VBox(add);
        footer.getStyleClass().add("footer");
        getChildren().addAll(identity, live, sectionList, footer);
    }

    void show(Inspection inspection) {
        if (registry != inspection.registry()) {
            registry = inspection.registry();
            sections.clear();
        }
        notices.show(noticesOf(inspection));
        count.setText(inspection.ids().size() + " entities");
        Controls.show(countRow, inspection.ids().size() > 1);
        ComponentSubject own = inspection.subject(Entity.OWN);
        name.show(own);
        ComponentSection transform = sectionOf(Entity.OWN, inspection);
        List<String> components = inspection.components();
        List<ComponentSection> shown = components.stream()
                .map(component -> sectionOf(component, inspection))
                .toList();
        Controls.arrange(
                sectionList,
                Stream.concat(Stream.of(transform, material), shown.stream()).toList());
        transform.show(inspection, own);
        material.show(inspection);
        components.forEach(
                component -> sectionOf(component, inspection).show(inspection, inspection.subject(component)));
        add.setOnAction(event -> offerComponents(inspection));
        add.setDisable(inspection.hasGenerated() || inspection.addable().isEmpty());
        name.setDisable(inspection.hasGenerated());
        sectionList.setDisable(inspection.hasGenerated());
    }

    /** Sections are kept for the next selection, and with them whether they were folded. */
    private ComponentSection sectionOf(String component, Inspection inspection) {
        return sections.computeIfAbsent(
                component, absent -> new ComponentSection(component, inspection.typeOf(component), surroundings));
    }

    private List<Notices.Notice> noticesOf(Inspection inspection) {
        List<Problem> problems =
                inspection.problemsAmong(surroundings.workspace().problems().getValue());
        List<Notices.Notice> notices = new ArrayList<>(problems.stream()
                .limit(MOST_PROBLEMS)
                .map(problem -> new Notices.Notice(Notices.Notice.of(problem).tone(), inspection.describe(problem)))
                .toList());
        if (problems.size() > MOST_PROBLEMS) {
            notices.add(new Notices.Notice(Notices.Tone.INFO, "And " + (problems.size() - MOST_PROBLEMS) + " more."));
        }
        if (inspection.hasGenerated()) {
            notices.add(new Notices.Notice(
                    Notices.Tone.INFO, "A generated entity is changed through the entity that makes it."));
        }
        return notices;
    }

    private void offerComponents(Inspection inspection) {
        SearchPopup.open(
                add,
                inspection.addable().stream()
                        .map(type -> new SearchPopup.Option(
                                MaterialDesignP.PUZZLE_OUTLINE, type.label(), "", () -> addComponent(inspection, type)))
                        .toList());
    }

    private void addComponent(Inspection inspection, ComponentType type) {
        inspection.add(type);
        sectionOf(type.name(), inspection).setOpen(true);
    }
}
