package dev.ballast.dyn4j;

import java.util.Arrays;
import java.util.List;
import org.dyn4j.geometry.Vector2;

/** One direction in which a pair of bodies is held or pushed, and the impulse that has done so in this step. */
final class Row {
    /** A row that keeps less than this share of its response, once others are taken out of it, only repeats them. */
    private static final double LEAST_SHARE = 1e-10;

    private final BodyPair pair;
    private final double[] direction = new double[BodyPair.SIZE];
    private double response;
    private double error;
    private double targetSpeed;
    private double softness;
    private double least = Double.NEGATIVE_INFINITY;
    private double most = Double.POSITIVE_INFINITY;
    private double impulse;

    Row(BodyPair pair) {
        this.pair = pair;
    }

    /** Makes it the second body's motion against the first along an axis, at a point of the world. */
    void aimAlong(Vector2 axis, Vector2 point, double newError) {
        direction[0] = -axis.x;
        direction[1] = -axis.y;
        direction[2] = -pair.first().getWorldCenter().to(point).cross(axis);
        direction[3] = axis.x;
        direction[4] = axis.y;
        direction[5] = pair.second().getWorldCenter().to(point).cross(axis);
        aimed(newError);
    }

    /** Makes it the second body's turning against the first. */
    void aimAround(double newError) {
        Arrays.fill(direction, 0);
        direction[2] = -1;
        direction[5] = 1;
        aimed(newError);
    }

    private void aimed(double newError) {
        error = newError;
        response = pair.response(direction, direction);
    }

    /**
     * Takes out of it all that would disturb rows which are independent of each other. One pass over such rows then
     * solves them together, so a motor or a limit feels the whole inertia of what swings on its hinge.
     */
    void makeIndependentOf(List<Row> others) {
        double whole = response;
        for (Row other : others) {
            if (!other.isStuck()) {
                double share = pair.response(direction, other.direction) / other.response;
                for (int i = 0; i < direction.length; i++) {
                    direction[i] -= share * other.direction[i];
                }
                error -= share * other.error;
            }
        }
        double left = pair.response(direction, direction);
        response = left > LEAST_SHARE * whole ? left : 0;
    }

    /** Tells whether no impulse can move the bodies this way. */
    boolean isStuck() {
        return response == 0;
    }

    /** Sets the speed to reach, and how far short of it each unit of impulse may leave the row. */
    void seek(double speed, double newSoftness) {
        targetSpeed = speed;
        softness = newSoftness;
    }

    void bound(double leastImpulse, double mostImpulse) {
        least = leastImpulse;
        most = mostImpulse;
    }

    double speed() {
        return pair.speedAlong(direction);
    }

    double impulse() {
        return impulse;
    }

    void takeImpulseOf(Row other) {
        impulse = other.impulse;
    }

    /** Applies the last step's impulse again, as a first guess. */
    void warmStart() {
        impulse = isStuck() ? 0 : Math.max(least, Math.min(most, impulse));
        pair.push(direction, impulse);
    }

    void solve() {
        if (!isStuck()) {
            double wanted = impulse + (targetSpeed - speed() - softness * impulse) / (response + softness);
            double allowed = Math.max(least, Math.min(most, wanted));
            pair.push(direction, allowed - impulse);
            impulse = allowed;
        }
    }

    void pushAgainstError() {
        if (!isStuck()) {
            pair.push(direction, -error / response);
        }
    }

    /** Returns the impulse on the second body. */
    Vector2 linearImpulse() {
        return new Vector2(direction[3] * impulse, direction[4] * impulse);
    }

    /** Returns the angular impulse on the second body, about its centre of mass. */
    double angularImpulse() {
        return direction[5] * impulse;
    }
}
