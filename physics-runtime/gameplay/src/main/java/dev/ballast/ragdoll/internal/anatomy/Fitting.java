package dev.ballast.ragdoll.internal.anatomy;

import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.ragdoll.internal.anatomy.Link.Role;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Fits a capsule or a box to the skin of one body. */
final class Fitting {
    private static final double LEFT_OUT = 0.025;
    private static final int FEWEST_POINTS = 8;
    private static final double THINNEST = 0.009;
    /** Skin this near the ground stands on it. */
    private static final double STANDING = 0.012;

    private static final double CLEARANCE = 0.003;

    private final Link link;
    private final List<Vector3dc> skin;

    private Fitting(Link link, List<Vector3dc> skin) {
        this.link = link;
        this.skin = skin;
    }

    /** Returns the shape in the ragdoll's space. {@code last} tells that no body hangs from this one. */
    static Solid of(Link link, List<Vector3dc> skin, boolean last) {
        Fitting fitting = new Fitting(link, skin);
        return fitting.onTheGround(fitting.ownSide(fitting.shape(last)), last);
    }

    private Solid shape(boolean last) {
        if (skin.size() < FEWEST_POINTS) {
            double radius = Math.max(THINNEST, link.length() / 6);
            return Solid.capsule(link.frame().mul(Pose.at(0, link.length() / 2, 0)), radius, link.length());
        }
        if (link.role() == Role.SOLE) {
            Vector3d x = link.frame().rotate(Space.LEFT);
            return new Fitting(
                            link,
                            those(point -> point.y() < link.frame().position().y() + THINNEST))
                    .box(Space.frame(Space.UP, Math.abs(x.y) > 0.7 ? Space.LEFT : x));
        }
        if (link.part() == Part.HAND && link.role() == Role.BALL) {
            return box(flattest());
        }
        return link.part().isTrunk() || link.part() == Part.HEAD ? lump() : limb(last);
    }

    /** A capsule along the bone, which reaches a little past each joint so that a bent one has no notch. */
    private Solid limb(boolean last) {
        Extent extent = extentIn(link.frame());
        // Near a joint, skin flares out into the next part.
        Extent shaft = new Fitting(
                        link,
                        those(point ->
                                last || Math.abs(link.frame().transformInverse(point).y / link.length() - 0.55) < 0.35))
                .extentIn(link.frame());
        double radius = Math.max(THINNEST, (shaft.size().x + shaft.size().z) / 4);
        double from = Math.max(Math.min(extent.min().y(), 0), -0.5 * radius) - 0.2 * radius;
        double to = last
                ? extent.max().y() + 0.1 * radius
                : Math.min(Math.max(extent.max().y(), link.length()), link.length() + 0.5 * radius) + 0.2 * radius;
        Vector3d centre = shaft.centre();
        return Solid.capsule(link.frame().mul(Pose.at(centre.x, (from + to) / 2, centre.z)), radius, to - from);
    }

    /** A capsule along the longest side, which for a slice of a person's trunk is from left to right. */
    private Solid lump() {
        Extent extent = extentIn(link.frame());
        Vector3d size = extent.size();
        boolean trunk = link.part().isTrunk();
        int longest = trunk ? (size.x > Math.max(size.y, 1.1 * size.z) ? 0 : 1) : size.maxComponent();
        double width = trunk && longest == 0
                ? Math.min(size.z, (size.z + 2 * size.y) / 2)
                : (size.x + size.y + size.z - size.get(longest)) / 2;
        Quaterniond turn = longest == 0
                ? Rotations.about(0, 0, 1, Math.PI / 2)
                : longest == 2 ? Rotations.about(1, 0, 0, Math.PI / 2) : new Quaterniond();
        return Solid.capsule(
                link.frame().mul(Pose.of(extent.centre(), turn)),
                Math.max(THINNEST, width / 2),
                1.04 * size.get(longest));
    }

    private Solid box(Quaterniondc rotation) {
        Pose frame = Pose.of(link.frame().position(), rotation);
        Extent extent = extentIn(frame);
        return new Solid(
                frame.mul(Pose.of(extent.centre(), new Quaterniond())),
                extent.size().mul(0.48).max(new Vector3d(THINNEST)),
                0);
    }

    /** Returns the bone's frame, rolled to lie along the palm. A round fist leaves it as it is. */
    private Quaterniond flattest() {
        Vector3dc middle =
                link.frame().transformInverse(Space.mean(skin, link.frame().position()));
        double difference = 0;
        double product = 0;
        double spread = 0;
        for (Vector3dc point : skin) {
            Vector3d off = link.frame().transformInverse(point).sub(middle);
            difference += off.z * off.z - off.x * off.x;
            product += 2 * off.x * off.z;
            spread += off.z * off.z + off.x * off.x;
        }
        double roll = Math.hypot(difference, product) < 0.2 * spread ? 0 : Math.atan(product / difference) / 2;
        return link.frame().rotation().mul(Rotations.about(0, 1, 0, Double.isNaN(roll) ? 0 : roll), new Quaterniond());
    }

    /** Returns some of the skin, or all of it if that would be too little. */
    private List<Vector3dc> those(Predicate<Vector3dc> wanted) {
        List<Vector3dc> some = skin.stream().filter(wanted).toList();
        return some.size() < Math.max(FEWEST_POINTS, skin.size() / 5) ? skin : some;
    }

    private Extent extentIn(Pose frame) {
        return Extent.ofMost(skin.stream().map(frame::transformInverse).toList(), LEFT_OUT);
    }

    /** Slims a limb that just touches its twin, so that the two can collide and do not pass through each other. */
    private Solid ownSide(Solid solid) {
        Vector3d outward = new Vector3d(link.side(), 0, 0);
        double over = CLEARANCE - solid.lowestAlong(outward);
        if (link.side() == 0 || over <= 0 || solid.isBox() || over > 0.4 * solid.radius()) {
            return solid;
        }
        return Solid.capsule(
                        solid.pose(),
                        solid.radius() - over / 2,
                        2 * (solid.half().y() + solid.radius()))
                .moved(outward.mul(over / 2));
    }

    /** Ends a shape exactly at the ground, if it would reach below or its skin stands there. */
    private Solid onTheGround(Solid solid, boolean last) {
        double lowest = solid.lowestAlong(Space.UP);
        boolean stands = last && link.side() != 0 && skin.stream().anyMatch(point -> point.y() < STANDING);
        double rise = (link.side() != 0 && !last ? CLEARANCE : 0) - lowest;
        if (rise <= 0 && !stands) {
            return solid;
        }
        Vector3d along = solid.pose().rotate(Space.UP);
        double shorter = rise / 2 / Math.abs(along.y);
        if (Math.abs(along.y) < 0.7 || solid.half().y() - shorter < (solid.isBox() ? THINNEST : 0)) {
            return solid.moved(new Vector3d(0, rise, 0));
        }
        return new Solid(solid.pose(), solid.half().sub(0, shorter, 0, new Vector3d()), solid.radius())
                .moved(along.mul(Math.copySign(1, along.y) * shorter));
    }
}
