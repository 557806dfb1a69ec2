package dev.ballast.editor.viewport.solid;

import org.joml.Vector3dc;

/** A point on a solid's surface, and the unit normal there. */
public record Spot(Solid solid, Vector3dc point, Vector3dc normal) {}
