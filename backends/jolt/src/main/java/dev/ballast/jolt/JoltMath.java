package dev.ballast.jolt;

import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.readonly.Vec3Arg;
import dev.ballast.geometry.Pose;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Converts vectors and rotations to Jolt's. */
final class JoltMath {
    private JoltMath() {}

    static Vec3 vector(Vector3dc v) {
        return new Vec3((float) v.x(), (float) v.y(), (float) v.z());
    }

    static Vector3d toVector(Vec3Arg v) {
        return new Vector3d(v.getX(), v.getY(), v.getZ());
    }

    static RVec3 location(Vector3dc v) {
        return new RVec3(v.x(), v.y(), v.z());
    }

    static Quat rotation(Quaterniondc q) {
        return new Quat((float) q.x(), (float) q.y(), (float) q.z(), (float) q.w());
    }

    static Vec3 axisX(Pose frame) {
        return vector(frame.rotate(new Vector3d(1, 0, 0)));
    }

    static Vec3 axisY(Pose frame) {
        return vector(frame.rotate(new Vector3d(0, 1, 0)));
    }
}
