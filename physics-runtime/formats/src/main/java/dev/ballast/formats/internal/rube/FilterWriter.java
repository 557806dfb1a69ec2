package dev.ballast.formats.internal.rube;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.formats.internal.draft.Notes;
import dev.ballast.project.Layers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Turns layers and ignore lists into filters. Layer n is bit n, and a higher layer takes a spare bit. Colliders that all
 * pass through each other share a negative group; where only some of them do, those take spare bits.
 */
final class FilterWriter {
    private record Member(ColliderPlan plan, BodyPlan body) {}

    /** What colliders must have in common to share a bit. */
    private record Kind(int layers, int collidesWith, Set<String> ignored) {}

    private final Blueprint blueprint;
    private final Notes notes;
    private final Map<String, Member> members = new LinkedHashMap<>();
    private final Set<Set<String>> joined = new HashSet<>();
    private final Map<String, Set<String>> ignored = new LinkedHashMap<>();
    private final int[] bitOfLayer = new int[Layers.COUNT];
    private final Deque<Integer> spareBits = new ArrayDeque<>();
    private final Map<Kind, Integer> ownBits = new HashMap<>();
    private final Map<String, Integer> groups = new HashMap<>();
    private int lastGroup;

    FilterWriter(Blueprint blueprint, List<BodyPlan> bodies, Notes notes) {
        this.blueprint = blueprint;
        this.notes = notes;
        bodies.forEach(body -> body.colliders().forEach(plan -> members.put(plan.id(), new Member(plan, body))));
        for (JointPlan joint : blueprint.joints()) {
            if (!joint.collideConnected()) {
                joint.body1().ifPresent(first -> joined.add(Set.of(first, joint.body2())));
            }
        }
        assignLayers();
        members.values().forEach(this::findIgnored);
        Set<String> seen = new HashSet<>();
        for (String id : ignored.keySet()) {
            if (seen.add(id)) {
                separate(linkedTo(id, seen));
            }
        }
    }

    Filter of(ColliderPlan collider) {
        int mask = bitsOf(collider.collidesWith());
        for (int bit : spareBits) {
            mask |= collider.collidesWith() & bit;
        }
        for (Map.Entry<Kind, Integer> own : ownBits.entrySet()) {
            Kind kind = own.getKey();
            mask |= (kind.layers() & collider.collidesWith()) != 0
                            && !kind.ignored().contains(collider.id())
                    ? own.getValue()
                    : 0;
        }
        return new Filter(
                ownBits.getOrDefault(kindOf(collider), bitsOf(collider.layers())),
                mask,
                groups.getOrDefault(collider.id(), 0));
    }

    private int bitsOf(int layers) {
        return IntStream.range(0, Layers.COUNT)
                .filter(layer -> (layers >>> layer & 1) != 0)
                .map(layer -> bitOfLayer[layer])
                .reduce(0, (a, b) -> a | b);
    }

    private void assignLayers() {
        int used = members.values().stream()
                .mapToInt(member -> member.plan().layers())
                .reduce(0, (a, b) -> a | b);
        for (int layer = 0; layer < Layers.COUNT; layer++) {
            boolean inUse = (used >>> layer & 1) != 0;
            if (layer < Filter.BITS && inUse) {
                bitOfLayer[layer] = 1 << layer;
            } else if (layer < Filter.BITS) {
                spareBits.push(1 << layer);
            } else if (inUse && spareBits.isEmpty()) {
                bitOfLayer[layer] = 1 << (layer - Filter.BITS);
                notes.add(
                        "Box2D has 16 bits for layers, so some share the bit of the layer 16 below, and collide with more than they did.",
                        "layer " + layer);
            } else if (inUse) {
                bitOfLayer[layer] = spareBits.pop();
                notes.add("Layer " + layer + " became the category " + bitOfLayer[layer] + ".");
            }
        }
    }

    private void findIgnored(Member member) {
        for (String id : member.plan().ignored()) {
            List<String> named = blueprint
                    .body(id)
                    .map(body -> body.colliders().stream().map(ColliderPlan::id).toList())
                    .orElse(List.of(id));
            for (String other : named) {
                if (members.containsKey(other) && couldTouch(member.plan().id(), other)) {
                    ignored.computeIfAbsent(member.plan().id(), unused -> new LinkedHashSet<>())
                            .add(other);
                    ignored.computeIfAbsent(other, unused -> new LinkedHashSet<>())
                            .add(member.plan().id());
                }
            }
        }
    }

    private boolean couldTouch(String one, String other) {
        Member a = member(one);
        Member b = member(other);
        return !a.body().id().equals(b.body().id())
                && (a.body().type() != BodyType.STATIC || b.body().type() != BodyType.STATIC)
                && (a.plan().layers() & b.plan().collidesWith()) != 0
                && (b.plan().layers() & a.plan().collidesWith()) != 0;
    }

    private List<String> linkedTo(String start, Set<String> seen) {
        List<String> linked = new ArrayList<>(List.of(start));
        for (int i = 0; i < linked.size(); i++) {
            ignoredBy(linked.get(i)).stream().filter(seen::add).forEach(linked::add);
        }
        return linked;
    }

    private void separate(List<String> linked) {
        if (linked.stream().anyMatch(one -> linked.stream().anyMatch(other -> touch(one, other)))) {
            Set<Kind> kinds = oneSideOfEachPair(linked);
            if (kinds.size() <= spareBits.size()) {
                kinds.forEach(kind -> ownBits.put(kind, spareBits.pop()));
                notes.add("Ignore lists took spare category bits, in place of the bits of some colliders' layers.");
                return;
            }
            notes.add(
                    "There were too few bits for some ignore lists, so all colliders that such lists link pass through each other.",
                    nameOf(linked.get(0)));
        }
        if (lastGroup == Short.MIN_VALUE) {
            notes.add("There were too few groups for some ignore lists, so they were left out.", nameOf(linked.get(0)));
            return;
        }
        lastGroup--;
        linked.forEach(id -> groups.put(id, lastGroup));
    }

    private boolean touch(String one, String other) {
        return couldTouch(one, other)
                && !ignoredBy(one).contains(other)
                && !joined.contains(
                        Set.of(member(one).body().id(), member(other).body().id()));
    }

    /** A pair is kept apart once either side has a bit that the other can leave out of its mask. */
    private Set<Kind> oneSideOfEachPair(List<String> linked) {
        Set<Kind> chosen = new LinkedHashSet<>();
        for (String id : linked.stream()
                .sorted(Comparator.comparing((String each) -> -ignoredBy(each).size()))
                .toList()) {
            if (!ignoredBy(id).stream()
                    .allMatch(other -> chosen.contains(kindOf(member(other).plan())))) {
                chosen.add(kindOf(member(id).plan()));
            }
        }
        return chosen;
    }

    private Kind kindOf(ColliderPlan collider) {
        return new Kind(collider.layers(), collider.collidesWith(), ignoredBy(collider.id()));
    }

    private Set<String> ignoredBy(String id) {
        return ignored.getOrDefault(id, Set.of());
    }

    private Member member(String id) {
        return Objects.requireNonNull(members.get(id));
    }

    private String nameOf(String id) {
        return blueprint.scene().entity(id).displayName();
    }
}
