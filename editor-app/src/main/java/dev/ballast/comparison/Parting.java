package dev.ballast.comparison;

/**
 * When a body went its own way.
 *
 * @param began the step from which it moved differently, as at a bounce
 * @param passed the step in which that had carried it past the tolerance
 */
public record Parting(When began, When passed) {}
