package dev.ballast.editor.inspector;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.Space2d;
import dev.ballast.component.internal.EditorFlags;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.edit.MaterialPreset;
import dev.ballast.editor.edit.Matter;
import dev.ballast.editor.field.Sample;
import dev.ballast.editor.fit.StandIns;
import dev.ballast.formats.internal.exchange.Imported;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Overrides;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.internal.Spelling;
import dev.ballast.script.internal.ScriptComponents;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The entities that were selected at one moment, and the edits to their sets of components. It needs no display. */
final class Inspection {
    private final Document document;
    private final Supplier<Blueprint> blueprint;
    private final Scene scene;
    private final Selection selection;
    private final List<String> ids;
    private final List<Entity> entities;
    private final Map<String, Integer> holders = new TreeMap<>();
    private final Map<String, Dimension> worlds = new HashMap<>();

    Inspection(Document document, Supplier<Blueprint> blueprint) {
        this.document = document;
        this.blueprint = blueprint;
        scene = document.scene();
        selection = document.selection();
        ids = selection.ids();
        entities = ids.stream().map(scene::entity).toList();
        entities.forEach(
                entity -> entity.components().forEach(component -> holders.merge(component.name(), 1, Integer::sum)));
        // The scene tree has the controls for these.
        holders.remove(EditorFlags.COMPONENT.name());
    }

    Blueprint blueprint() {
        return blueprint.get();
    }

    List<String> ids() {
        return ids;
    }

    ComponentRegistry registry() {
        return document.project().components();
    }

    /** Returns the instances that the selected parts belong to. */
    List<Entity> owners() {
        return parts().flatMap(id -> Overrides.ownerOf(scene, id).stream())
                .distinct()
                .map(scene::entity)
                .toList();
    }

    /** Tells whether a part has attached a component, detached it, or changed it. */
    boolean isOverridden(String component) {
        return parts().anyMatch(id -> Overrides.isOverridden(scene, id, component));
    }

    /** Returns the components that the prefab gives the parts, and that all of them have had removed. */
    List<ComponentType> detached() {
        return addable().stream()
                .filter(type -> !holders.containsKey(type.name()) && isOverridden(type.name()))
                .toList();
    }

    void revert(String component) {
        document.edit("Revert " + (component.equals(Entity.OWN) ? "Transform" : labelOf(component)), before -> {
            Scene after = before;
            for (String id : ids) {
                after = component.equals(Collider.COMPONENT.name()) && after.contains(id)
                        ? StandIns.remove(after, id)
                        : after;
                after = Overrides.revert(after, id, component);
            }
            return after;
        });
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

    /** Returns the components that any entity has: the declared ones in their order, then the unknown ones. */
    List<String> components() {
        return Stream.concat(
                        registry().types().stream().map(ComponentType::name).filter(holders::containsKey),
                        holders.keySet().stream())
                .distinct()
                .toList();
    }

    boolean allHave(String component) {
        return component.equals(Entity.OWN) || holders.getOrDefault(component, 0) == ids.size();
    }

    List<ComponentType> addable() {
        return registry().types().stream()
                .filter(type -> !type.isRuntimeOnly()
                        && type != EditorFlags.COMPONENT
                        && type != Imported.COMPONENT
                        && entities().anyMatch(entity -> type.worksIn(worldOf(entity)))
                        && !allHave(type.name()))
                .toList();
    }

    /** Returns those of the scene's problems that are the entities', errors first. */
    List<Problem> problemsAmong(List<Problem> all) {
        return all.stream()
                .filter(problem -> problem.entity().filter(selection::contains).isPresent())
                .sorted(Comparator.comparing(problem -> !problem.isError()))
                .toList();
    }

    /** Returns a problem's message, which among several entities says whose it is. */
    String describe(Problem problem) {
        return problem.entity()
                        .filter(id -> ids.size() > 1)
                        .map(id -> scene.entity(id).displayName() + ": ")
                        .orElse("")
                + problem.message();
    }

    Matter matter() {
        return new Matter(scene, ids);
    }

    void make(MaterialPreset preset) {
        document.edit("Make " + preset.label(), before -> new Matter(before, ids).madeOf(preset));
    }

    void add(ComponentType type) {
        document.edit("Add " + type.label(), forEach(entity -> entity.with(type)));
    }

    void remove(String component) {
        document.edit("Remove " + labelOf(component), forEach(entity -> entity.withoutComponent(component)));
    }

    void removeUnused(String component) {
        List<Property<?>> unused = subject(component).unused();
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
        // What all scripts' names start with would make any two short ones seem alike.
        String prefix = unknown.startsWith(ScriptComponents.PREFIX) ? ScriptComponents.PREFIX : "";
        List<String> names = registry().types().stream()
                .map(ComponentType::name)
                .filter(name -> name.startsWith(prefix))
                .map(name -> name.substring(prefix.length()))
                .toList();
        return Spelling.likelyMeant(unknown.substring(prefix.length()), names)
                .map(prefix::concat)
                .flatMap(registry()::find)
                .filter(type -> entities().noneMatch(entity -> entity.has(type)));
    }

    /** Moves an unknown component's values, all of them, to a declared one. */
    void convert(String unknown, ComponentType type) {
        document.edit("Change to " + type.label(), forEach(entity -> {
            if (entity.component(unknown).isEmpty()) {
                return entity;
            }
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

    /** Returns one of the components, or {@link Entity#OWN}, as something that rows can edit. */
    ComponentSubject subject(String component) {
        List<String> owners = new ArrayList<>();
        List<Sample> each = new ArrayList<>();
        for (Entity entity : entities) {
            entity.component(component).ifPresent(values -> {
                owners.add(entity.id());
                each.add(new Sample(values, dimensionOf(entity, component)));
            });
        }
        List<Property<?>> declared =
                typeOf(component).map(ComponentType::properties).orElse(List.of());
        return new ComponentSubject(document, blueprint, declared, allHave(component) ? ids : owners, each);
    }

    /** A joint is in its bodies' world, wherever its own entity is. */
    private Dimension dimensionOf(Entity entity, String component) {
        Optional<JointPlan> joint =
                component.equals(Joint.COMPONENT.name()) ? blueprint.get().joint(entity.id()) : Optional.empty();
        return joint.isPresent() ? joint.get().dimension() : worldOf(entity);
    }

    private Dimension worldOf(Entity entity) {
        Dimension world = worlds.get(entity.id());
        if (world == null) {
            world = entity.has(Space2d.COMPONENT)
                    ? Dimension.TWO_D
                    : scene.parent(entity.id())
                            .map(scene::entity)
                            .map(this::worldOf)
                            .orElse(Dimension.THREE_D);
            worlds.put(entity.id(), world);
        }
        return world;
    }

    private Stream<String> parts() {
        return entities().filter(Entity::isGenerated).map(Entity::id);
    }

    private Stream<Entity> entities() {
        return entities.stream();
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
}
