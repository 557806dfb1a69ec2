package dev.ballast.simulation;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where and how hard two colliders touch. */
public final class Contact {
    private final String a;
    private final String b;
    private final Vector3dc point;
    private final Vector3dc normal;
    private final double impulse;

    Contact(String a, String b, Vector3dc point, Vector3dc normal, double impulse) {
        this.a = a;
        this.b = b;
        this.point = new Vector3d(point);
        this.normal = new Vector3d(normal);
        this.impulse = impulse;
    }

    /** Returns the entity of one collider. */
    public String a() {
        return a;
    }

    /** Returns the entity of the other. */
    public String b() {
        return b;
    }

    /** Returns the deepest point, in metres in world space. */
    public Vector3dc point() {
        return point;
    }

    /** Returns the unit normal, which points at {@link #a()}. */
    public Vector3dc normal() {
        return normal;
    }

    /** Returns the normal impulse of one step, in N·s. A sleeping pair keeps its last. */
    public double impulse() {
        return impulse;
    }

    /** Returns the same contact as the other collider has it. */
    public Contact flipped() {
        return new Contact(b, a, point, normal.negate(new Vector3d()), impulse);
    }

    @Override
    public String toString() {
        return a + " on " + b + " at " + point + " with " + impulse + " N·s";
    }
}
