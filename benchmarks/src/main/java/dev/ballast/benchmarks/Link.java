package dev.ballast.benchmarks;

import org.joml.Vector3dc;

/**
 * A limited joint between two of a scene's blocks, by their places in its list. They do not collide with each other.
 *
 * @param along the direction of the second block from the anchor
 * @param isBall whether in 3D it swings within a cone of {@code most}, and twists by as much; else it is a hinge about Z
 * @param least in radians, as {@code most} is
 */
record Link(int first, int second, Vector3dc anchor, Vector3dc along, boolean isBall, double least, double most) {}
