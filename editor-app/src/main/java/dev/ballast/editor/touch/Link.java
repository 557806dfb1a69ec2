package dev.ballast.editor.touch;

import dev.ballast.backend.BodyState;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.geometry.Pose;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A dynamic body at one moment, as something to push. */
final class Link {
    final BodyPlan plan;
    final BodyState state;
    private final Vector3d center;
    private final Quaterniond axes;
    private final Vector3d inertia;

    /** The link counts as harder to turn by {@code steadying}, in kg·m². */
    Link(BodyPlan plan, BodyState state, double steadying) {
        this.plan = plan;
        this.state = state;
        Pose principal = state.pose().mul(plan.mass().frame());
        center = new Vector3d(principal.position());
        axes = new Quaterniond(principal.rotation());
        inertia = plan.mass().inertia().add(steadying, steadying, steadying, new Vector3d());
    }

    double mass() {
        return plan.mass().mass();
    }

    Twist velocity() {
        return new Twist(new Vector3d(state.linearVelocity()), new Vector3d(state.angularVelocity()));
    }

    Vector3d armTo(Vector3dc point) {
        return point.sub(center, new Vector3d());
    }

    Twist impulseAt(Vector3dc point, Vector3dc impulse) {
        return new Twist(new Vector3d(impulse), armTo(point).cross(impulse));
    }

    Vector3d velocityAt(Vector3dc point, Twist velocity) {
        return velocity.angular().cross(armTo(point), new Vector3d()).add(velocity.linear());
    }

    /** Returns the change of velocity that an impulse makes. */
    Twist answerTo(Twist impulse) {
        Twist allowed = restricted(impulse);
        allowed.linear().div(mass());
        axes.transform(axes.transformInverse(allowed.angular()).div(inertia));
        return restricted(allowed);
    }

    /** Returns the momentum of a velocity, with the inertia that {@link #answerTo} counts with. */
    Twist momentumOf(Twist velocity) {
        return momentum(velocity, inertia);
    }

    /** Returns the impulse that gives the real body a change of velocity. */
    Twist impulseFor(Twist change) {
        return momentum(change, plan.mass().inertia());
    }

    Twist restricted(Twist twist) {
        Twist allowed = Twist.zero().add(1, twist);
        plan.restrict(allowed.linear(), allowed.angular());
        return allowed;
    }

    private Twist momentum(Twist velocity, Vector3dc moments) {
        return new Twist(
                velocity.linear().mul(mass(), new Vector3d()),
                axes.transform(axes.transformInverse(velocity.angular(), new Vector3d())
                        .mul(moments)));
    }
}
