package dev.ballast.bullet;

import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Where a path first meets a surface, and the unit normal that faces it. */
record Impact(double distance, Vector3dc normal) {
    static @Nullable Impact nearer(@Nullable Impact a, @Nullable Impact b) {
        return a == null || (b != null && b.distance < a.distance) ? b : a;
    }
}
