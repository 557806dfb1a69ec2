package dev.ballast.contract;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The entities that cases are built from. */
final class Parts {
    private Parts() {}

    static Vector3d v(double x, double y, double z) {
        return new Vector3d(x, y, z);
    }

    static Quaterniond aboutZ(double degrees) {
        return Rotations.about(0, 0, 1, Math.toRadians(degrees));
    }

    static Interval degrees(double min, double max) {
        return new Interval(Math.toRadians(min), Math.toRadians(max));
    }

    static Entity at(String id, double x, double y) {
        return Entity.of(id).with(Entity.POSITION, v(x, y, 0));
    }

    /** Returns a box of fixed scenery, as deep as it is wide. */
    static Entity block(String id, double x, double y, double width, double height) {
        return at(id, x, y).with(Collider.SIZE, v(width, height, width));
    }

    static Entity floor() {
        return block("floor", 0, -0.5, 100, 1);
    }

    static Entity box(String id, double x, double y) {
        return at(id, x, y).with(RigidBody.COMPONENT).with(Collider.COMPONENT);
    }

    static Entity ball(String id, double x, double y, double radius) {
        return box(id, x, y).with(Collider.SHAPE, ShapeKind.SPHERE).with(Collider.RADIUS, radius);
    }

    static Entity kinematic(Entity entity, Vector3dc velocity) {
        return entity.with(RigidBody.TYPE, BodyType.KINEMATIC).with(RigidBody.LINEAR_VELOCITY, velocity);
    }

    /** Returns a joint from the fixed world to a body. A revolute one turns about Z, which 2D and 3D share. */
    static Entity joint(String id, JointKind kind, double x, double y, String body) {
        Entity joint = at(id, x, y).with(Joint.KIND, kind).with(Joint.BODY2, body);
        return kind == JointKind.REVOLUTE ? joint.with(Joint.AXIS, v(0, 0, 1)) : joint;
    }

    /** Returns the corners of an outline in the XY plane, half a metre before and behind it. */
    static List<Vector3dc> prism(double... xy) {
        List<Vector3dc> points = new ArrayList<>();
        for (int i = 0; i < xy.length; i += 2) {
            points.add(v(xy[i], xy[i + 1], 0.5));
            points.add(v(xy[i], xy[i + 1], -0.5));
        }
        return points;
    }

    /** Returns level ground about the origin, in squares of a metre. */
    static TriangleMesh ground(int metres) {
        int side = metres + 1;
        float[] positions = new float[3 * side * side];
        for (int z = 0; z < side; z++) {
            for (int x = 0; x < side; x++) {
                positions[3 * (z * side + x)] = x - metres / 2f;
                positions[3 * (z * side + x) + 2] = z - metres / 2f;
            }
        }
        int[] indices = IntStream.range(0, side * metres)
                .filter(i -> i % side < metres)
                .flatMap(i -> IntStream.of(i, i + side, i + 1, i + 1, i + side, i + side + 1))
                .toArray();
        return TriangleMesh.of(positions, indices);
    }
}
