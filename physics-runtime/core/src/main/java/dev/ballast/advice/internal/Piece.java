package dev.ballast.advice.internal;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.simulation.internal.Form;
import dev.ballast.simulation.internal.Placed;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A collider at its place in the world. */
record Piece(BodyPlan body, ColliderPlan plan, Form form, Pose pose, Placed placed, Bounds bounds) {
    static Piece of(BodyPlan body, ColliderPlan plan, Form form, Pose pose) {
        Placed placed = new Placed(form, pose, body.dimension());
        Bounds bounds = placed.bounds();
        if (body.dimension() == Dimension.TWO_D) {
            // Flat boxes would only ever touch, so they get some depth.
            bounds = new Bounds(
                    new Vector3d(bounds.min()).setComponent(2, -1), new Vector3d(bounds.max()).setComponent(2, 1));
        }
        return new Piece(body, plan, form, pose, placed, bounds);
    }

    String id() {
        return plan.id();
    }

    boolean isDynamic() {
        return body.type() == BodyType.DYNAMIC;
    }

    /** Tells whether it is a sheet or a line, with no inside. */
    boolean isSurface() {
        return plan.shape() instanceof Shape.Mesh || plan.shape() instanceof Shape.Chain;
    }

    Piece shifted(Vector3dc way) {
        return of(body, plan, form, Pose.of(pose.position().add(way, new Vector3d()), pose.rotation()));
    }

    boolean acceptsLayersOf(Piece other) {
        return (plan.collidesWith() & other.plan.layers()) != 0;
    }

    boolean ignores(Piece other) {
        return plan.ignored().contains(other.id()) || plan.ignored().contains(other.body.id());
    }

    /** Returns the shortest side of its own box; nothing for a surface. */
    double thinnest() {
        Vector3dc size = plan.shape().bounds().size();
        double side =
                body.dimension() == Dimension.TWO_D ? Math.min(size.x(), size.y()) : size.get(size.minComponent());
        return isSurface() ? 0 : side;
    }

    /** Returns how far it reaches along a unit direction, from end to end; nothing for a surface. */
    double thicknessAlong(Vector3dc direction) {
        return isSurface() ? 0 : placed.widthAlong(direction);
    }
}
