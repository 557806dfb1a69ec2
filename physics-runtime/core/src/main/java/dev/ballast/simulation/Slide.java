package dev.ballast.simulation;

import java.util.List;
import java.util.Optional;
import org.joml.Vector3dc;

/** What came of {@link Queries#moveAndSlide}. */
public final class Slide {
    private final Vector3dc position;
    private final Optional<Hit> ground;
    private final List<Hit> walls;
    private final boolean hitCeiling;

    Slide(Vector3dc position, Optional<Hit> ground, List<Hit> walls, boolean hitCeiling) {
        this.position = position;
        this.ground = ground;
        this.walls = walls;
        this.hitCeiling = hitCeiling;
    }

    /** Returns where the shape's origin got to, in metres in world space. */
    public Vector3dc position() {
        return position;
    }

    /** Returns what it stands on there. */
    public Optional<Hit> ground() {
        return ground;
    }

    /** Returns what stopped it or turned it aside on the level, in order. */
    public List<Hit> walls() {
        return walls;
    }

    public boolean hitCeiling() {
        return hitCeiling;
    }
}
