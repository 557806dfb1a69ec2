package dev.ballast.bullet;

import java.util.Optional;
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
     * Returns the normal of the surface, if a contact's own is false: that is, if a neighbouring triangle rises along it,
     * and so would have met the body first.
     *
     * @param normal points at the body
     * @param inside a point within the body
     */
    static Optional<Vector3d> trueNormal(
            MeshSurface surface, int triangle, Vector3dc point, Vector3dc normal, Vector3dc inside) {
        for (int corner = 0; corner < 3; corner++) {
            Vector3d from = surface.corner(triangle, corner);
            Vector3d along = surface.corner(triangle, corner + 1).sub(from).normalize();
            Vector3d offset = new Vector3d(point).sub(from);
            boolean onVertex = offset.length() < ON_EDGE;
            if (!onVertex && offset.cross(along).length() >= ON_EDGE) {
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
