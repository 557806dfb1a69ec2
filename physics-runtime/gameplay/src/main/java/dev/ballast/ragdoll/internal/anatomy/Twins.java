package dev.ballast.ragdoll.internal.anatomy;

import dev.ballast.ragdoll.internal.anatomy.NodeName.Meaning;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Two branches of one knot that are each other's like, on either side of it.
 *
 * @param left the one that is farther along the axis that they were sought across
 * @param likeness from 0 to 1, which is a mirror image
 */
record Twins(Knot left, Knot right, double likeness) {
    private static final double SHORTEST = 0.07;

    /** Returns the pairs across an axis, but none that is within another. */
    static List<Twins> across(Vector3dc axis, Skeleton skeleton) {
        List<Twins> found = new ArrayList<>();
        Deque<Knot> open = new ArrayDeque<>(List.of(skeleton.root()));
        while (!open.isEmpty()) {
            List<Knot> single = new ArrayList<>(open.remove().branches());
            single.removeIf(branch -> branch.reach() < SHORTEST * skeleton.size());
            List<Twins> possible = single.stream()
                    .flatMap(left -> single.stream()
                            .filter(right -> right != left)
                            .map(right -> new Twins(left, right, likenessOf(left, right, axis))))
                    .filter(twins -> twins.likeness() > 0)
                    .sorted(Comparator.comparingDouble(Twins::likeness).reversed())
                    .toList();
            for (Twins twins : possible) {
                if (single.contains(twins.left()) && single.contains(twins.right())) {
                    single.removeAll(List.of(twins.left(), twins.right()));
                    found.add(twins);
                }
            }
            open.addAll(single);
        }
        return found;
    }

    Knot holder() {
        return left.parent().orElseThrow();
    }

    Vector3d middle() {
        return left.at().lerp(right.at(), 0.5, new Vector3d());
    }

    /** Returns a measure of how much of a limb each is. */
    double bulk() {
        return Math.sqrt((left.flesh() + right.flesh()) / (double) Flesh.POINTS) * (left.reach() + right.reach()) / 2;
    }

    double lowestAlong(Vector3dc up) {
        return Math.min(left.extent().lowestAlong(up), right.extent().lowestAlong(up));
    }

    boolean isNamedArms() {
        return left.chain().stream()
                .map(Knot::name)
                .anyMatch(name ->
                        name.means(Meaning.UPPER_ARM, Meaning.FOREARM, Meaning.ARM, Meaning.HAND) || name.isFront());
    }

    boolean isNamedLegs() {
        return !isNamedArms()
                && left.chain().stream().anyMatch(knot -> knot.name().means(Meaning.THIGH, Meaning.SHIN, Meaning.LEG));
    }

    /** Lengths count and the pose hardly does, so that a model that rests in mid-stride has its pairs too. */
    private static double likenessOf(Knot left, Knot right, Vector3dc axis) {
        Vector3d apart = left.at().sub(right.at(), new Vector3d());
        Vector3d skinApart = left.extent().centre().sub(right.extent().centre());
        if (apart.length() < 0.02 * left.reach()) {
            apart.set(skinApart);
        }
        boolean named = left.name().side() * right.name().side() < 0;
        boolean alike = ratio(left.reach(), right.reach()) > 0.75 && ratio(left.flesh(), right.flesh()) > 0.5;
        boolean built = left.subtree().size() > 2
                && ratio(left.subtree().size(), right.subtree().size()) > 0.7
                && ratio(left.flesh(), right.flesh()) > 0.3;
        if (!(named || alike || built) || !(apart.dot(axis) > 0.8 * apart.length())) {
            return 0;
        }
        Knot holder = left.parent().orElseThrow();
        double offCentre = Math.abs(left.distanceTo(holder) - right.distanceTo(holder));
        if (!named && offCentre > 0.3 * apart.length()) {
            return 0;
        }
        double askew = apart.cross(axis).length() + 0.3 * skinApart.cross(axis).length() + offCentre;
        return ratio(left.reach(), right.reach()) / (1 + 10 * askew / left.reach());
    }

    private static double ratio(double a, double b) {
        return Math.min(a, b) / Math.max(a, b);
    }
}
