package dev.ballast.ragdoll.internal.anatomy;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds what a model carries as part of its skin, such as a sword that is bound to its hand. */
final class Carried {
    /** How far a hand reaches beyond the wrist and to its sides, as shares of the arm's length. */
    private static final double HAND_LENGTH = 0.45;

    private static final double HAND_RADIUS = 0.33;

    private Carried() {}

    /** Returns the patches but for those of meshes that are named as weapons. */
    static List<Patch> withoutNamed(List<Patch> patches) {
        List<Patch> rest =
                patches.stream().filter(patch -> !patch.meshName().isCarried()).toList();
        return Patch.totalArea(rest) > Patch.totalArea(patches) / 2 ? rest : patches;
    }

    /** Returns the patches but for those that one bone of a forearm or a hand moves, and that stick far out from it. */
    static List<Patch> withoutHeld(List<Patch> patches, Anatomy anatomy) {
        Set<Patch> held = new HashSet<>();
        for (Knot knot : anatomy.root().subtree()) {
            Link forearm = anatomy.linkOf(knot);
            if (anatomy.isUpright() && forearm.part() == Part.FOREARM && forearm.role() != Link.Role.SPARE) {
                BitSet below = new BitSet();
                knot.subtree().forEach(each -> below.set(each.node()));
                Vector3dc end = forearm.frame().transform(new Vector3d(0, forearm.length() * (1 + 2 * HAND_LENGTH), 0));
                patches.stream()
                        .filter(patch -> patch.nodes().cardinality() == 1
                                && patch.nodes().intersects(below))
                        .filter(patch -> patch.vertices()
                                .anyMatch(vertex -> Space.distanceToSegment(
                                                anatomy.fromModel().transformPosition(patch.position(vertex)),
                                                knot.at(),
                                                end)
                                        > 2 * HAND_RADIUS * forearm.length()))
                        .forEach(held::add);
            }
        }
        List<Patch> rest =
                patches.stream().filter(patch -> !held.contains(patch)).toList();
        BitSet fleshy = new BitSet();
        rest.forEach(patch -> fleshy.or(patch.nodes()));
        // A huge fist of one piece is all that its bone has. So is a sword with a bone of its own, but that has no
        // twin.
        return patches.stream()
                .filter(patch -> !held.contains(patch)
                        || (!fleshy.intersects(patch.nodes())
                                && isPaired(patch.nodes().nextSetBit(0), anatomy)))
                .toList();
    }

    private static boolean isPaired(int node, Anatomy anatomy) {
        return anatomy.root().subtree().stream()
                .filter(knot -> knot.node() == node)
                .map(anatomy::linkOf)
                .anyMatch(link ->
                        link.role() != Link.Role.SPARE || anatomy.imageOf(link).isPresent());
    }
}
