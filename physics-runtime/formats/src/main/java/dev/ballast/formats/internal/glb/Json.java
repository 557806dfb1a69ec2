package dev.ballast.formats.internal.glb;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.math.MathContext;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The values of a file, with the noise of arithmetic rounded away. */
final class Json {
    private static final MathContext DIGITS = new MathContext(9);
    private static final double NOISE = 1e-10;

    private Json() {}

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    static double number(double value) {
        return BigDecimal.valueOf(value).round(DIGITS).doubleValue();
    }

    /** Rounds a number that may be meant to be 0. */
    static double signed(double value) {
        return Math.abs(value) < NOISE ? 0 : number(value);
    }

    /** Puts a vector, unless it is zero. */
    static void put(ObjectNode owner, String key, Vector3dc vector) {
        if (vector.length() > NOISE) {
            owner.putArray(key).add(signed(vector.x())).add(signed(vector.y())).add(signed(vector.z()));
        }
    }

    /** Puts a rotation, unless it is none. */
    static void put(ObjectNode owner, String key, Quaterniondc rotation) {
        if (isTurned(rotation)) {
            Quaterniond unit = rotation.normalize(new Quaterniond());
            owner.putArray(key)
                    .add(signed(unit.x))
                    .add(signed(unit.y))
                    .add(signed(unit.z))
                    .add(signed(unit.w));
        }
    }

    static boolean isTurned(Quaterniondc rotation) {
        return Vector3d.length(rotation.x(), rotation.y(), rotation.z()) > NOISE;
    }
}
