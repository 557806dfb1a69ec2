package dev.ballast.vehicle.internal;

import dev.ballast.feature.internal.Carrier;
import dev.ballast.simulation.Simulation;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The velocity that a body will have after this step, as its wheels push it one after another. */
final class Momentum {
    private final Carrier body;
    private final Vector3dc center;
    private final Matrix3dc inverseInertia;
    private final Vector3dc unpushed;
    private final Vector3d impulse = new Vector3d();
    private final Vector3d angularImpulse = new Vector3d();

    /** Starts with what gravity will add, so that tyres can hold it still on a slope. */
    Momentum(Carrier body, Vector3dc gained) {
        this.body = body;
        center = body.center();
        inverseInertia = body.inertia().invert();
        unpushed = body.state().linearVelocity().add(gained, new Vector3d());
    }

    Vector3d velocityAt(Vector3dc point) {
        return inverseInertia
                .transform(angularImpulse, new Vector3d())
                .add(body.state().angularVelocity())
                .cross(point.sub(center, new Vector3d()))
                .add(unpushed)
                .fma(1 / body.mass(), impulse);
    }

    double massAt(Vector3dc point, Vector3dc direction) {
        return body.massAt(point, direction);
    }

    void kick(Vector3dc point, Vector3dc direction, double newtonSeconds) {
        impulse.fma(newtonSeconds, direction);
        angularImpulse.fma(newtonSeconds, point.sub(center, new Vector3d()).cross(direction));
    }

    void applyIn(Simulation simulation) {
        double seconds = simulation.stepSeconds();
        body.push(simulation, impulse.div(seconds, new Vector3d()), angularImpulse.div(seconds, new Vector3d()));
    }
}
