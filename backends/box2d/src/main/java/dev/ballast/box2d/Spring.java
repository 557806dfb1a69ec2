package dev.ballast.box2d;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Joint;
import com.badlogic.gdx.physics.box2d.joints.DistanceJointDef;
import dev.ballast.backend.Drive;
import dev.ballast.backend.JointAxis;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/**
 * Pushes an axis as a {@link Drive} says, through a soft distance joint that is laid along it anew for each solve.
 * That joint has no greatest force, so while the drive would pass its own, a plain force acts instead.
 */
final class Spring {
    private static final double LENGTH = 10;
    /** On an angular axis it pulls at this arm, so long that its force moves nothing and only its torque counts. */
    private static final double LEVER = 1e4;
    /** The share of the resistance that is stiffness; the rest is damping. A small share keeps rounding out of the speed. */
    private static final double STIFF_SHARE = 0.01;
    /** A resistance of this many times the inertia is as good as rigid. */
    private static final double STIFFEST = 1e6;

    /** Box2D takes a spring that rounds to no strength at all for a rigid one. */
    private static final double SOFTEST = 1e-12;

    private final Ends ends;
    private final JointAxis axis;
    private @Nullable Row row;
    private @Nullable Joint joint;
    private final Vector2d pull = new Vector2d();
    /** The part of the force that is applied outright. It does for each new joint what warm starting does for an old one. */
    private double preload;

    private double force;

    Spring(Ends ends, JointAxis axis) {
        this.ends = ends;
        this.axis = axis;
    }

    void prepare(Drive drive, double seconds, double stepSeconds) {
        destroy();
        Row last = row;
        double resistance = drive.resistance(stepSeconds);
        Row now = drive.isOff() || resistance == 0 ? null : ends.row(axis);
        if (now == null || now.inverseMass() == 0 || resistance * seconds * now.inverseMass() < SOFTEST) {
            row = null;
            force = 0;
            return;
        }
        row = now;
        double give = seconds * now.inverseMass();
        // All else that acts on the axis is taken to do in this solve what it did in the last.
        double drift = last == null ? ends.fall(now) * seconds : now.velocity() - last.velocity() - force * give;
        double restSpeed = drive.restSpeed(stepSeconds);
        double expected = (restSpeed - now.velocity() - drift) / (1 / resistance + give);
        boolean bounded = Math.abs(expected) > drive.maxForce();
        preload = Floats.within(bounded ? expected : force, drive.maxForce());
        ends.push(now, preload);
        if (!bounded) {
            attach(now, restSpeed - preload / resistance, Math.min(resistance * give, STIFFEST), seconds);
        }
    }

    /** The firmness is the resistance times the solve's length, over the mass that the joint feels. */
    private void attach(Row along, double restSpeed, double firmness, double seconds) {
        double arm = along.isAngular() ? LEVER : 1;
        double length = along.isAngular() ? LEVER : LENGTH;
        Vector2dc direction = along.isAngular() ? new Vector2d(0, 1) : along.direction();
        Vector2d end = new Vector2d(along.point()).add(along.isAngular() ? LEVER : 0, 0);
        pull.set(direction).mul(arm);

        DistanceJointDef definition = new DistanceJointDef();
        definition.localAnchorB.set(Floats.of(ends.second.place().transformInverse(end)));
        definition.localAnchorA.set(Floats.of(ends.first.place().transformInverse(end.fma(-length, direction))));
        definition.length = Floats.of(length + arm * restSpeed * seconds / STIFF_SHARE);
        double perSolve = Math.sqrt(firmness * STIFF_SHARE);
        definition.frequencyHz = Floats.of(perSolve / (2 * Math.PI * seconds));
        definition.dampingRatio = Floats.of(firmness * (1 - STIFF_SHARE) / (2 * perSolve));
        joint = ends.create(definition, true);
    }

    void read(double seconds, Load load) {
        if (row == null) {
            return;
        }
        force = preload;
        if (joint != null) {
            Vector2 impulse = joint.getReactionForce(1);
            force += (impulse.x * pull.x + impulse.y * pull.y) / seconds;
        }
        load.add(row, force * seconds);
    }

    void destroy() {
        ends.destroy(joint);
        joint = null;
    }
}
