package dev.ballast.bullet;

import dev.ballast.backend.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A copy of the contact between two colliders, whose normal points at the collider {@code toward}. */
record Touch(int toward, Vector3dc point, Vector3dc normal, double gap, double impulse) {
    /** Returns the deeper of the two, with the impulse of both. */
    Touch plus(Touch other) {
        Touch deeper = gap <= other.gap ? this : other;
        return new Touch(deeper.toward, deeper.point, deeper.normal, deeper.gap, impulse + other.impulse);
    }

    void report(int collider, World.ContactSink sink) {
        sink.contact(point, collider == toward ? normal : normal.negate(new Vector3d()), impulse);
    }
}
