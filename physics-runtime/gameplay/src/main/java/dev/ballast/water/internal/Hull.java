package dev.ballast.water.internal;

import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.debug.Slab;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.Surfaces;
import dev.ballast.geometry.TriangleMesh;

/**
 * A collider as water meets it.
 *
 * @param weight makes up for what the facets of a round shape leave out, and for the depth that a 2D one is drawn with
 */
record Hull(ColliderPlan collider, TriangleMesh surface, double weight) {
    private static final int SIDES = 16;

    static Hull of(ColliderPlan collider, Dimension dimension) {
        TriangleMesh surface = dimension == Dimension.TWO_D
                ? Slab.of(collider.shape()).surface(2 * SIDES)
                : Surfaces.of(collider.shape(), SIDES);
        Bounds bounds = surface.bounds();
        Displacement whole = new Displacement(bounds.size());
        whole.add(surface, Pose.of(bounds.center().negate(), Pose.IDENTITY.rotation()), 1);
        return new Hull(collider, surface, whole.volume() > 0 ? collider.volume(dimension) / whole.volume() : 0);
    }

    /** Adds itself, given its body's pose in the water's space. A ball is not turned, so that its facets never rock it. */
    void addTo(Displacement displacement, Pose body) {
        Pose pose = body.mul(collider.pose());
        boolean ball = collider.shape() instanceof Shape.Sphere;
        displacement.add(surface, ball ? Pose.of(pose.position(), Pose.IDENTITY.rotation()) : pose, weight);
    }
}
