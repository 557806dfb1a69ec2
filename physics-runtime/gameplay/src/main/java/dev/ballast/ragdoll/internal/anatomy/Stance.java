package dev.ballast.ragdoll.internal.anatomy;

import dev.ballast.ragdoll.internal.anatomy.NodeName.Meaning;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds which way a model stands and faces: its limbs pair off across one axis, its legs reach the ground, its toes and head point ahead. */
final class Stance {
    private final Skeleton skeleton;
    private final Knot root;
    private final Vector3dc across;
    private final List<Twins> pairs;

    private Stance(Skeleton skeleton, List<Vector3dc> given) {
        this.skeleton = skeleton;
        root = skeleton.root();
        across = Space.AXES.stream()
                .filter(axis -> given.stream().allMatch(other -> other.dot(axis) == 0))
                .max(Comparator.comparingDouble(axis -> (axis.x() + 1) * 0.01 * skeleton.size()
                        + Twins.across(axis, skeleton).stream()
                                .mapToDouble(twins -> twins.bulk() * Math.sqrt(twins.likeness()))
                                .sum()))
                .orElseThrow();
        pairs = Twins.across(across, skeleton);
    }

    /** Returns the turn that puts a model's up on Y and its front on Z. What is not given is guessed. */
    static Matrix4d turnOf(Skeleton skeleton, Optional<Vector3dc> givenUp, Optional<Vector3dc> givenFront) {
        Stance stance = new Stance(
                skeleton, Stream.concat(givenUp.stream(), givenFront.stream()).toList());
        Vector3dc up = givenUp.orElseGet(() -> Space.AXES.stream()
                .<Vector3dc>flatMap(axis -> Stream.of(axis, axis.negate(new Vector3d())))
                .filter(axis ->
                        axis.dot(stance.across) == 0 && givenFront.stream().allMatch(front -> front.dot(axis) == 0))
                .max(Comparator.comparingDouble(stance::footing))
                .orElseThrow());
        Vector3dc front = givenFront.orElseGet(() -> stance.front(up));
        return new Matrix4d(new Matrix3d(up.cross(front, new Vector3d()), up, front).transpose());
    }

    /** Tells how well it would stand with this direction up. Where limbs do not say, glTF's Y wins, or a floor through the origin. */
    private double footing(Vector3dc up) {
        double size = skeleton.size();
        double floor = root.extent().lowestAlong(up);
        double legs = 0;
        double pairsOnTheFloor = 0;
        for (Twins twins : pairs) {
            double drop = (twins.middle().dot(up) - floor) / twins.left().reach();
            double grounded = Math.max(0, 1 - (twins.lowestAlong(up) - floor) / (0.1 * size));
            List<Knot> chain = twins.left().chain();
            double down = Math.max(
                    0,
                    -Space.direction(
                                    twins.left().at(),
                                    chain.get(chain.size() - 1).tip(),
                                    up)
                            .dot(up));
            pairsOnTheFloor += drop > 0.2 ? grounded : 0;
            legs += twins.bulk() / size * grounded * Math.min(1, drop) * down * (twins.isNamedLegs() ? 2 : 1);
        }
        boolean lowAndLevel =
                Math.abs(floor) < 0.01 * size && Math.abs(root.extent().size().dot(up)) < 0.5 * size;
        // Legs that sprawl are little like legs, but many of them end at one level.
        return legs * Math.max(1, pairsOnTheFloor)
                + (up.y() > 0 ? 0.01 : 0)
                + (up.z() > 0 ? 0.005 + (lowAndLevel ? 0.007 : 0) : 0)
                + (up.y() > 0 && lowAndLevel ? 0.01 : 0);
    }

    private Vector3dc front(Vector3dc up) {
        Vector3d ahead = across.cross(up, new Vector3d());
        double usual = ahead.z - ahead.y + 0.5 * ahead.x;
        double named = Math.signum(pairs.stream()
                .mapToInt(twins ->
                        twins.left().name().side() - twins.right().name().side())
                .sum());
        double floor = root.extent().lowestAlong(up);
        double height = Math.abs(root.extent().size().dot(up));
        List<Twins> legs = pairs.stream()
                .filter(twins -> twins.lowestAlong(up) < floor + 0.1 * height)
                .toList();
        double length = Math.abs(root.extent().size().dot(ahead));
        double toes = legs.stream()
                .mapToDouble(twins -> toes(twins.left(), up, ahead))
                .average()
                .orElse(0);
        double ends = length > 0.7 * height && !pairs.isEmpty() ? ends(up, ahead) : 0;
        return ahead.mul(0.2 * usual + 1.5 * named + 2 * toes + ends < 0 ? -1 : 1);
    }

    /** Returns from -1 to 1 how far a sole lies ahead of the ankle. */
    private static double toes(Knot leg, Vector3dc up, Vector3dc ahead) {
        double floor = leg.extent().lowestAlong(up);
        double length = leg.at().dot(up) - floor;
        List<Vector3dc> skin = leg.allSkin();
        Vector3d sole = Space.mean(
                skin.stream()
                        .filter(point -> point.dot(up) < floor + 0.06 * length)
                        .toList(),
                leg.at());
        Vector3d ankle = Space.mean(
                skin.stream()
                        .filter(point -> Math.abs(point.dot(up) - floor - 0.25 * length) < 0.08 * length)
                        .toList(),
                sole);
        return length > 0 ? Math.max(-1, Math.min(1, sole.sub(ankle).dot(ahead) / (0.08 * length))) : 0;
    }

    /** Tells a long body's head from its tail: by name, by being higher and blunter, and by the skeleton starting at the hips. */
    private double ends(Vector3dc up, Vector3dc ahead) {
        double middle = pairs.stream()
                        .mapToDouble(twins -> twins.middle().dot(ahead) * twins.bulk())
                        .sum()
                / pairs.stream().mapToDouble(Twins::bulk).sum();
        double named = Math.signum(root.subtree().stream()
                .mapToDouble(knot ->
                        (knot.name().means(Meaning.HEAD) ? 1 : knot.name().means(Meaning.TAIL) ? -1 : 0)
                                * (knot.at().dot(ahead) - middle))
                .sum());
        double rooted = Math.max(-1, Math.min(1, (middle - root.at().dot(ahead)) / (0.1 * skeleton.size())));
        List<Vector3dc> skin = root.allSkin().stream()
                .sorted(Comparator.comparingDouble(ahead::dot))
                .toList();
        double end = 0.2 * Math.abs(root.extent().size().dot(ahead));
        List<Vector3dc> rear = skin.stream()
                .filter(point -> point.dot(ahead) < skin.get(0).dot(ahead) + end)
                .toList();
        List<Vector3dc> fore = skin.stream()
                .filter(point -> point.dot(ahead) > skin.get(skin.size() - 1).dot(ahead) - end)
                .toList();
        double higher =
                Math.signum(Space.mean(fore, up).sub(Space.mean(rear, up)).dot(up));
        return 4 * named
                + 1.5 * rooted
                + 0.6 * higher
                + (fore.size() - rear.size()) / (double) (fore.size() + rear.size());
    }
}
