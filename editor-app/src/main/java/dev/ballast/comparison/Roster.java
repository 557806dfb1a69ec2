package dev.ballast.comparison;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Numbers the moving bodies of one world as they appear, so that its runs can be held side by side in lists. */
final class Roster {
    /** A body. The turn of a plain ball shows nowhere but in where it rolls, so it does not count. */
    record Member(String id, String name, boolean turnCounts) {}

    private final Dimension world;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Member> members = new ArrayList<>();
    private @Nullable Blueprint jointsOf;
    private Set<String> jointed = Set.of();

    Roster(Dimension world) {
        this.world = world;
    }

    List<Member> members() {
        return members;
    }

    /** Returns a body's number; -1 for scenery, and for a body of the other world. */
    int numberOf(String id, Blueprint blueprint) {
        Integer known = numbers.get(id);
        if (known != null) {
            return known;
        }
        BodyPlan body = blueprint.body(id).orElseThrow();
        if (body.dimension() != world || body.type() == BodyType.STATIC) {
            return -1;
        }
        numbers.put(id, members.size());
        members.add(new Member(
                id,
                blueprint.scene().entity(id).displayName(),
                !isBall(body) || jointedIn(blueprint).contains(id)));
        return members.size() - 1;
    }

    OptionalInt find(String id) {
        Integer known = numbers.get(id);
        return known == null ? OptionalInt.empty() : OptionalInt.of(known);
    }

    private static boolean isBall(BodyPlan body) {
        return body.colliders().size() == 1
                && body.colliders().get(0).shape() instanceof Shape.Sphere
                && body.colliders().get(0).pose().position().length() == 0;
    }

    private Set<String> jointedIn(Blueprint blueprint) {
        if (blueprint != jointsOf) {
            jointsOf = blueprint;
            jointed = blueprint.joints().stream()
                    .flatMap(joint -> Stream.concat(joint.body1().stream(), Stream.of(joint.body2())))
                    .collect(Collectors.toSet());
        }
        return jointed;
    }
}
