package dev.ballast.editor.viewport.solid;

import dev.ballast.geometry.ConvexHulls;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.Surfaces;
import dev.ballast.geometry.TriangleMesh;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A plane that cuts away what lies on the side to which its unit normal points. */
public record SectionPlane(Vector3dc normal, double offset) {
    private static final int SIDES = 24;

    public boolean cutsAway(Vector3dc point) {
        return heightOf(point) > 0;
    }

    /** Shortens a line, in place, to the part that is left, and tells whether there is one. */
    public boolean clip(Vector3d from, Vector3d to) {
        double start = heightOf(from);
        double end = heightOf(to);
        if (start > 0 && end <= 0) {
            from.lerp(to, start / (start - end));
        } else if (end > 0 && start <= 0) {
            to.lerp(from, end / (end - start));
        }
        return start <= 0 || end <= 0;
    }

    /** Returns what is left of a shape at a pose. A convex one is closed over the cut, and a mesh stays open. */
    public Optional<Shape> cut(Shape shape, Pose pose) {
        SectionPlane local = new SectionPlane(pose.inverse().rotate(normal), -heightOf(pose.position()));
        long cornersGone =
                shape.bounds().corners().stream().filter(local::cutsAway).count();
        if (cornersGone == 0 || cornersGone == 8) {
            return Optional.of(shape).filter(whole -> cornersGone == 0);
        }
        Optional<TriangleMesh> rest = local.clip(Surfaces.of(shape, SIDES));
        return shape instanceof Shape.Mesh
                ? rest.map(Shape.Mesh::new)
                : rest.flatMap(open -> ConvexHulls.around(open.vertices())).map(Shape.Hull::new);
    }

    private Optional<TriangleMesh> clip(TriangleMesh surface) {
        FloatBuffer corners = FloatBuffer.allocate(18 * surface.triangleCount());
        List<Vector3d> outline = new ArrayList<>();
        for (int triangle = 0; triangle < surface.triangleCount(); triangle++) {
            outline.clear();
            for (int corner = 0; corner < 3; corner++) {
                Vector3d from = surface.corner(triangle, corner, new Vector3d());
                Vector3d to = surface.corner(triangle, (corner + 1) % 3, new Vector3d());
                boolean leaves = cutsAway(to);
                if (clip(from, to)) {
                    outline.addAll(leaves ? List.of(from, to) : List.of(from));
                }
            }
            for (int i = 2; i < outline.size(); i++) {
                for (Vector3d point : List.of(outline.get(0), outline.get(i - 1), outline.get(i))) {
                    corners.put((float) point.x).put((float) point.y).put((float) point.z);
                }
            }
        }
        int count = corners.position();
        return count == 0
                ? Optional.empty()
                : Optional.of(TriangleMesh.of(
                        Arrays.copyOf(corners.array(), count),
                        IntStream.range(0, count / 3).toArray()));
    }

    private double heightOf(Vector3dc point) {
        return normal.dot(point) - offset;
    }
}
