package dev.ballast.formats.internal.draft;

import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Rounds away the noise of numbers that were floats, so that a scene says 0.1 and 90°. */
public final class Tidy {
    private static final MathContext FLOAT_DIGITS = new MathContext(7);
    private static final double NOISE = 1e-7;

    private Tidy() {}

    public static double number(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).round(FLOAT_DIGITS).doubleValue()
                : value;
    }

    /** Rounds a place, a direction or a speed, of which a part far below the others is meant to be 0. */
    public static Vector3d vector(Vector3dc vector) {
        double least = NOISE * Math.max(1, vector.length());
        DoubleUnaryOperator round = part -> Math.abs(part) < least ? 0 : number(part);
        return new Vector3d(
                round.applyAsDouble(vector.x()), round.applyAsDouble(vector.y()), round.applyAsDouble(vector.z()));
    }

    /** Returns radians that are a round number of degrees. */
    public static double angle(double radians) {
        return Math.toRadians(degrees(radians));
    }

    /** Sets a key to a rotation in round degrees, and leaves it out for no turn unless that has another meaning. */
    public static Entity turned(Entity entity, Property<Quaterniondc> key, Quaterniondc rotation) {
        Vector3d angles = Rotations.toAngles(rotation);
        List<Double> data = List.of(degrees(angles.x), degrees(angles.y), degrees(angles.z));
        return key.isDefault(data) ? entity : entity.withData(key.component(), key.key(), data);
    }

    private static double degrees(double radians) {
        return Math.rint(Math.toDegrees(radians) * 1e4) / 1e4 + 0.0;
    }
}
