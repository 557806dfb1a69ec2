package dev.ballast.scene;

import dev.ballast.scene.internal.PartIds;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.pcollections.TreePMap;

/**
 * Asks about, and takes back, the edits that an owner stores for its generated entities. Each scene here is an
 * {@linkplain Expansion#scene() expanded} one, and a reverted one is for {@link Expansion#absorb}, which is when the
 * generated entities follow. An entity that is not generated has no overrides.
 */
public final class Overrides {
    private Overrides() {}

    /** Returns the authored entity that stores the edits of a generated one; nothing for any other. */
    public static Optional<String> ownerOf(Scene scene, String id) {
        if (!scene.find(id).map(Entity::isGenerated).orElse(false)) {
            return Optional.empty();
        }
        Optional<String> above = scene.parent(id);
        while (above.isPresent() && scene.entity(above.get()).isGenerated()) {
            above = scene.parent(above.get());
        }
        return above;
    }

    /** Tells whether anything on a generated entity is overridden. */
    public static boolean isOverridden(Scene scene, String id) {
        return find(scene, id).filter(override -> !override.data().isEmpty()).isPresent();
    }

    /** Tells whether a component was attached or detached, or has an overridden key. */
    public static boolean isOverridden(Scene scene, String id, String component) {
        return find(scene, id).filter(override -> override.has(component)).isPresent();
    }

    /** Tells whether one key is overridden. */
    public static boolean isOverridden(Scene scene, String id, String component, String key) {
        return find(scene, id).filter(override -> override.has(component, key)).isPresent();
    }

    /** Takes back every override of a generated entity. */
    public static Scene revert(Scene scene, String id) {
        return change(scene, id, override -> new PartOverride(override.part(), TreePMap.empty()));
    }

    /** Takes back the overrides of one component. */
    public static Scene revert(Scene scene, String id, String component) {
        return change(scene, id, override -> override.without(component));
    }

    /** Takes back the override of one key. */
    public static Scene revert(Scene scene, String id, String component, String key) {
        return change(scene, id, override -> override.withoutKey(component, key));
    }

    private static Optional<PartOverride> find(Scene scene, String id) {
        return ownerOf(scene, id).map(owner -> PartOverride.of(scene.entity(owner), PartIds.inward(owner, id)));
    }

    private static Scene change(Scene scene, String id, UnaryOperator<PartOverride> change) {
        return ownerOf(scene, id)
                .map(owner -> scene.update(
                        owner,
                        old -> change.apply(PartOverride.of(old, PartIds.inward(owner, id)))
                                .storeOn(old)))
                .orElse(scene);
    }
}
