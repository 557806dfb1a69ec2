package dev.ballast.bullet;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Finds the contacts that a mesh has only because it is made of triangles. Bullet collides with each alone, so a body
 * runs into the edge of the next one though the surface is level. All points here are in the mesh's space.
 */
final class InnerEdges {
    /** How near to an edge a point counts as on it, in metres. */
    private static final double ON_EDGE = 0.003;
    /** The sine of the least slope that counts as rising. */
    private static final double RISING = 0.002;

    private static final double ALMOST_PARALLEL = 0.9999;

    private InnerEdges() {}

    /**
     * Returns the normal of the surface, if a contact's own is false: that is, if a neighbouring triangle hides this one
     * or rises along that normal, and so would have met the body first.
     *
     * @param normal points at the body
     * @param inside a point within the body
     */
    static Optional<Vector3d> trueNormal(
            MeshSurface surface, int triangle, Vector3dc point, Vector3dc normal, Vector3dc inside) {
        OptionalInt cover = coverOf(surface, triangle, point, inside);
        if (cover.isPresent()) {
            return Optional.of(surface.normalToward(cover.getAsInt(), inside));
        }
        // A vertex is on two edges too, and their far ends would seem to rise.
        boolean onVertex = IntStream.range(0, 3)
                .anyMatch(corner -> surface.corner(triangle, corner).distance(point) < ON_EDGE);
        for (int corner = 0; corner < 3; corner++) {
            Vector3d from = surface.corner(triangle, corner);
            Vector3d along = surface.corner(triangle, corner + 1).sub(from).normalize();
            Vector3d offset = new Vector3d(point).sub(from);
            if ((onVertex ? offset : offset.cross(along)).length() >= ON_EDGE) {
                continue;
            }
            for (int neighbour : surface.sharing(triangle, corner, onVertex ? corner : corner + 1)) {
                if (rises(surface, neighbour, from, normal)) {
                    Vector3d neighbourNormal = surface.normalToward(neighbour, inside);
                    // In a valley this triangle faces the body too. Beyond a ridge it is hidden.
                    return Optional.of(
                            rises(surface, triangle, from, neighbourNormal)
                                    ? surface.normalToward(triangle, inside)
                                    : neighbourNormal);
                }
            }
        }
        // Bullet's normals on a face are a little off, which a fast body would feel as a ramp.
        return Optional.of(surface.normalToward(triangle, inside)).filter(face -> face.dot(normal) > ALMOST_PARALLEL);
    }

    /** Returns a neighbour that hides a triangle from the body, as the top of a cliff hides the back of its face. */
    private static OptionalInt coverOf(MeshSurface surface, int triangle, Vector3dc point, Vector3dc inside) {
        Vector3d middle = surface.corner(triangle, 0)
                .add(surface.corner(triangle, 1))
                .add(surface.corner(triangle, 2))
                .div(3);
        // On an edge the point is in both triangles, so this looks at one a little further in.
        Vector3d within = point.lerp(middle, Math.min(0.5, 3 * ON_EDGE / point.distance(middle)), new Vector3d());
        Vector3d sight = within.sub(inside, new Vector3d());
        double reach = 1 - ON_EDGE / sight.length();
        return IntStream.range(0, 3)
                .flatMap(corner ->
                        surface.sharing(triangle, corner, corner).stream().mapToInt(Integer::intValue))
                .filter(neighbour -> {
                    double share = Intersectiond.intersectRayTriangle(
                            inside,
                            sight,
                            surface.corner(neighbour, 0),
                            surface.corner(neighbour, 1),
                            surface.corner(neighbour, 2),
                            1e-12);
                    return share > 0 && share < reach;
                })
                .findFirst();
    }

    private static boolean rises(MeshSurface surface, int triangle, Vector3dc from, Vector3dc direction) {
        for (int corner = 0; corner < 3; corner++) {
            Vector3d reach = surface.corner(triangle, corner).sub(from);
            if (reach.dot(direction) > RISING * reach.length()) {
                return true;
            }
        }
        return false;
    }
}
