package dev.ballast.ragdoll.internal.anatomy;

import dev.ballast.geometry.Rotations;
import dev.ballast.ragdoll.internal.anatomy.Link.Role;
import dev.ballast.scene.Interval;
import java.util.Optional;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * How far a joint turns, in radians. It always holds the rest pose.
 *
 * @param zero the body's rotation in the ragdoll's space at the angle 0: a straight hinge, or the middle of a cone
 * @param axis in the body's space
 * @param turn a hinge's limits, or a cone's twist
 * @param swing a cone's half-angles, about the body's X and Z; nothing for a hinge
 */
public record Range(Quaterniondc zero, Vector3dc axis, Interval turn, Optional<Vector2dc> swing) {
    /** The share of a cone within which the rest pose lies. */
    private static final double WELL_INSIDE = 0.85;

    static Range of(Link link, Link parent, boolean upright) {
        if (link.role() == Role.FOLDS_BACK || link.role() == Role.FOLDS_FORWARD) {
            return parent.side() == link.side() ? hinge(link, parent, upright) : cone(link, 0, 50, 40, 20);
        }
        if (link.role() == Role.SOCKET) {
            return socket(link, upright);
        }
        if (link.role() == Role.SPARE) {
            return cone(link, 0, 25, 20, 10);
        }
        if (link.role() == Role.PAW) {
            // A running animal folds its wrists far back.
            return link.part() == Part.HAND ? cone(link, -60, 75, 20, 15) : cone(link, 0, 45, 20, 15);
        }
        return switch (link.part()) {
            case PELVIS, SPINE, CHEST -> upright ? cone(link, 8, 27, 20, 30) : cone(link, 0, 22, 25, 15);
            case NECK -> upright ? cone(link, 5, 25, 22, 25) : cone(link, 0, 35, 35, 20);
            case HEAD ->
                parent.part() != Part.NECK
                        ? cone(link, 5, 38, 30, 50)
                        : cone(link, 0, upright ? 25 : 35, upright ? 20 : 30, 35);
            case TAIL -> cone(link, 0, 45, 40, 15);
            // The elbow is a hinge, so the wrist does the forearm's turning too.
            case HAND -> cone(link, 0, 55, 55, 75);
            default -> cone(link, -5, 42, 28, 20);
        };
    }

    private static Range hinge(Link link, Link parent, boolean upright) {
        Vector3d axis = new Vector3d(link.role() == Role.FOLDS_FORWARD ? 1 : -1, 0, 0);
        Vector3d about = link.frame().rotate(axis);
        double bent = Math.atan2(
                parent.along().cross(link.along()).dot(about), parent.along().dot(link.along()));
        double degrees = Math.toDegrees(bent);
        double most = upright ? 135 : 105;
        return new Range(
                link.frame().rotation().mul(Rotations.about(axis.x, 0, 0, -bent), new Quaterniond()),
                axis,
                new Interval(
                        Math.toRadians(Math.min(0, Math.floor(degrees + 0.01))),
                        Math.toRadians(Math.max(most, Math.ceil(degrees + 5)))),
                Optional.empty());
    }

    /** A person's hips and shoulders reach mostly forward and outward, whatever pose the model rests in. */
    private static Range socket(Link link, boolean upright) {
        if (upright && link.part() == Part.UPPER_ARM) {
            return cone(link, new Vector3d(0.8 * link.side(), -0.45, 0.4), 78, 80, 55);
        }
        if (upright) {
            return cone(link, new Vector3d(0.22 * link.side(), -0.85, 0.5), 62, 38, 45);
        }
        // A leg that stands under the body hardly spreads, so the animal keels over and does not squat between its
        // legs.
        boolean sprawls = link.along().y > -0.75 && Math.abs(link.along().x) > 0.4;
        return sprawls ? cone(link, 0, 60, 45, 25) : cone(link, link.along().sub(0.4 * link.side(), 0, 0), 65, 30, 20);
    }

    /** Returns a cone whose middle is flexed from the rest pose by some degrees. */
    private static Range cone(Link link, double flexed, double flex, double sideways, double twist) {
        double angle = Math.toRadians(flexed);
        return cone(
                link, link.frame().rotate(new Vector3d(0, Math.cos(angle), Math.sin(angle))), flex, sideways, twist);
    }

    private static Range cone(Link link, Vector3dc middle, double flex, double sideways, double twist) {
        Vector2d swing = new Vector2d(Math.toRadians(flex), Math.toRadians(sideways));
        Vector3d local = link.frame().inverse().rotate(middle).normalize();
        Vector3d toMiddle = Rotations.toVector(new Quaterniond().rotationTo(Space.UP, local));
        double out = Math.hypot(toMiddle.x / swing.x, toMiddle.z / swing.y);
        toMiddle.mul(out > WELL_INSIDE ? WELL_INSIDE / out : 1);
        return new Range(
                link.frame().rotation().mul(Rotations.fromVector(toMiddle), new Quaterniond()),
                Space.UP,
                new Interval(-Math.toRadians(twist), Math.toRadians(twist)),
                Optional.of(swing));
    }
}
