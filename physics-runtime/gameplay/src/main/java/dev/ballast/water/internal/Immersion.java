package dev.ballast.water.internal;

import dev.ballast.feature.internal.Carrier;
import dev.ballast.geometry.Pose;
import dev.ballast.simulation.Simulation;
import dev.ballast.water.Water;
import java.util.List;
import org.joml.Vector3d;

/** How deep one body is in all the water that it is in. It is pushed once for all of it, as each box alone would overdo what holds a light body steady. */
final class Immersion {
    /** The share of the way to its waterline that lift may take a body in a step. More would make a very light one hop. */
    private static final double STIFFEST = 0.3;

    final List<Hull> hulls;
    private final Carrier body;
    private double displaced;
    // Each of these is a sum over the boxes, weighted by the mass that is displaced in each.
    private final Vector3d centroid = new Vector3d();
    private final Vector3d up = new Vector3d();
    private final Vector3d flow = new Vector3d();
    private double perDepth;
    private double drag;
    private double angularDrag;

    Immersion(Carrier body, List<Hull> hulls) {
        this.body = body;
        this.hulls = hulls;
    }

    void add(Pool pool, Pose pose) {
        Displacement under = new Displacement(pool.reach());
        Pose inWater = pose.inverse().mul(body.state().pose());
        hulls.forEach(hull -> hull.addTo(under, inWater));
        double mass = under.volume() * pool.entity().get(Water.DENSITY);
        if (mass > 1e-9 * body.mass()) {
            Vector3d middle = pose.transform(under.centroid());
            middle.z = pool.isFlat() ? body.center().z : middle.z;
            displaced += mass;
            centroid.fma(mass, middle);
            up.fma(mass, pose.rotate(new Vector3d(0, 1, 0)));
            flow.fma(mass, pool.flow(pose));
            perDepth += mass / Math.max(1e-6, 2 * (pool.halfSize().y() - under.centroid().y));
            drag += mass * pool.entity().get(Water.DRAG);
            angularDrag += mass * pool.entity().get(Water.ANGULAR_DRAG);
        }
    }

    void push(Simulation simulation) {
        if (displaced == 0) {
            return;
        }
        double seconds = simulation.stepSeconds();
        Vector3d gravity = body.gravityIn(simulation.blueprint());
        Vector3d middle = centroid.div(displaced, new Vector3d());
        Vector3d normal = up.div(displaced, new Vector3d());
        double stiffness = seconds * seconds * gravity.length() * perDepth / body.massAt(middle, normal) / STIFFEST;
        double slowing = seconds * drag / body.mass();
        // These are 1 and next to 0 for a body that a step can follow, so that it floats exactly where Archimedes says.
        double softness = 1 / Math.max(1, Math.max(slowing, stiffness));
        double steadying = stiffness * stiffness;

        Vector3d lift = gravity.mul(-displaced * softness, new Vector3d());
        Vector3d lag = flow.div(displaced, new Vector3d()).sub(body.state().linearVelocity());
        double dragShare = Math.min(1, slowing);
        double heaveShare = Math.min(1, Math.max(slowing, steadying));
        Vector3d force = lag.mul(dragShare, new Vector3d())
                .fma(lag.dot(normal) * (heaveShare - dragShare), normal)
                .mul(body.mass() / seconds)
                .fma((softness - 1) * body.mass(), gravity)
                .add(lift);
        Vector3d torque = body.inertia()
                .transform(new Vector3d(body.state().angularVelocity()))
                .mul(-Math.min(1, Math.max(seconds * angularDrag / body.mass(), steadying)) / seconds)
                .add(middle.sub(body.center()).cross(lift));
        body.push(simulation, force, torque);
    }
}
