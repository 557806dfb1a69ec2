package dev.ballast.editor.ragdoll.bench;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Joint;
import dev.ballast.component.Prefab;
import dev.ballast.component.Visual;
import dev.ballast.project.Project;
import dev.ballast.ragdoll.Animation;
import dev.ballast.ragdoll.Muscle;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.ragdoll.RagdollMode;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * A copy of a ragdoll with its tuning: baked, upright, and alone at the origin of a scene with the same settings. Nothing pins,
 * animates or ties it. It keeps its ids, so that an edit of it is also one of the original.
 */
public record Dummy(String id, Scene scene, Project project) {
    private static final List<ComponentType> KEPT_ON_OWNER =
            List.of(Ragdoll.COMPONENT, Muscle.COMPONENT, Animation.COMPONENT, Visual.COMPONENT);

    /** Returns nothing where the entity is gone or is no ragdoll. It reads no file. */
    public static Optional<Dummy> of(Blueprint blueprint, String id) {
        Scene whole = blueprint.scene();
        if (whole.find(id).filter(entity -> entity.has(Ragdoll.COMPONENT)).isEmpty()) {
            return Optional.empty();
        }
        Scene scene = Scene.of(freed(ownerAlone(whole, id))).withSettings(whole.settings());
        List<Entity> parts = whole.subtree(id);
        Set<String> ids = parts.stream().map(Entity::id).collect(Collectors.toSet());
        for (Entity part : parts.subList(1, parts.size())) {
            boolean inside = ids.contains(part.get(Joint.BODY1)) && ids.contains(part.get(Joint.BODY2));
            scene = scene.add(
                    freed(inside ? part : part.withoutComponent(Joint.COMPONENT.name())),
                    whole.parent(part.id()).orElseThrow());
        }
        return Optional.of(new Dummy(id, scene, blueprint.project()));
    }

    public Dummy edited(UnaryOperator<Scene> edit) {
        return new Dummy(id, edit.apply(scene), project);
    }

    /** Returns it with no bone powered. */
    public Dummy limp() {
        Scene limp = scene;
        for (Entity entity : scene.entities()) {
            limp = limp.replace(entity.without(Muscle.MODE));
        }
        return new Dummy(id, limp, project);
    }

    /** Plans it as it stands. This may read models. */
    public Blueprint standing() {
        return Blueprint.of(scene, project);
    }

    private static Entity ownerAlone(Scene whole, String id) {
        Matrix4dc toWorld = whole.worldMatrix(id);
        Vector3d scale = toWorld.getScale(new Vector3d()).mul(toWorld.determinant3x3() < 0 ? -1 : 1, 1, 1);
        Entity owner = Entity.of(id).with(Entity.SCALE, scale);
        for (ComponentType type : KEPT_ON_OWNER) {
            owner = whole.entity(id).component(type.name()).map(owner::with).orElse(owner);
        }
        return owner;
    }

    /** What an entity generated is copied too, so it must not generate again. */
    private static Entity freed(Entity original) {
        Entity entity = original.withId(original.id())
                .withoutComponent(Prefab.COMPONENT.name())
                .with(Component.named(Entity.OVERRIDES))
                .without(Muscle.PINNED);
        if (entity.get(Muscle.MODE) == RagdollMode.ANIMATED) {
            entity = entity.with(Muscle.MODE, RagdollMode.LIMP);
        }
        return entity.has(Ragdoll.COMPONENT) ? entity.with(Ragdoll.BAKED, true) : entity;
    }
}
