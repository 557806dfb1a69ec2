package dev.ballast.room;

import dev.ballast.backend.BodyState;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A number that the simulation has for a body, in world space: its position in m, its quaternion, and its velocities in m/s and rad/s. */
public enum Channel {
    X,
    Y,
    Z,
    QX,
    QY,
    QZ,
    QW,
    VX,
    VY,
    VZ,
    WX,
    WY,
    WZ;

    /** Returns the name of its field, such as {@code vx}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** A sleeper has no velocity, whatever its engine last said. */
    double of(BodyState state) {
        if (state.isSleeping() && compareTo(VX) >= 0) {
            return 0;
        }
        return switch (this) {
            case X -> state.position().x();
            case Y -> state.position().y();
            case Z -> state.position().z();
            case QX -> state.rotation().x();
            case QY -> state.rotation().y();
            case QZ -> state.rotation().z();
            case QW -> state.rotation().w();
            case VX -> state.linearVelocity().x();
            case VY -> state.linearVelocity().y();
            case VZ -> state.linearVelocity().z();
            case WX -> state.angularVelocity().x();
            case WY -> state.angularVelocity().y();
            case WZ -> state.angularVelocity().z();
        };
    }

    static BodyState stateOf(ToDoubleFunction<Channel> values) {
        Quaterniond turn = new Quaterniond(
                        values.applyAsDouble(QX),
                        values.applyAsDouble(QY),
                        values.applyAsDouble(QZ),
                        values.applyAsDouble(QW))
                .normalize();
        return BodyState.of(
                vector(values, X, Y, Z),
                turn.isFinite() ? turn : new Quaterniond(),
                vector(values, VX, VY, VZ),
                vector(values, WX, WY, WZ),
                false);
    }

    private static Vector3dc vector(ToDoubleFunction<Channel> values, Channel x, Channel y, Channel z) {
        return new Vector3d(values.applyAsDouble(x), values.applyAsDouble(y), values.applyAsDouble(z));
    }
}
