package dev.ballast.scene;

import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * An authored scene together with the entities that its components generate. Panels and simulations read a scene
 * through this, so that a generated entity is an ordinary one to them; files are written from the authored scene.
 */
public final class Expansion {
    private final ComponentRegistry registry;
    private final Scene authored;
    private final Scene expanded;

    private Expansion(ComponentRegistry registry, Scene authored, Scene expanded) {
        this.registry = registry;
        this.authored = authored;
        this.expanded = expanded;
    }

    public static Expansion of(Scene authored, ComponentRegistry registry) {
        return new Expansion(registry, Scene.empty(), Scene.empty()).update(authored);
    }

    public Scene authored() {
        return authored;
    }

    /** Returns the authored entities and the generated ones, which follow their owner's authored children. */
    public Scene scene() {
        return expanded;
    }

    /** Returns the expansion of an edited scene. Only the owners that changed generate again. */
    public Expansion update(Scene edited) {
        Scene scene = expanded == authored ? edited : expanded.apply(authored.changesTo(edited));
        for (String id : edited.entitiesDifferingFrom(authored)) {
            Optional<Entity> owner = edited.find(id);
            if (owner.isPresent() && !owner.equals(authored.find(id))) {
                scene = regenerate(scene, owner.get());
            }
        }
        return new Expansion(registry, edited, scene);
    }

    private Scene regenerate(Scene scene, Entity owner) {
        Scene result = scene;
        for (String child : scene.children(owner.id())) {
            if (scene.entity(child).isGenerated()) {
                result = result.remove(child);
            }
        }
        for (Component component : owner.components()) {
            Optional<Generator> generator = registry.find(component.name()).flatMap(ComponentType::generator);
            if (generator.isPresent()) {
                result = graft(result, owner.id(), generator.get().generate(owner));
            }
        }
        return result;
    }

    private Scene graft(Scene scene, String owner, Scene parts) {
        UnaryOperator<String> qualified = id -> parts.contains(id) ? owner + "/" + id : id;
        Scene result = scene;
        for (Entity part : parts.entities()) {
            Entity generated = registry.repoint(part, qualified).asGenerated(qualified.apply(part.id()));
            result =
                    result.add(generated, parts.parent(part.id()).map(qualified).orElse(owner));
        }
        return result;
    }
}
