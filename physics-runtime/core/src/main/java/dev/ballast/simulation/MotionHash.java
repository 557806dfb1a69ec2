package dev.ballast.simulation;

import dev.ballast.backend.BodyType;
import java.util.List;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/** Hashes every moving body's state. It is a sum, so that the order of the bodies does not matter. */
final class MotionHash {
    private MotionHash() {}

    static long of(List<LiveBody> bodies) {
        long sum = 0;
        for (LiveBody body : bodies) {
            if (body.type() != BodyType.STATIC) {
                Quaterniondc turn = body.rotation();
                long hash = mix(body.id.hashCode(), turn.x(), turn.y(), turn.z(), turn.w());
                for (Vector3dc vector : List.of(body.position(), body.linearVelocity(), body.angularVelocity())) {
                    hash = mix(hash, vector.x(), vector.y(), vector.z());
                }
                sum += hash;
            }
        }
        return sum;
    }

    private static long mix(long seed, double... numbers) {
        long hash = seed;
        for (double number : numbers) {
            hash = (hash ^ Double.doubleToLongBits(number + 0.0)) * 0x9e3779b97f4a7c15L;
            hash ^= hash >>> 29;
        }
        return hash;
    }
}
