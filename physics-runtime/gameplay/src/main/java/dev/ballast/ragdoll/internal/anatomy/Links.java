package dev.ballast.ragdoll.internal.anatomy;

import dev.ballast.geometry.Pose;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3dc;

/** The links found so far, which gives each an id of its own. */
final class Links {
    /** The usual distance between the links of a line, in a skeleton of size 1. */
    static final double SPACING = 0.075;

    private final Map<Knot, Link> byKnot = new LinkedHashMap<>();
    private final Map<String, Integer> counts = new HashMap<>();

    /** Adds a link from a knot to a point, unless the knot has one. */
    void add(Knot knot, Part part, int side, Link.Role role, Vector3dc end, Vector3dc nearX) {
        if (!has(knot)) {
            int number = counts.merge(part.id(side), 1, Integer::sum);
            Pose frame = Pose.of(knot.at(), Space.frame(Space.direction(knot.at(), end, Space.UP), nearX));
            byKnot.put(
                    knot,
                    new Link(
                            knot,
                            part.id(side) + (number > 1 ? "-" + number : ""),
                            part,
                            side,
                            role,
                            frame,
                            knot.at().distance(end)));
        }
    }

    /** Adds links along a chain, passing over knots that follow the last too closely. */
    void addSpaced(List<Knot> chain, Part part, double spacing, Vector3dc end) {
        List<Knot> kept = new ArrayList<>();
        for (Knot knot : chain) {
            if (kept.isEmpty()
                    || (knot.distanceTo(kept.get(kept.size() - 1)) >= spacing
                            && knot.at().distance(end) >= spacing / 2)) {
                kept.add(knot);
            }
        }
        for (int i = 0; i < kept.size(); i++) {
            add(
                    kept.get(i),
                    part,
                    0,
                    Link.Role.BALL,
                    i + 1 < kept.size() ? kept.get(i + 1).at() : end,
                    Space.LEFT);
        }
    }

    boolean has(Knot knot) {
        return byKnot.containsKey(knot);
    }

    Link of(Knot knot) {
        return Objects.requireNonNull(byKnot.get(knot));
    }

    List<Link> all() {
        return List.copyOf(byKnot.values());
    }
}
