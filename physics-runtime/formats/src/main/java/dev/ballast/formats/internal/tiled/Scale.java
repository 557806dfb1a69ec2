package dev.ballast.formats.internal.tiled;

import dev.ballast.formats.internal.draft.Tidy;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.locationtech.jts.geom.Coordinate;

/** Turns Tiled's pixels, with Y down, into metres, with Y up. */
record Scale(double pixelsPerMetre) {
    private static final double FARTHEST = 50_000;

    double metres(double pixels) {
        double metres = pixels / pixelsPerMetre;
        if (!(Math.abs(metres) <= FARTHEST)) {
            throw new Flaw(
                    "at this scale it reaches further than the limit of 50 km. Import it with more pixels per metre.");
        }
        return rounded(metres);
    }

    Vector3dc point(Coordinate pixel) {
        return new Vector3d(metres(pixel.x), metres(-pixel.y), 0);
    }

    /** Returns an entity at a pixel, turned clockwise. Its depth only orders pictures. */
    Entity placed(Entity entity, Coordinate at, double degrees, double depth) {
        Vector3d position = new Vector3d(point(at)).add(0, 0, rounded(depth));
        Entity moved = position.lengthSquared() == 0 ? entity : entity.with(Entity.POSITION, position);
        return turned(moved, Entity.ROTATION, degrees);
    }

    static Entity turned(Entity entity, Property<Quaterniondc> rotation, double degrees) {
        return Tidy.turned(entity, rotation, new Quaterniond().rotationZ(Math.toRadians(-degrees)));
    }

    private static double rounded(double number) {
        return Math.rint(number * 1e6) / 1e6 + 0.0;
    }
}
