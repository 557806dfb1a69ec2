package dev.ballast.geometry;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * How a body resists being moved and turned.
 *
 * @param mass in kilograms
 * @param frame the centre of mass and the principal axes, in the body's space
 * @param inertia the moments about those axes, in kg·m²; in 2D the axes are the body's own, and all three are the moment about Z
 */
public record MassProperties(double mass, Pose frame, Vector3dc inertia) {
    public MassProperties {
        inertia = new Vector3d(inertia);
    }
}
