package dev.ballast.editor.inspector;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Joint;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Gesture;
import dev.ballast.editor.field.Preview;
import dev.ballast.editor.field.Subject;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Names;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The entities that were selected at one moment, and the edits to their sets of components. It needs no display. */
final class Inspection {
    private final Document document;
    private final Supplier<Blueprint> blueprint;
    private final Scene scene;
    private final List<String> ids;

    Inspection(Document document, Supplier<Blueprint> blueprint) {
        this.document = document;
        this.blueprint = blueprint;
        scene = document.scene();
        ids = document.selection().ids();
    }

    List<String> ids() {
        return ids;
    }

    ComponentRegistry registry() {
        return document.project().components();
    }

    boolean hasGenerated() {
        return entities().anyMatch(Entity::isGenerated);
    }

    /** Returns the declaration that goes by exactly this name. */
    Optional<ComponentType> typeOf(String component) {
        return component.equals(Entity.OWN)
                ? Optional.of(Entity.OWN_KEYS)
                : registry().find(component).filter(type -> type.name().equals(component));
    }

    String labelOf(String component) {
        return typeOf(component).map(ComponentType::label).orElse(component);
    }

    /** Returns the components that every entity has: the declared ones in their order, then the unknown ones. */
    List<String> shared() {
        return present().filter(this::allHave).toList();
    }

    /** Returns the components that only some of the entities have. */
    List<String> partial() {
        return present().filter(name -> !allHave(name)).toList();
    }

    List<ComponentType> addable() {
        return registry().types().stream()
                .filter(type -> !type.isRuntimeOnly() && !allHave(type.name()))
                .toList();
    }

    /** Returns the problems, errors first. Among several entities, each says whose it is. */
    List<Problem> problems() {
        return entities()
                .flatMap(entity -> blueprint.get().problemsOf(entity.id()).stream()
                        .map(problem -> ids.size() == 1 ? problem : naming(entity, problem)))
                .sorted(Comparator.comparing(problem -> !problem.isError()))
                .toList();
    }

    void add(ComponentType type) {
        document.edit("Add " + type.label(), forEach(entity -> entity.with(type)));
    }

    void remove(String component) {
        document.edit("Remove " + labelOf(component), forEach(entity -> entity.withoutComponent(component)));
    }

    /** Returns the properties that hold a value but apply to none of the entities, such as a sphere's former size. */
    List<Property<?>> unused(String component) {
        Subject subject = subject(component);
        return typeOf(component).map(ComponentType::properties).orElse(List.of()).stream()
                .filter(property ->
                        ids.stream().noneMatch(id -> property.appliesTo(subject.values(id), subject.dimension(id))))
                .filter(property ->
                        ids.stream().anyMatch(id -> subject.values(id).isSet(property)))
                .toList();
    }

    void removeUnused(String component) {
        List<Property<?>> unused = unused(component);
        document.edit("Remove Unused Values", forEach(entity -> {
            Entity result = entity;
            for (Property<?> property : unused) {
                result = result.without(property);
            }
            return result;
        }));
    }

    /** Returns the declared type that an unknown component may have been meant as, if no entity has that already. */
    Optional<ComponentType> meantAs(String unknown) {
        return Names.likelyMeant(
                        unknown,
                        registry().types().stream().map(ComponentType::name).toList())
                .flatMap(registry()::find)
                .filter(type -> entities().noneMatch(entity -> entity.has(type)));
    }

    /** Moves an unknown component's values, all of them, to a declared one. */
    void convert(String unknown, ComponentType type) {
        document.edit("Change to " + type.label(), forEach(entity -> {
            Entity result = entity.withoutComponent(unknown).with(type);
            for (Map.Entry<String, Object> entry : entity.component(unknown)
                    .map(Component::data)
                    .orElse(Map.of())
                    .entrySet()) {
                result = result.withData(type.name(), entry.getKey(), entry.getValue());
            }
            return result;
        }));
    }

    /** Returns one of the shared components, or {@link Entity#OWN}, as something that rows can edit. */
    Subject subject(String component) {
        return new ComponentSubject(component);
    }

    private static Problem naming(Entity entity, Problem problem) {
        String message = entity.displayName() + ": " + problem.message();
        return problem.isError() ? Problem.error(message) : Problem.warning(message);
    }

    private Stream<Entity> entities() {
        return ids.stream().map(scene::entity);
    }

    private Stream<String> present() {
        Set<String> names = new TreeSet<>();
        entities().forEach(entity -> entity.components().forEach(component -> names.add(component.name())));
        return Stream.concat(
                        registry().types().stream().map(ComponentType::name).filter(names::contains), names.stream())
                .distinct();
    }

    private boolean allHave(String component) {
        return entities().allMatch(entity -> entity.component(component).isPresent());
    }

    /** Passes over an entity that has gone since: a field may commit just after its entity was deleted. */
    private UnaryOperator<Scene> forEach(UnaryOperator<Entity> edit) {
        return before -> {
            Scene after = before;
            for (String id : ids) {
                after = after.contains(id) ? after.update(id, edit) : after;
            }
            return after;
        };
    }

    private final class ComponentSubject implements Subject {
        private final String component;
        private final Map<String, Component> values = new HashMap<>();
        private final Map<String, Dimension> dimensions = new HashMap<>();

        ComponentSubject(String component) {
            this.component = component;
        }

        @Override
        public List<String> owners() {
            return ids;
        }

        @Override
        public Component values(String id) {
            return values.computeIfAbsent(
                    id, absent -> scene.entity(id).component(component).orElseThrow());
        }

        @Override
        public Dimension dimension(String id) {
            // The blueprint trails the document, and may not know a new entity yet.
            return dimensions.computeIfAbsent(
                    id,
                    absent -> blueprint.get().scene().contains(id)
                            ? dimensionIn(blueprint.get(), id)
                            : Dimension.THREE_D);
        }

        /** A joint is in its bodies' world, wherever its own entity is. */
        private Dimension dimensionIn(Blueprint known, String id) {
            return known.joint(id)
                    .filter(joint -> component.equals(Joint.COMPONENT.name()))
                    .map(JointPlan::dimension)
                    .orElseGet(() -> known.dimensionOf(id));
        }

        @Override
        public Object startingData(String id, Property<?> property) {
            return blueprint.get().startingData(id, property);
        }

        @Override
        public void edit(String label, Change change) {
            document.edit(label, applying(change));
        }

        @Override
        public Preview<Change> preview(String label) {
            Gesture gesture = document.begin(label);
            return new Preview<>(change -> gesture.preview(applying(change)), gesture::commit, gesture::cancel);
        }

        private UnaryOperator<Scene> applying(Change change) {
            return forEach(entity -> entity.component(component)
                    .map(old -> entity.with(changed(entity.id(), old, change)))
                    .orElse(entity));
        }

        private Component changed(String id, Component before, Change change) {
            return Examples.follow(
                    declared(), dimension(id), before, withoutReplaced(id, before, change.apply(id, before)));
        }

        private List<Property<?>> declared() {
            return typeOf(component).map(ComponentType::properties).orElse(List.of());
        }

        /** A left-out key that is set takes the place of those it switches off, as a density does of the mass. */
        private Component withoutReplaced(String id, Component before, Component after) {
            List<Property<?>> declared = declared();
            Component result = after;
            if (declared.stream()
                    .anyMatch(key -> key.whenLeftOut().isPresent() && !before.isSet(key) && after.isSet(key))) {
                for (Property<?> key : declared) {
                    boolean replaced = key.appliesTo(before, dimension(id)) && !key.appliesTo(after, dimension(id));
                    result = replaced ? result.without(key.key()) : result;
                }
            }
            return result;
        }
    }
}
