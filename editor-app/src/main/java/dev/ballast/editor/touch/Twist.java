package dev.ballast.editor.touch;

import org.joml.Vector3d;

/** A linear and an angular part, about a body's centre of mass: a velocity, or an impulse. */
record Twist(Vector3d linear, Vector3d angular) {
    static Twist zero() {
        return new Twist(new Vector3d(), new Vector3d());
    }

    /** Adds a multiple of another to this one, and returns this one. */
    Twist add(double factor, Twist other) {
        linear.fma(factor, other.linear);
        angular.fma(factor, other.angular);
        return this;
    }

    double dot(Twist other) {
        return linear.dot(other.linear) + angular.dot(other.angular);
    }
}
