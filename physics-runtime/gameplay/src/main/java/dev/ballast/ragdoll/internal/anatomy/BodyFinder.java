package dev.ballast.ragdoll.internal.anatomy;

import dev.ballast.ragdoll.internal.anatomy.Link.Role;
import dev.ballast.ragdoll.internal.anatomy.NodeName.Meaning;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Tells the parts of a skeleton that stands upright, faces Z and has the size 1. Shape decides, and names settle what it leaves open. */
final class BodyFinder {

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
                            .dropWhile(knot -> knot.distanceTo(root) < Links.SPACING)
                            .toList(),
                    Part.SPINE);
        } else {
            upright = new Trunk(root, paired, links).add(legs, arms);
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
            links.addSpaced(
                    chain, part, Links.SPACING, chain.get(chain.size() - 1).tip());
        }
    }

    private static Vector3dc firstAwayFrom(Knot start) {
        return start.chain().stream()
                .filter(knot -> knot.distanceTo(start) >= Links.SPACING)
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
