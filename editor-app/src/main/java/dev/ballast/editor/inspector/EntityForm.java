package dev.ballast.editor.inspector;

import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.editor.field.Controls;
import dev.ballast.editor.field.FormRow;
import dev.ballast.editor.field.PropertyRow;
import dev.ballast.editor.field.SearchPopup;
import dev.ballast.editor.field.Section;
import dev.ballast.editor.field.Surroundings;
import dev.ballast.ragdoll.Bone;
import dev.ballast.ragdoll.Muscle;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Everything about the selected entities, from their problems down to the button that adds a component. */
final class EntityForm extends VBox {

    /** What is tuned on a bone comes first. Its place is the skeleton's, and seldom changed. */
    private static final List<ComponentType> FIRST_ON_A_BONE =
            List.of(Joint.COMPONENT, Collider.COMPONENT, RigidBody.COMPONENT, Muscle.COMPONENT);

    private final Surroundings surroundings;
    private final FormScroll scroll;
    private final ProblemNotices notices;
    private final PrefabBar prefab;
    private final Label count = new Label();
    private final FormRow countRow = FormRow.of("Selected", count);
    private final PropertyRow name;
    private final VBox sectionList = new VBox();
    private final Map<String, ComponentSection> sections = new HashMap<>();
    private final MaterialSection material = new MaterialSection();
    private final Button add = new Button("Add Component", new FontIcon(MaterialDesignP.PLUS));
    private @Nullable ComponentRegistry registry;

    EntityForm(Surroundings surroundings, Node live, FormScroll scroll) {
        this.surroundings = surroundings;
        this.scroll = scroll;
        scroll.holdStill(sectionList);
        name = new PropertyRow(Entity.NAME, surroundings);
        notices = new ProblemNotices(surroundings.workspace());
        prefab = new PrefabBar(surroundings.workspace());
        count.setId("inspector-count");
        add.setId("add-component");
        VBox identity = new VBox(notices, countRow, name, prefab);
        identity.getStyleClass().add("identity");
        VBox footer = new VBox(add);
        footer.getStyleClass().add("footer");
        getChildren().addAll(identity, live, sectionList, footer);
    }

    void show(Inspection inspection) {
        Node focused = getScene() == null ? null : getScene().getFocusOwner();
        List<Node> before = List.copyOf(sectionList.getChildren());
        boolean hadKeys = scroll.holds(focused);
        if (registry != inspection.registry()) {
            registry = inspection.registry();
            sections.clear();
        }
        notices.show(inspection);
        prefab.show(inspection);
        count.setText(inspection.ids().size() + " entities");
        Controls.show(countRow, inspection.ids().size() > 1);
        name.show(inspection.subject(Entity.OWN));
        material.show(inspection);
        showValues(inspection);
        add.setOnAction(event -> offerComponents(inspection));
        add.setDisable(inspection.addable().isEmpty());
        if (focused != null && hadKeys && !scroll.holds(focused)) {
            // On the pane around it, a second Enter does no harm, and Tab goes on from there.
            heirOf(focused, before).getParent().requestFocus();
        }
    }

    /** Returns the title that follows a removed control, or else the button at the end. */
    private Node heirOf(Node removed, List<Node> formerSections) {
        int place = Stream.iterate(removed, Objects::nonNull, Node::getParent)
                .mapToInt(formerSections::indexOf)
                .max()
                .orElseThrow();
        return formerSections.stream()
                .skip(Math.max(0, place))
                .filter(section -> section.getParent() != null && section.isVisible())
                .map(section -> ((Section) section).title())
                .findFirst()
                .orElse(add);
    }

    /** Shows only what a drag can change directly: the transform and the components. */
    void showValues(Inspection inspection) {
        List<Node> shown = new ArrayList<>();
        for (String component : Stream.concat(Stream.of(Entity.OWN), inspection.components().stream())
                .toList()) {
            ComponentSection section = sectionOf(component, inspection);
            section.show(inspection);
            shown.add(section);
        }
        shown.add(1, material);
        // What makes an entity a character or a door is what its designer has come for, so that goes above its physics.
        List<ComponentSection> purposes = inspection.components().stream()
                .filter(name -> inspection.typeOf(name).isPresent()
                        && BuiltInComponents.REGISTRY.find(name).isEmpty())
                .map(sections::get)
                .toList();
        shown.removeAll(purposes);
        shown.addAll(1, purposes);
        if (inspection.components().contains(Bone.COMPONENT.name())) {
            List<ComponentSection> first = FIRST_ON_A_BONE.stream()
                    .flatMap(type -> Stream.ofNullable(sections.get(type.name())))
                    .filter(shown::contains)
                    .toList();
            shown.removeAll(first);
            shown.removeAll(purposes);
            shown.addAll(purposes.stream()
                    .filter(section -> !first.contains(section))
                    .toList());
            shown.addAll(0, first);
        }
        Controls.arrange(sectionList, shown);
    }

    /** Sections are kept for the next selection, and with them whether they were folded. */
    private ComponentSection sectionOf(String component, Inspection inspection) {
        return sections.computeIfAbsent(
                component, absent -> new ComponentSection(component, inspection.typeOf(component), surroundings));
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
        ComponentSection section = sectionOf(type.name(), inspection);
        section.setOpen(true);
        // Later, because the section comes with the refresh that the edit has asked for.
        Platform.runLater(() -> {
            if (section.getParent() != null) {
                section.title().requestFocus();
                scroll.reveal(section);
            }
        });
    }
}
