package dev.ballast.ragdoll.internal.anatomy;

import dev.ballast.ragdoll.internal.anatomy.Link.Role;
import dev.ballast.ragdoll.internal.anatomy.NodeName.Meaning;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Tells the parts of a skeleton that stands upright, faces Z and has the size 1. Shape decides, and names settle what it leaves open. */
final class BodyFinder {
    private static final double SPACING = 0.075;

    private final Knot root;
    private final Links links = new Links();
    private final List<Twins> pairs;
    private final Set<Knot> paired = new HashSet<>();
    private boolean upright;

    BodyFinder(Skeleton skeleton) {
        root = skeleton.root();
        pairs = Twins.across(Space.LEFT, skeleton);
        pairs.forEach(twins -> paired.addAll(List.of(twins.left(), twins.right())));
        Optional<Twins> legs = legs();
        Optional<Twins> arms = arms(legs);
        if (legs.isEmpty() && arms.isEmpty()) {
            links.add(root, Part.PELVIS, 0, Role.BALL, firstAwayFrom(root), Space.LEFT);
            addLine(
                    root.chain().stream()
                            .skip(1)
                            .dropWhile(knot -> knot.distanceTo(root) < SPACING)
                            .toList(),
                    Part.SPINE);
        } else {
            addTrunk(legs, arms);
        }
        legs.ifPresent(twins -> Limb.addBoth(twins, upright ? Limb.Kind.LEG : Limb.Kind.HIND_LEG, links));
        arms.ifPresent(
                twins -> Limb.addBoth(twins, !upright && isGrounded(twins) ? Limb.Kind.FORELEG : Limb.Kind.ARM, links));
        pairs.stream()
                .filter(twins -> !isTaken(twins.left())
                        && isLimb(twins)
                        && (isGrounded(twins)
                                || (twins.left().chain().size() > 1
                                        && twins.left().reach() > 0.25)))
                .sorted(Comparator.comparingDouble(twins -> twins.middle().z))
                .toList()
                .forEach(twins -> Limb.addBoth(twins, isGrounded(twins) ? Limb.Kind.HIND_LEG : Limb.Kind.ARM, links));
        addTails();
        addSpares();
    }

    /** Returns a link for every knot. */
    List<Link> links() {
        return links.all();
    }

    /** Tells whether it stands on two legs, with its trunk above them. */
    boolean isUpright() {
        return upright;
    }

    private boolean isGrounded(Twins twins) {
        return twins.lowestAlong(Space.UP) < 0.1 * root.extent().max().y()
                && twins.middle().y
                        > twins.lowestAlong(Space.UP) + 0.15 * twins.left().reach();
    }

    private static boolean isLimb(Twins twins) {
        return twins.bulk() > 0.012;
    }

    private Optional<Twins> legs() {
        List<Twins> named = pairs.stream().filter(Twins::isNamedLegs).toList();
        List<Twins> possible = !named.isEmpty()
                ? named
                : pairs.stream()
                        .filter(twins -> isGrounded(twins) && isLimb(twins) && !twins.isNamedArms())
                        .toList();
        return largest(possible).min(Comparator.comparingDouble(twins -> twins.middle().z + twins.middle().y));
    }

    private Optional<Twins> arms(Optional<Twins> legs) {
        List<Twins> others =
                pairs.stream().filter(twins -> !legs.equals(Optional.of(twins))).toList();
        return others.stream()
                .filter(Twins::isNamedArms)
                .max(Comparator.comparingDouble(Twins::bulk))
                .or(() -> largest(others.stream()
                                .filter(twins -> isGrounded(twins) && isLimb(twins) && isAhead(twins, legs))
                                .toList())
                        .max(Comparator.comparingDouble(twins -> twins.middle().z)))
                .or(() -> others.stream()
                        .filter(twins -> isLimb(twins) && isAhead(twins, legs))
                        .max(Comparator.comparingDouble(twins ->
                                twins.bulk() * Math.min(3, twins.left().chain().size()))));
    }

    private static boolean isAhead(Twins twins, Optional<Twins> legs) {
        return legs.isEmpty() || twins.middle().distance(legs.get().middle()) > 0.08;
    }

    private static Stream<Twins> largest(List<Twins> some) {
        double most = some.stream().mapToDouble(Twins::bulk).max().orElse(0);
        return some.stream().filter(twins -> twins.bulk() > 0.45 * most);
    }

    private void addTrunk(Optional<Twins> legs, Optional<Twins> arms) {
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
        upright = legs.isPresent() && Space.direction(rear, fore, Space.UP).y > 0.7;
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
                    SPACING,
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
        addHead(neck);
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

    private void addHead(List<Knot> neck) {
        if (!neck.isEmpty()) {
            Knot head = neck.get(neck.size() - 1);
            links.addSpaced(neck.subList(0, neck.size() - 1), Part.NECK, 1.3 * SPACING, head.at());
            links.add(
                    head,
                    Part.HEAD,
                    0,
                    Role.BALL,
                    upright
                            ? head.at()
                                    .add(
                                            0,
                                            head.extent().max().y() - head.at().y() > 0.01
                                                    ? head.extent().max().y()
                                                            - head.at().y()
                                                    : 0.01,
                                            0,
                                            new Vector3d())
                            : head.tip(),
                    Space.LEFT);
        }
    }

    /** Whatever else is long and fleshy, and hangs from the trunk or from a tail, swings like one. */
    private void addTails() {
        Deque<Knot> open = new ArrayDeque<>(List.of(root));
        while (!open.isEmpty()) {
            for (Knot branch : open.remove().branches()) {
                if (paired.contains(branch)
                        || (links.has(branch) && links.of(branch).part() == Part.HEAD)) {
                    continue;
                }
                boolean behind = branch.extent().centre().z < branch.at().z() - 0.3 * branch.reach();
                boolean large = branch.reach() > (behind ? 0.1 : 0.2)
                        && branch.flesh() > Flesh.POINTS * (behind ? 0.008 : 0.05);
                boolean sticksOut = branch.tip().distance(branch.at()) > 2.5 * branch.girth(branch.tip())
                        || branch.flesh() > Flesh.POINTS / 7;
                boolean free = branch.subtree().stream().noneMatch(links::has) && !isEndOfLine(branch);
                if (free && ((large && sticksOut) || branch.name().means(Meaning.TAIL))) {
                    addLine(branch.chain(), Part.TAIL);
                }
                open.add(branch);
            }
        }
    }

    private boolean isEndOfLine(Knot knot) {
        return knot.parent()
                .filter(parent -> links.has(parent)
                        && (links.of(parent).part() == Part.TAIL || pairs.isEmpty())
                        && parent.chain().contains(knot))
                .isPresent();
    }

    private boolean isTaken(Knot branch) {
        return branch.subtree().stream().anyMatch(links::has);
    }

    private void addLine(List<Knot> chain, Part part) {
        if (!chain.isEmpty()) {
            links.addSpaced(chain, part, SPACING, chain.get(chain.size() - 1).tip());
        }
    }

    private static Vector3dc firstAwayFrom(Knot start) {
        return start.chain().stream()
                .filter(knot -> knot.distanceTo(start) >= SPACING)
                .findFirst()
                .map(Knot::at)
                .orElseGet(start::tip);
    }

    /** Numbers every other knot after the part above it. Twins are taken together, so that they get the same numbers. */
    private void addSpares() {
        for (Twins twins : pairs) {
            addSpares(twins.left(), 1);
            addSpares(twins.right(), -1);
        }
        addSpares(root, 0);
    }

    private void addSpares(Knot top, int topSide) {
        Deque<Knot> open = new ArrayDeque<>(List.of(top));
        while (!open.isEmpty()) {
            Knot knot = open.remove();
            knot.children().stream()
                    .sorted(Comparator.comparingDouble(
                            child -> child.at().z() + 0.37 * child.at().y()))
                    .forEach(open::add);
            Optional<Link> above = knot.path().stream()
                    .filter(links::has)
                    .reduce((first, second) -> second)
                    .map(links::of);
            Part part = above.map(Link::part).orElse(Part.PELVIS);
            List<Knot> chain = knot.chain();
            int side = topSide != 0 || Math.abs(knot.at().x()) < 0.01
                    ? topSide
                    : (int) Math.signum(knot.at().x());
            links.add(
                    knot,
                    part == Part.PELVIS && side == 0 && knot != root ? Part.SPINE : part,
                    side,
                    knot == root ? Role.BALL : Role.SPARE,
                    chain.size() > 1 ? chain.get(1).at() : knot.tip(),
                    above.map(link -> link.frame().rotate(Space.LEFT)).orElseGet(() -> new Vector3d(Space.LEFT)));
        }
    }
}
