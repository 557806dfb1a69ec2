package dev.ballast.formats.internal.glb;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.backend.Material;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.component.Collider;
import dev.ballast.scene.Property;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Colliders' materials and filters, which both dialects write alike. */
final class ContactRules {
    private final Output out;
    private final String extension;
    private final Filters filters;

    ContactRules(Output out, String extension, Filters filters) {
        this.out = out;
        this.extension = extension;
        this.filters = filters;
        noteCombining();
    }

    boolean hasFilters() {
        return filters.areNeeded();
    }

    /** Returns a collider or a trigger that lacks only its shape. */
    ObjectNode of(ColliderPlan collider) {
        ObjectNode json = Json.object();
        if (!collider.isSensor()) {
            json.put("physicsMaterial", out.file().addTo(extension, "physicsMaterials", materialOf(collider)));
        }
        if (filters.areNeeded()) {
            json.put("collisionFilter", out.file().addTo(extension, "collisionFilters", filters.of(collider)));
        }
        return json;
    }

    private ObjectNode materialOf(ColliderPlan collider) {
        Material material = collider.material();
        ObjectNode json = Json.object()
                .put("staticFriction", material.friction())
                .put("dynamicFriction", material.friction())
                .put("restitution", material.restitution());
        ruleOf(collider, Collider.FRICTION_COMBINE).ifPresent(rule -> json.put("frictionCombine", nameOf(rule)));
        return json.put(
                "restitutionCombine",
                nameOf(ruleOf(collider, Collider.RESTITUTION_COMBINE).orElse(Material.Combine.MAXIMUM)));
    }

    /** Notes the pairs for which the file has no way to name no rule. */
    private void noteCombining() {
        List<ColliderPlan> solids =
                out.colliders().filter(collider -> !collider.isSensor()).toList();
        if (solids.stream()
                        .filter(solid ->
                                ruleOf(solid, Collider.FRICTION_COMBINE).isEmpty())
                        .map(solid -> solid.material().friction())
                        .distinct()
                        .count()
                > 1) {
            out.notes().add("Unlike frictions that name no rule combine as their average, not their geometric mean.");
        }
        if (solids.stream()
                .anyMatch(solid -> ruleOf(solid, Collider.RESTITUTION_COMBINE).isEmpty())) {
            solids.stream()
                    .filter(solid ->
                            ruleOf(solid, Collider.RESTITUTION_COMBINE).equals(Optional.of(Material.Combine.MULTIPLY)))
                    .forEach(solid -> out.note(
                            "A restitution that multiplies gives way to the greater one against colliders that name no rule.",
                            solid.id()));
        }
    }

    private Optional<Material.Combine> ruleOf(ColliderPlan collider, Property<Material.Combine> key) {
        return out.scene().entity(collider.id()).find(key);
    }

    private static String nameOf(Material.Combine rule) {
        return rule.name().toLowerCase(Locale.ROOT);
    }
}
