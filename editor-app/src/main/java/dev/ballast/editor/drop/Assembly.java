package dev.ballast.editor.drop;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.geometry.Bounds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Props that joints tie together, or one that is by itself.
 *
 * @param bounds the box round them as they start
 * @param anchored whether a joint holds it to something that is not falling
 */
record Assembly(List<BodyPlan> bodies, Bounds bounds, boolean anchored) {
    /** Groups the dynamic bodies of a blueprint, in the order of the scene. */
    static List<Assembly> of(Blueprint blueprint) {
        Map<String, Set<String>> tied = new HashMap<>();
        for (JointPlan joint : blueprint.joints()) {
            String first = joint.body1().orElse("");
            tied.computeIfAbsent(first, id -> new LinkedHashSet<>()).add(joint.body2());
            tied.computeIfAbsent(joint.body2(), id -> new LinkedHashSet<>()).add(first);
        }
        Set<String> seen = new HashSet<>();
        List<Assembly> assemblies = new ArrayList<>();
        for (BodyPlan start : blueprint.bodies()) {
            if (start.type() != BodyType.DYNAMIC || !seen.add(start.id())) {
                continue;
            }
            List<BodyPlan> bodies = new ArrayList<>(List.of(start));
            boolean anchored = false;
            for (int i = 0; i < bodies.size(); i++) {
                for (String id : tied.getOrDefault(bodies.get(i).id(), Set.of())) {
                    Optional<BodyPlan> other = blueprint.body(id).filter(body -> body.type() == BodyType.DYNAMIC);
                    anchored |= other.isEmpty();
                    other.filter(body -> seen.add(id)).ifPresent(bodies::add);
                }
            }
            assemblies.add(new Assembly(
                    List.copyOf(bodies),
                    bodies.stream()
                            .map(Assembly::boundsOf)
                            .reduce(Bounds::union)
                            .orElseThrow(),
                    anchored));
        }
        return assemblies;
    }

    /** Returns the box round a body's solid colliders as it starts, or round its origin if it has none. */
    static Bounds boundsOf(BodyPlan body) {
        return solidsOf(body)
                .map(body::boundsOf)
                .reduce(Bounds::union)
                .orElseGet(() -> new Bounds(body.pose().position(), body.pose().position()));
    }

    static Stream<ColliderPlan> solidsOf(BodyPlan body) {
        return body.colliders().stream().filter(collider -> !collider.isSensor());
    }

    boolean isSolid() {
        return bodies.stream().flatMap(Assembly::solidsOf).findAny().isPresent();
    }

    List<String> ids() {
        return bodies.stream().map(BodyPlan::id).toList();
    }
}
