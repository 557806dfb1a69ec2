package dev.ballast.ragdoll.internal.anatomy;

import dev.ballast.ragdoll.internal.anatomy.Link.Role;
import dev.ballast.ragdoll.internal.anatomy.NodeName.Meaning;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Finds the pelvis, the back, the neck and the head of a skeleton whose limbs are known.
 *
 * @param paired the first knot of each branch that has a twin
 */
record Trunk(Knot root, Set<Knot> paired, Links links) {
    /** Adds the links, and tells whether it stands on two legs, with its trunk above them. */
    boolean add(Optional<Twins> legs, Optional<Twins> arms) {
        Knot hips = legs.map(Twins::holder).orElse(root);
        Vector3dc rear = legs.<Vector3dc>map(Twins::middle).orElse(root.at());
        Knot shoulders = arms.map(Twins::holder).orElse(hips);
        List<Knot> neck = neckFrom(shoulders, hips, rear);
        if (arms.isEmpty() && neck.size() > 2) {
            int back = (neck.size() - 1) / 2;
            shoulders = neck.get(back - 1);
            neck = neck.subList(back, neck.size());
        } else if (shoulders != hips && shoulders.name().means(Meaning.NECK)) {
            neck = Stream.concat(Stream.of(shoulders), neck.stream()).toList();
            shoulders = shoulders.parent().orElse(shoulders);
        }
        Vector3dc fore = !neck.isEmpty()
                ? neck.get(0).at()
                : arms.<Vector3dc>map(Twins::middle).orElseGet(shoulders::tip);
        boolean upright = legs.isPresent() && Space.direction(rear, fore, Space.UP).y > 0.7;
        List<Knot> toHips = hips.path();
        List<Knot> toShoulders = shoulders.path();
        int shared = (int) toHips.stream().filter(toShoulders::contains).count();
        double near = 0.35 * rear.distance(fore);
        Knot fork = toHips.get(shared - 1);
        if (fork == hips || fork.at().distance(rear) < near) {
            int first = 0;
            while (first < shared - 1
                    && toHips.get(first).at().distance(rear) > near
                    && toHips.get(first).skin().size() > 0) {
                first++;
            }
            addBack(toShoulders.get(first), toShoulders.subList(shared, toShoulders.size()), fore);
            links.addSpaced(
                    toHips.subList(0, first),
                    Part.TAIL,
                    Links.SPACING,
                    toHips.get(first).at());
        } else {
            links.add(
                    hips,
                    Part.PELVIS,
                    0,
                    Role.BALL,
                    hips.at().add(Space.direction(rear, fore, Space.UP).mul(near), new Vector3d()),
                    Space.LEFT);
            links.add(shoulders, Part.CHEST, 0, Role.BALL, fore, Space.LEFT);
            links.add(root, Part.SPINE, 0, Role.BALL, shoulders.at(), Space.LEFT);
        }
        addHead(neck, upright);
        return upright;
    }

    /** However many bones a back has, three bodies bend it well enough. */
    private void addBack(Knot pelvis, List<Knot> above, Vector3dc fore) {
        double length = pelvis.at().distance(fore);
        List<Knot> clear = above.stream()
                .filter(knot -> knot.distanceTo(pelvis) > 0.1 * length)
                .toList();
        Optional<Knot> chest =
                nearest(clear.size() > 1 ? clear.subList(1, clear.size()) : clear, pelvis, 0.63 * length);
        Optional<Knot> spine = chest.flatMap(
                top -> nearest(clear.subList(0, clear.indexOf(top)), pelvis, 0.45 * top.distanceTo(pelvis)));
        links.add(
                pelvis,
                Part.PELVIS,
                0,
                Role.BALL,
                pelvis.at()
                        .lerp(
                                fore,
                                spine.or(() -> chest).map(pelvis::distanceTo).orElse(length) / Math.max(length, 1e-9),
                                new Vector3d()),
                Space.LEFT);
        spine.ifPresent(knot ->
                links.add(knot, Part.SPINE, 0, Role.BALL, chest.orElseThrow().at(), Space.LEFT));
        chest.ifPresent(knot -> links.add(knot, Part.CHEST, 0, Role.BALL, fore, Space.LEFT));
    }

    private static Optional<Knot> nearest(List<Knot> knots, Knot from, double distance) {
        return knots.stream().min(Comparator.comparingDouble(knot -> Math.abs(knot.distanceTo(from) - distance)));
    }

    /** Returns the knots beyond the shoulders, as far as the head. */
    private List<Knot> neckFrom(Knot shoulders, Knot hips, Vector3dc rear) {
        List<Knot> line = new ArrayList<>();
        List<Knot> toHips = hips.path();
        Optional<Knot> next = fleshiest(
                shoulders,
                knot -> !toHips.contains(knot)
                        && !knot.name().means(Meaning.TAIL)
                        && knot.extent()
                                        .centre()
                                        .sub(shoulders == hips ? rear : shoulders.at())
                                        .dot(0, 1, 1)
                                > 0);
        for (; next.isPresent(); next = fleshiest(next.get(), knot -> true)) {
            line.add(next.get());
            if (next.get().name().means(Meaning.HEAD)) {
                return line;
            }
        }
        return line.subList(0, line.isEmpty() ? 0 : headIn(line) + 1);
    }

    private Optional<Knot> fleshiest(Knot parent, Predicate<Knot> allowed) {
        return parent.branches().stream()
                .filter(knot -> !paired.contains(knot))
                .filter(allowed)
                .max(Comparator.comparingInt(Knot::flesh));
    }

    /** The head is the last big piece of the line, with any before it that are as thick and lie within its width. */
    private static int headIn(List<Knot> line) {
        int[] own = IntStream.range(0, line.size())
                .map(i -> line.get(i).flesh()
                        - (i + 1 < line.size() ? line.get(i + 1).flesh() : 0))
                .toArray();
        int most = Arrays.stream(own).max().orElseThrow();
        int head = line.size() - 1;
        while (own[head] < 0.5 * most) {
            head--;
        }
        Knot last = line.get(head);
        double girth = last.girth(last.tip());
        while (head > 1
                && line.get(head - 1).distanceTo(last) < 1.2 * girth
                && line.get(head - 1).girth(last.at()) > 0.85 * girth) {
            head--;
        }
        return head;
    }

    private void addHead(List<Knot> neck, boolean upright) {
        if (!neck.isEmpty()) {
            Knot head = neck.get(neck.size() - 1);
            links.addSpaced(neck.subList(0, neck.size() - 1), Part.NECK, 1.3 * Links.SPACING, head.at());
            links.add(
                    head,
                    Part.HEAD,
                    0,
                    Role.BALL,
                    upright
                            ? head.at()
                                    .add(
                                            0,
                                            Math.max(
                                                    0.01,
                                                    head.extent().max().y()
                                                            - head.at().y()),
                                            0,
                                            new Vector3d())
                            : head.tip(),
                    Space.LEFT);
        }
    }
}
