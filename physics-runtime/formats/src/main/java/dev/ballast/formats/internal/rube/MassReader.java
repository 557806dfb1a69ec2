package dev.ballast.formats.internal.rube;

import dev.ballast.component.RigidBody;
import dev.ballast.formats.internal.draft.Notes;
import dev.ballast.geometry.Axes;
import java.util.HashSet;
import java.util.Set;
import org.joml.Vector2dc;

/** Gives a dynamic body the mass that Box2D would, with as few keys as it takes. */
final class MassReader {
    private static final double SAME = 1e-4;
    /** An inertia about the origin holds the one about the centre only to this share of itself. */
    private static final double FLOAT_NOISE = 1e-6;

    private final Set<Double> densities = new HashSet<>();
    private Moments solidArea = Moments.NOTHING;
    private Moments fromDensities = Moments.NOTHING;

    /** In Box2D a sensor has mass too. */
    void add(ShapeReader.Piece piece, double density, boolean solid) {
        if (piece.weighs() && density > 0) {
            fromDensities = fromDensities.plus(piece.area().times(density));
        }
        if (solid) {
            solidArea = solidArea.plus(piece.area());
            densities.add(density);
        }
    }

    Heft write(Fields body, Keys keys, Notes notes) {
        boolean stated = body.number("massData-mass") > 0;
        double mass = stated ? body.number("massData-mass") : fromDensities.amount() > 0 ? fromDensities.amount() : 1;
        Vector2dc center = stated ? body.vector("massData-center") : fromDensities.center();
        double aboutOrigin = stated ? body.number("massData-I") : fromDensities.second();
        double inertia = aboutOrigin - mass * center.lengthSquared();
        boolean turns = !body.flag("fixedRotation") && inertia > FLOAT_NOISE * Math.abs(aboutOrigin);
        double density = densities.size() == 1 ? densities.iterator().next() : 0;
        if (Math.abs(density * solidArea.amount() - mass) < SAME / 10 * mass) {
            keys.number(RigidBody.DENSITY, density);
        } else {
            keys.number(RigidBody.MASS, mass);
        }
        if (center.distance(solidArea.center()) > SAME) {
            keys.vector(RigidBody.CENTER_OF_MASS, center);
        }
        if (!turns) {
            keys.choose(RigidBody.LOCK_ROTATION, new Axes(false, false, true));
            if (!body.flag("fixedRotation")) {
                notes.add("Bodies with no inertia cannot turn in Box2D, so their rotation is locked.", body.label());
            }
        } else if (solidArea.amount() <= 0
                || Math.abs(solidArea.secondAbout(center) * mass / solidArea.amount() - inertia)
                        > SAME * inertia + FLOAT_NOISE * aboutOrigin) {
            keys.numbers(RigidBody.INERTIA, inertia, inertia, inertia);
        }
        return new Heft(body.vector("position"), body.number("angle"), center, 1 / mass, turns ? 1 / inertia : 0);
    }
}
