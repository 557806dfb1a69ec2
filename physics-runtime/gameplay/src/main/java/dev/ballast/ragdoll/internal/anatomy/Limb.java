package dev.ballast.ragdoll.internal.anatomy;

import dev.ballast.ragdoll.internal.anatomy.Link.Role;
import dev.ballast.ragdoll.internal.anatomy.NodeName.Meaning;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An arm or a leg: which of its knots are its joints, and which way those fold. */
final class Limb {
    private static final int MOST_KNOTS = 14;
    private static final double CLEAR_BEND = Math.toRadians(14);
    private static final double BEYOND_DOUBT = Math.toRadians(25);

    enum Kind {
        ARM,
        FORELEG,
        /** One of a pair that bears an upright body. */
        LEG,
        HIND_LEG;

        boolean isLeg() {
            return this == LEG || this == HIND_LEG;
        }
    }

    private final List<Knot> chain;
    private final Kind kind;
    private final Vector3dc tip;

    Limb(Knot first, Kind kind) {
        chain = first.chain().stream().limit(MOST_KNOTS).toList();
        this.kind = kind;
        tip = chain.get(chain.size() - 1).tip();
    }

    /** Adds a pair's links. Where they are built alike, one chooses the joints for both: the left, unless it holds something. */
    static void addBoth(Twins twins, Kind kind, Links links) {
        Limb left = new Limb(twins.left(), kind);
        Limb right = new Limb(twins.right(), kind);
        boolean alike = right.chain.size() == left.chain.size();
        Limb chooser = twins.left().reach() > 1.05 * twins.right().reach() ? right : left;
        left.addTo(links, 1, (alike ? chooser : left).joints());
        right.addTo(links, -1, (alike ? chooser : right).joints());
    }

    /** Returns the places in the chain of the hip, the knee and the ankle, or of as many as there are. */
    private List<Integer> joints() {
        int count = chain.size();
        List<Integer> best = count == 1 ? List.of(0) : List.of(0, 1);
        double least = Double.POSITIVE_INFINITY;
        for (int upper = 0; upper < count; upper++) {
            for (int lower = upper + 1; lower < count; lower++) {
                for (int end = lower + 1; end <= count; end++) {
                    double cost = misfit(upper, lower, end) - 2 * namesAgreeing(upper, lower, end);
                    if (cost < least) {
                        least = cost;
                        best = end < count ? List.of(upper, lower, end) : List.of(upper, lower);
                    }
                }
            }
        }
        return best;
    }

    /** Tells how unlike a limb these joints make it. Its two long bones are straight and about equal, and take up most of it. */
    private double misfit(int upper, int lower, int end) {
        double first = at(upper).distance(at(lower));
        double second = at(lower).distance(at(end));
        double both = first + second;
        double cost = square(Math.log(first / second / 1.08));
        cost += end == chain.size() ? 0.5 : 2 * square(at(end).distance(tip) / both - 0.35);
        cost += 3 * (crookedness(upper, lower) + crookedness(lower, end));
        double skipped = at(0).distance(at(upper)) / both;
        cost += kind == Kind.ARM ? 6 * square(Math.max(0, skipped - 0.35)) : 3 * square(skipped);
        boolean atTheSpine = Math.abs(at(upper).x()) < (kind == Kind.ARM ? 0.15 : 0.04) * both;
        return cost + (atTheSpine ? 0.35 : 0);
    }

    private double crookedness(int from, int to) {
        return IntStream.range(from + 1, to)
                        .mapToDouble(i -> Space.distanceToSegment(at(i), at(from), at(to)))
                        .max()
                        .orElse(0)
                / at(from).distance(at(to));
    }

    private int namesAgreeing(int upper, int lower, int end) {
        int hand = firstNamed(Meaning.HAND, Meaning.FOOT);
        return (upper == firstNamed(Meaning.UPPER_ARM, Meaning.THIGH, Meaning.ARM) ? 1 : 0)
                + (lower == firstNamed(Meaning.FOREARM, Meaning.SHIN) ? 1 : 0)
                + (end == (hand >= 0 ? hand : firstNamed(Meaning.WRIST)) ? 1 : 0);
    }

    private int firstNamed(Meaning... meanings) {
        return IntStream.range(0, chain.size())
                .filter(i -> chain.get(i).name().means(meanings))
                .findFirst()
                .orElse(-1);
    }

    private void addTo(Links links, int side, List<Integer> joints) {
        boolean leg = kind.isLeg();
        Vector3dc[] points = IntStream.range(0, 3)
                .mapToObj(i -> i < joints.size() ? at(joints.get(i)) : tip)
                .toArray(Vector3dc[]::new);
        Vector3d upper = Space.direction(points[0], points[1], Space.UP);
        Vector3d lower = Space.direction(points[1], points[2], upper);
        Vector3d x =
                Space.frame(upper, upper.cross(Space.FORWARD, new Vector3d())).transform(new Vector3d(Space.LEFT));
        if (Math.abs(upper.z) > 0.9 || (kind != Kind.ARM && Math.abs(upper.x) < 0.5)) {
            x.set(-1, 0, 0);
        }
        boolean forward = !leg;
        Vector3d bend = upper.cross(lower, new Vector3d()).normalize();
        double angle = upper.angle(lower);
        if (angle > CLEAR_BEND && bend.isFinite() && joints.size() > 1) {
            double agreement = bend.dot(x) * (forward ? 1 : -1);
            if (agreement > (kind == Kind.ARM ? 0.3 : 0.7) || angle > BEYOND_DOUBT) {
                forward ^= agreement < -0.5;
                x.set(bend).mul(forward ? 1 : -1);
            }
        }
        links.add(chain.get(joints.get(0)), leg ? Part.THIGH : Part.UPPER_ARM, side, Role.SOCKET, points[1], x);
        if (joints.size() > 1) {
            links.add(
                    chain.get(joints.get(1)),
                    leg ? Part.SHIN : Part.FOREARM,
                    side,
                    forward ? Role.FOLDS_FORWARD : Role.FOLDS_BACK,
                    points[2],
                    x);
        }
        if (joints.size() > 2) {
            addEnd(links, side, joints.get(2), points[1].distance(points[2]), x, forward);
        }
    }

    /** An animal walks on its toes, so its foot is a third long bone, whose hock folds against the knee. */
    private void addEnd(Links links, int side, int index, double shin, Vector3dc x, boolean kneeForward) {
        Part part = kind.isLeg() ? Part.FOOT : Part.HAND;
        Knot knot = chain.get(index);
        Vector3dc next = at(index + 1);
        boolean onToes = kind != Kind.ARM
                && knot.at().distance(next) > 0.5 * shin
                && Space.direction(knot.at(), next, Space.UP).y < -0.8;
        if (onToes) {
            links.add(knot, part, side, kneeForward ? Role.FOLDS_BACK : Role.FOLDS_FORWARD, next, x);
        } else {
            links.add(
                    knot,
                    part,
                    side,
                    kind == Kind.ARM ? Role.BALL : kind == Kind.LEG ? Role.SOLE : Role.PAW,
                    knot.tip(),
                    x);
        }
    }

    private Vector3dc at(int index) {
        return index < chain.size() ? chain.get(index).at() : tip;
    }

    private static double square(double value) {
        return value * value;
    }
}
