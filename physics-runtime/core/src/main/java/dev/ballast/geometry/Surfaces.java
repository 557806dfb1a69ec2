package dev.ballast.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;

/** Triangles for every shape. Those of a round shape lie just inside it, so they never hide its own wireframe. */
public final class Surfaces {
    private static final int[] BOX_TRIANGLES = {
        0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6
    };

    private Surfaces() {}

    /** Returns a shape's surface, with this many sides, a multiple of four, where it is round. */
    public static TriangleMesh of(Shape shape, int sides) {
        if (shape instanceof Shape.Hull hull) {
            return hull.surface();
        } else if (shape instanceof Shape.Mesh mesh) {
            return mesh.surface();
        } else if (shape instanceof Shape.Sphere sphere) {
            return capsule(sphere.radius(), 0, sides);
        } else if (shape instanceof Shape.Capsule capsule) {
            return capsule(capsule.radius(), capsule.halfLength(), sides);
        } else if (shape instanceof Shape.Cylinder cylinder) {
            double radius = cylinder.radius();
            double top = cylinder.halfHeight();
            return revolve(
                    List.of(
                            new Vector2d(0, -top),
                            new Vector2d(radius, -top),
                            new Vector2d(radius, top),
                            new Vector2d(0, top)),
                    sides);
        }
        return box(shape.bounds());
    }

    private static TriangleMesh box(Bounds bounds) {
        float[] positions = new float[24];
        for (int i = 0; i < positions.length; i++) {
            boolean high = (((i / 3) >> (i % 3)) & 1) == 1;
            positions[i] = (float) (high ? bounds.max() : bounds.min()).get(i % 3);
        }
        return TriangleMesh.of(positions, BOX_TRIANGLES);
    }

    private static TriangleMesh capsule(double radius, double halfLength, int sides) {
        List<Vector2d> profile = new ArrayList<>();
        int quarter = sides / 4;
        for (int ring = -quarter; ring <= quarter; ring++) {
            double latitude = Math.PI / 2 * ring / quarter;
            double across = Math.abs(ring) == quarter ? 0 : radius * Math.cos(latitude);
            if (ring == 0 && halfLength > 0) {
                profile.add(new Vector2d(across, -halfLength));
            }
            profile.add(new Vector2d(across, radius * Math.sin(latitude) + (ring < 0 ? -halfLength : halfLength)));
        }
        return revolve(profile, sides);
    }

    /** Turns a profile of radii and heights, which starts and ends on the Y axis, about that axis. */
    private static TriangleMesh revolve(List<Vector2d> profile, int sides) {
        float[] positions = new float[3 * sides * profile.size()];
        IntStream.Builder indices = IntStream.builder();
        for (int ring = 0; ring < profile.size(); ring++) {
            for (int side = 0; side < sides; side++) {
                int here = ring * sides + side;
                int next = ring * sides + (side + 1) % sides;
                positions[3 * here] = (float) (profile.get(ring).x * Math.sin(2 * Math.PI * side / sides));
                positions[3 * here + 1] = (float) profile.get(ring).y;
                positions[3 * here + 2] = (float) (profile.get(ring).x * Math.cos(2 * Math.PI * side / sides));
                if (ring > 0 && ring < profile.size() - 1) {
                    indices.add(here).add(next).add(next + sides);
                    indices.add(here).add(here - sides).add(next);
                }
            }
        }
        return TriangleMesh.of(positions, indices.build().toArray());
    }
}
