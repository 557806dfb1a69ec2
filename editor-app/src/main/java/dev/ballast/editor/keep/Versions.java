package dev.ballast.editor.keep;

import dev.ballast.component.Joint;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.Project;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A scene as it is authored, and as it was edited in play. */
record Versions(Expansion before, Expansion after, Project project) {
    String nameOf(String id) {
        return sceneWith(id).find(id).map(Entity::displayName).orElse(id);
    }

    /** Returns the names above an entity, which tell it from its namesakes; nothing at the top level. */
    String whereIs(String id) {
        List<String> path = sceneWith(id).path(id);
        return path.size() == 1
                ? ""
                : path.subList(0, path.size() - 1).stream()
                        .map(this::nameOf)
                        .collect(Collectors.joining(
                                " › ", sceneWith(id).entity(id).isGenerated() ? "part of " : "in ", ""));
    }

    Dimension dimensionOf(String id) {
        Scene scene = sceneWith(id);
        // A joint is in its bodies' world, wherever its own entity is.
        String inWorld =
                scene.entity(id).find(Joint.BODY2).filter(scene::contains).orElse(id);
        return scene.path(inWorld).stream().anyMatch(step -> scene.entity(step).has(Space2d.COMPONENT))
                ? Dimension.TWO_D
                : Dimension.THREE_D;
    }

    Optional<ComponentType> typeOf(String component) {
        return component.equals(Entity.OWN)
                ? Optional.of(Entity.OWN_KEYS)
                : project.components().find(component);
    }

    String labelOf(String component) {
        return typeOf(component).map(ComponentType::label).orElse(component);
    }

    /** Returns the ids that a component's values name. */
    Set<String> namedBy(Component values) {
        return project.components().referencesOf(Entity.of("holder").with(values));
    }

    Set<String> namedBy(Entity entity) {
        return entity.components().stream()
                .flatMap(values -> namedBy(values).stream())
                .collect(Collectors.toSet());
    }

    private Scene sceneWith(String id) {
        return after.scene().contains(id) ? after.scene() : before.scene();
    }
}
