package dev.ballast.simulation.internal;

import org.joml.Vector3dc;

/**
 * How two shapes stand to each other.
 *
 * @param distance between their surfaces, negative where they overlap; for a sweep, the way until they meet
 * @param point on the second shape, nearest to the first or deepest in it
 * @param normal of unit length, pointing at the first
 */
public record Gap(double distance, Vector3dc point, Vector3dc normal) {}
