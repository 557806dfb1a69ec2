package dev.ballast.feature.internal;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Rotations;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Simulation;
import java.util.Optional;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A body that can move, as it is now. */
public record Carrier(BodyPlan plan, BodyState state) {
    private static final double STRONGEST = 1e15;

    /** Returns the body whose own entity this is, unless it is static or gone. */
    public static Optional<Carrier> of(Simulation simulation, String id) {
        return simulation
                .blueprint()
                .body(id)
                .filter(plan -> plan.type() != BodyType.STATIC)
                .flatMap(plan -> simulation.body(id).map(state -> new Carrier(plan, state)));
    }

    /** Returns the radius of a ball about a body's origin that holds its colliders. */
    public static double reachOf(BodyPlan body) {
        return body.colliders().stream()
                .map(collider -> collider.shape().bounds().at(collider.pose()))
                .mapToDouble(box -> box.center().length() + box.size().length() / 2)
                .max()
                .orElse(0);
    }

    public boolean isDynamic() {
        return plan.type() == BodyType.DYNAMIC;
    }

    /** Returns the centre of mass, in world space. */
    public Vector3d center() {
        return state.pose().transform(plan.mass().frame().position());
    }

    /** Returns how far a point that is fixed to it goes in some time, at its present velocities. */
    public Vector3d wayOf(Vector3dc point, double seconds) {
        Vector3d arm = point.sub(center(), new Vector3d());
        return Rotations.fromVector(state.angularVelocity().mul(seconds, new Vector3d()))
                .transform(arm, new Vector3d())
                .sub(arm)
                .fma(seconds, state.linearVelocity());
    }

    /** Returns the velocity of a point that is fixed to it. */
    public Vector3d velocityAt(Vector3dc point) {
        return state.angularVelocity()
                .cross(point.sub(center(), new Vector3d()), new Vector3d())
                .add(state.linearVelocity());
    }

    public double mass() {
        return plan.mass().mass();
    }

    /** Returns what turns a spin into an angular momentum, in world space. */
    public Matrix3d inertia() {
        Matrix3d axes =
                new Matrix3d().set(state.rotation()).rotate(plan.mass().frame().rotation());
        return axes.scale(plan.mass().inertia(), new Matrix3d()).mul(axes.transpose());
    }

    /** Returns how it falls, which its gravity scale has a say in. */
    public Vector3d gravityIn(Blueprint blueprint) {
        return Surroundings.gravity(blueprint)
                .mul(plan.settings().get(RigidBody.GRAVITY_SCALE), new Vector3d())
                .mul(1, 1, plan.dimension() == Dimension.TWO_D ? 0 : 1);
    }

    /** Returns the mass that a push along a unit direction meets at a point, which is less where the body can turn away. */
    public double massAt(Vector3dc point, Vector3dc direction) {
        MassProperties mass = plan.mass();
        Vector3d moment = state.rotation()
                .mul(mass.frame().rotation(), new Quaterniond())
                .transformInverse(point.sub(center(), new Vector3d()).cross(direction));
        return 1 / (1 / mass.mass() + moment.div(mass.inertia(), new Vector3d()).dot(moment));
    }

    /** Pushes it for this step. What no command could carry comes of a body that is running away, and is left out. */
    public void push(Simulation simulation, Vector3dc force, Vector3dc torque) {
        if (force.length() < STRONGEST && torque.length() < STRONGEST) {
            simulation.push(Command.force(plan.id(), force));
            simulation.push(Command.torque(plan.id(), torque));
        }
    }
}
