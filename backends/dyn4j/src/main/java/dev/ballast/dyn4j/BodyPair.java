package dev.ballast.dyn4j;

import java.util.Arrays;
import java.util.List;

/** Two bodies as {@link Row}s see them: six velocities (X, Y and spin of each), and how readily each one changes. */
final class BodyPair {
    static final int SIZE = 6;

    /** A correction is worked out as if turning were linear, which holds only for small angles. */
    private static final double MOST_TURN = 0.25;

    private final Dyn4jBody first;
    private final Dyn4jBody second;
    private final double[] inverseMass = new double[SIZE];
    private final double[] velocity = new double[SIZE];

    BodyPair(Dyn4jBody first, Dyn4jBody second) {
        this.first = first;
        this.second = second;
        weigh(first, 0);
        weigh(second, 3);
    }

    private void weigh(Dyn4jBody body, int at) {
        inverseMass[at] = body.lockedPosition().x() ? 0 : body.getMass().getInverseMass();
        inverseMass[at + 1] = body.lockedPosition().y() ? 0 : body.getMass().getInverseMass();
        inverseMass[at + 2] = body.getMass().getInverseInertia();
    }

    Dyn4jBody first() {
        return first;
    }

    Dyn4jBody second() {
        return second;
    }

    void readVelocities() {
        read(first, 0);
        read(second, 3);
    }

    private void read(Dyn4jBody body, int at) {
        velocity[at] = body.getLinearVelocity().x;
        velocity[at + 1] = body.getLinearVelocity().y;
        velocity[at + 2] = body.getAngularVelocity();
    }

    void writeVelocities() {
        write(first, 0);
        write(second, 3);
    }

    private void write(Dyn4jBody body, int at) {
        if (body.isDynamic()) {
            body.setLinearVelocity(velocity[at], velocity[at + 1]);
            body.setAngularVelocity(velocity[at + 2]);
        }
    }

    double speedAlong(double[] direction) {
        double speed = 0;
        for (int i = 0; i < SIZE; i++) {
            speed += direction[i] * velocity[i];
        }
        return speed;
    }

    /** Returns the speed along one direction that a unit impulse along another gives. */
    double response(double[] along, double[] to) {
        double speed = 0;
        for (int i = 0; i < SIZE; i++) {
            speed += along[i] * inverseMass[i] * to[i];
        }
        return speed;
    }

    void push(double[] direction, double impulse) {
        for (int i = 0; i < SIZE; i++) {
            velocity[i] += inverseMass[i] * direction[i] * impulse;
        }
    }

    /** Moves the bodies so as to undo the errors of rows that are independent of each other. */
    void correct(List<Row> rows) {
        Arrays.fill(velocity, 0);
        rows.forEach(Row::pushAgainstError);
        double share = Math.min(1, MOST_TURN / Math.max(Math.abs(velocity[2]), Math.abs(velocity[5])));
        move(first, 0, share);
        move(second, 3, share);
    }

    private void move(Dyn4jBody body, int at, double share) {
        if (body.isDynamic()) {
            body.move(share * velocity[at], share * velocity[at + 1], share * velocity[at + 2]);
        }
    }
}
