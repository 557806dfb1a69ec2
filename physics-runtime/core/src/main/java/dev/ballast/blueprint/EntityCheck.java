package dev.ballast.blueprint;

import dev.ballast.component.Collider;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.Layers;
import dev.ballast.project.Project;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentCheck;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.scene.ValueType;
import dev.ballast.scene.internal.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks an entity's values against their declarations. */
final class EntityCheck {
    private static final String STRAY_PARENT = "parent";
    private static final String REPLACED_ID = "replacedId";
    private static final String STRAY_COMPONENTS = "components";

    private EntityCheck() {}

    /** Tells whether the entity has the component, with no error in its values. */
    static boolean isSound(Entity entity, ComponentType type, Dimension dimension) {
        return entity.component(type.name())
                .map(values -> type.check(values, dimension).stream().noneMatch(Problem::isError))
                .orElse(false);
    }

    static boolean hasStrayParent(Entity entity) {
        return entity.ownKeys().data().containsKey(STRAY_PARENT);
    }

    static List<Problem> problemsOf(Entity entity, Scene scene, Dimension dimension, Project project, Layers layers) {
        ComponentRegistry registry = project.components();
        List<Problem> problems = new ArrayList<>();
        Component own =
                entity.ownKeys().without(STRAY_PARENT).without(STRAY_COMPONENTS).without(REPLACED_ID);
        for (String key : own.data().keySet()) {
            if (registry.find(key).isPresent()) {
                own = own.without(key);
                problems.add(
                        Problem.warning(Data.describe(key) + " has no effect here. It belongs inside \"components\"."));
            }
        }
        problems.addAll(Entity.OWN_KEYS.check(own, dimension));
        // A file's parent that cannot be honoured is kept among the entity's own keys, so that saving loses nothing.
        Object stray = entity.ownKeys().data().get(STRAY_PARENT);
        if (stray != null && scene.parent(entity.id()).isEmpty()) {
            problems.add(Problem.error("Its parent " + Data.describe(stray)
                    + " is missing, or lies below it. Give it another parent, or remove the key."));
        }
        Object replaced = entity.ownKeys().data().get(REPLACED_ID);
        if (replaced != null) {
            problems.add(replacedId(entity, replaced));
        }
        if (entity.ownKeys().data().containsKey(STRAY_COMPONENTS)) {
            problems.add(Problem.error(
                    "Its \"components\" must map each component's name to its keys, as in { \"collider\": {} }."));
        }
        if (!entity.isGenerated() && entity.id().contains("/")) {
            problems.add(Problem.error(
                    "Its id contains \"/\", which is reserved for generated entities. Change the id in the file."));
        }
        for (Component component : entity.components()) {
            Optional<ComponentType> type =
                    registry.find(component.name()).filter(found -> found.name().equals(component.name()));
            if (type.isPresent()) {
                problems.addAll(type.get().check(component, dimension));
                problems.addAll(unknownLayers(type.get(), component, layers));
                type.get()
                        .role(ComponentCheck.class)
                        .ifPresent(check -> problems.addAll(check.problemsOf(entity, project.assets())));
            }
            if (!registry.whyMissing(component.name()).isEmpty()) {
                problems.addAll(registry.whyMissing(component.name()));
            } else if (type.isEmpty() && !registry.isRuntimeOnly(component.name())) {
                problems.add(unknownComponent(component.name(), registry));
            }
        }
        return problems;
    }

    /** A collider's own are found as it is planned. */
    private static List<Problem> unknownLayers(ComponentType type, Component values, Layers layers) {
        if (type.name().equals(Collider.COMPONENT.name())) {
            return List.of();
        }
        return type.properties().stream()
                .filter(property ->
                        property.type().element().orElse(property.type()).kind() == ValueType.Kind.LAYER)
                .flatMap(property -> Stream.ofNullable(values.data().get(property.key())))
                .<Object>flatMap(data -> data instanceof List<?> list ? list.stream() : Stream.of(data))
                .filter(layer ->
                        layer instanceof String name && layers.find(name).isEmpty())
                .map(layer ->
                        Problem.warning(type.label() + ": the project has no layer " + Data.describe(layer) + "."))
                .toList();
    }

    private static Problem replacedId(Entity entity, Object inFile) {
        String cause = inFile instanceof String id && !id.isEmpty()
                ? "An earlier entity in the file has its id " + Data.describe(id) + ", and gets whatever names that id."
                : "The file gave it no id that can be used.";
        return Problem.error(cause + " Its id is now " + Data.describe(entity.id()) + ". Remove the key \""
                + REPLACED_ID + "\" to accept that, or delete the entity.");
    }

    private static Problem unknownComponent(String name, ComponentRegistry registry) {
        String advice = Spelling.likelyMeant(
                        name, registry.types().stream().map(ComponentType::name).toList())
                .map(nearest -> " The nearest known one is \"" + nearest + "\".")
                .orElse(" If it is a mod's, apply that mod and trust it.");
        return Problem.warning(
                "The component " + Data.describe(name) + " is unknown. It is kept, and has no effect." + advice);
    }
}
