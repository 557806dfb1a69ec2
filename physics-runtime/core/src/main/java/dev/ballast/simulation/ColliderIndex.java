package dev.ballast.simulation;

import dev.ballast.geometry.Bounds;
import dev.ballast.simulation.internal.BoxTree;
import dev.ballast.simulation.internal.Probe;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Finds the colliders of one group by place. It catches up only when searched, so an unused one costs next to nothing. */
final class ColliderIndex {
    private static final int MOST_NEWCOMERS = 32;
    private static final int MOVES_PER_ITEM_BEFORE_REBUILD = 30;
    private static final int NEWCOMER = -1;

    private final Function<LiveCollider, Bounds> boundsOf;
    /** Each member's item in the tree. */
    private final Map<LiveCollider, Integer> members = new LinkedHashMap<>();

    private final Set<LiveCollider> newcomers = new LinkedHashSet<>();
    private List<LiveCollider> items = List.of();
    private BoxTree tree = new BoxTree(0, item -> Bounds.around(new Vector3d()));
    private long moves;

    ColliderIndex(Function<LiveCollider, Bounds> boundsOf) {
        this.boundsOf = boundsOf;
    }

    boolean isEmpty() {
        return members.isEmpty();
    }

    void add(LiveCollider collider) {
        members.put(collider, NEWCOMER);
        newcomers.add(collider);
    }

    void remove(LiveCollider collider) {
        members.remove(collider);
        newcomers.remove(collider);
    }

    void moved(LiveCollider collider) {
        int item = members.getOrDefault(collider, NEWCOMER);
        if (item != NEWCOMER) {
            tree.move(item, boundsOf.apply(collider));
            moves++;
        }
    }

    /** Visits the members that a probe may meet, and perhaps others, in no useful order. */
    void search(Probe probe, Consumer<LiveCollider> visitor) {
        if (newcomers.size() > MOST_NEWCOMERS || moves > (long) MOVES_PER_ITEM_BEFORE_REBUILD * items.size()) {
            rebuild();
        }
        tree.search(probe, item -> {
            if (members.getOrDefault(items.get(item), NEWCOMER) == item) {
                visitor.accept(items.get(item));
            }
        });
        for (LiveCollider newcomer : newcomers) {
            if (probe.meets(boundsOf.apply(newcomer))) {
                visitor.accept(newcomer);
            }
        }
    }

    private void rebuild() {
        items = List.copyOf(members.keySet());
        tree = new BoxTree(items.size(), item -> boundsOf.apply(items.get(item)));
        IntStream.range(0, items.size()).forEach(item -> members.put(items.get(item), item));
        newcomers.clear();
        moves = 0;
    }
}
