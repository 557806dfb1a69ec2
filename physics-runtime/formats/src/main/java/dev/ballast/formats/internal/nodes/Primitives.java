package dev.ballast.formats.internal.nodes;

import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.formats.internal.draft.Tidy;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.scene.Component;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds the box, sphere or capsule that an artist has modelled as a mesh. */
final class Primitives {
    private static final double SAME = 1e-4;

    private Primitives() {}

    /** Returns nothing for a box that is turned within its mesh, which its hull gives exactly. */
    static Optional<Component> box(TriangleMesh mesh) {
        Bounds bounds = mesh.bounds();
        List<Vector3dc> vertices = mesh.vertices();
        boolean square = bounds.corners().stream()
                .allMatch(corner -> vertices.stream()
                        .anyMatch(vertex ->
                                vertex.distance(corner) < SAME * bounds.size().length()));
        return square
                ? Optional.of(at(bounds.center(), ShapeKind.BOX).with(Collider.SIZE, Tidy.vector(bounds.size())))
                : Optional.empty();
    }

    static Component sphere(TriangleMesh mesh) {
        Vector3d centre = mesh.bounds().center();
        return at(centre, ShapeKind.SPHERE)
                .with(Collider.RADIUS, Tidy.number(farthest(mesh, centre).length()));
    }

    /** Its poles are the vertices that lie farthest from its middle. */
    static Component capsule(TriangleMesh mesh) {
        Vector3d centre = mesh.bounds().center();
        Vector3d toPole = farthest(mesh, centre);
        Vector3d axis = toPole.normalize(new Vector3d()).mul(toPole.y < 0 ? -1 : 1);
        if (!axis.isFinite()) {
            return sphere(mesh);
        }
        double radius = mesh.vertices().stream()
                .mapToDouble(
                        vertex -> vertex.sub(centre, new Vector3d()).cross(axis).length())
                .max()
                .orElseThrow();
        return at(centre, ShapeKind.CAPSULE)
                .with(Collider.ROTATION, new Quaterniond().rotationTo(new Vector3d(0, 1, 0), Tidy.vector(axis)))
                .with(Collider.RADIUS, Tidy.number(radius))
                .with(Collider.HEIGHT, 2 * Tidy.number(toPole.length()));
    }

    private static Vector3d farthest(TriangleMesh mesh, Vector3dc from) {
        return Collections.max(mesh.vertices(), Comparator.comparingDouble(from::distanceSquared))
                .sub(from, new Vector3d());
    }

    private static Component at(Vector3dc centre, ShapeKind kind) {
        return Geometry.of(kind).with(Collider.OFFSET, Tidy.vector(centre));
    }
}
