package dev.ballast.editor.fit;

import dev.ballast.geometry.Rotations;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.locationtech.jts.algorithm.MinimumAreaRectangle;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;

/** The ways of turning a shape that are worth trying. Each is the least turn that does its job, so that the numbers read well. */
final class Orientations {
    static final Vector3dc Y = new Vector3d(0, 1, 0);
    static final Vector3dc Z = new Vector3d(0, 0, 1);

    private Orientations() {}

    /** Returns a turn that lays a shape's Y along a line. A line in the XY plane gives a turn about Z. */
    static Quaterniond alongAxis(Vector3dc line) {
        Vector3d axis = new Vector3d(line).mul(line.y() < -1e-9 ? -1 : 1);
        Vector3d normal = Y.cross(axis, new Vector3d());
        return new Quaterniond(normal.x, normal.y, normal.z, 1 + axis.y).normalize();
    }

    /** Returns the turn of the tightest box round some points that has a face with this normal. */
    static Quaterniond boxFacing(Vector3dc normal, List<Vector3dc> points) {
        Quaterniond frame = alongAxis(normal);
        Coordinate[] shadow = points.stream()
                .map(point -> frame.transformInverse(point, new Vector3d()))
                .map(local -> new Coordinate(local.z, local.x))
                .toArray(Coordinate[]::new);
        Coordinate[] corners = MinimumAreaRectangle.getMinimumRectangle(
                        new GeometryFactory().createMultiPointFromCoords(shadow))
                .getCoordinates();
        double angle = corners.length < 2 ? 0 : Math.atan2(corners[1].y - corners[0].y, corners[1].x - corners[0].x);
        return leastTurn(frame.mul(Rotations.about(0, 1, 0, angle)));
    }

    static List<Vector3dc> axesOf(Quaterniondc turn) {
        return IntStream.of(1, 0, 2)
                .<Vector3dc>mapToObj(axis -> turn.transform(new Vector3d().setComponent(axis, 1)))
                .toList();
    }

    /** Of the 24 turns that give the same box, returns the one nearest to none. */
    private static Quaterniond leastTurn(Quaterniondc turn) {
        double quarter = Math.PI / 2;
        return IntStream.range(0, 64)
                .mapToObj(i -> turn.mul(
                        Rotations.fromAngles((i & 3) * quarter, ((i >> 2) & 3) * quarter, (i >> 4) * quarter),
                        new Quaterniond()))
                .max(Comparator.comparingDouble(candidate -> Math.abs(candidate.w)))
                .orElseThrow();
    }
}
