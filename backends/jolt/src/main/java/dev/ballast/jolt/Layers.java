package dev.ballast.jolt;

import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.ColliderDefinition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Jolt's object layers. Bodies whose colliders have the same masks form a group, which has one layer for static bodies
 * and one for the rest. A native table says which groups meet, so most scenes need no listener.
 */
final class Layers implements AutoCloseable {
    /** The table's rows cannot be reused. The last group meets all, and takes those for which there is no room. */
    private static final int GROUPS = 512;

    private record Mask(int layers, int collidesWith) {
        static Mask of(ColliderDefinition collider) {
            return new Mask(collider.layers(), collider.collidesWith());
        }

        boolean meets(Mask other) {
            return (layers & other.collidesWith) != 0 && (other.layers & collidesWith) != 0;
        }
    }

    /** Two groups of which some colliders meet and some do not. */
    private record Split(int older, int newer) {}

    private final MapObj2Bp trees = new MapObj2Bp(2 * GROUPS, 2);
    private final ObjVsBpFilter treeFilter = new ObjVsBpFilter(2 * GROUPS, 2);
    private final ObjVsObjFilter table = new ObjVsObjFilter(2 * GROUPS);
    private final Map<Set<Mask>, Integer> groups = new HashMap<>();
    private final List<Split> splits = new ArrayList<>();
    private final int[] members = new int[GROUPS];

    Layers() {
        for (int layer = 0; layer < 2 * GROUPS; layer++) {
            trees.add(layer, layer % 2);
        }
    }

    static boolean meet(ColliderDefinition a, ColliderDefinition b) {
        return Mask.of(a).meets(Mask.of(b));
    }

    void init(PhysicsSystem system, int maxBodies, int maxContacts) {
        system.init(maxBodies, 0, 2 * maxContacts, maxContacts, trees, treeFilter, table);
    }

    /** Counts a new body in, and returns its layer. */
    int join(BodyDefinition body) {
        int group = groupOf(body);
        members[group]++;
        return 2 * group + (body.type() == BodyType.STATIC ? 0 : 1);
    }

    void leave(BodyDefinition body) {
        members[groupOf(body)]--;
    }

    /** Tells whether the table lets through some pair of colliders that must not touch. */
    boolean needsListener() {
        for (int i = 0; i < splits.size(); i++) {
            Split split = splits.get(i);
            if (members[split.older()] > 0 && members[split.newer()] > (split.older() == split.newer() ? 1 : 0)) {
                return true;
            }
        }
        return members[GROUPS - 1] > 0;
    }

    private int groupOf(BodyDefinition body) {
        Set<Mask> masks = body.colliders().stream().map(Mask::of).collect(Collectors.toSet());
        if (!groups.containsKey(masks) && groups.size() < GROUPS - 1) {
            int group = groups.size();
            groups.put(masks, group);
            groups.forEach((others, older) -> relate(older, others, group, masks));
        }
        return groups.getOrDefault(masks, GROUPS - 1);
    }

    private void relate(int older, Set<Mask> olderMasks, int newer, Set<Mask> newerMasks) {
        long meeting = 0;
        for (Mask mask : olderMasks) {
            meeting += newerMasks.stream().filter(mask::meets).count();
        }
        if (meeting == 0) {
            table.disablePair(2 * older, 2 * newer + 1)
                    .disablePair(2 * older + 1, 2 * newer)
                    .disablePair(2 * older + 1, 2 * newer + 1);
        } else if (meeting < (long) olderMasks.size() * newerMasks.size()) {
            splits.add(new Split(older, newer));
        }
    }

    @Override
    public void close() {
        table.close();
        treeFilter.close();
        trees.close();
    }
}
