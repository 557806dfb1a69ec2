package dev.ballast.formats.internal.rube;

/** A spring as Ballast states it. Box2D gives a frequency and a damping ratio for the mass that hangs on it. */
record Spring(double stiffness, double damping) {
    /** The force limit of an imported spring, since Box2D's have none. */
    static final double UNLIMITED = 1e9;

    static Spring of(double frequency, double dampingRatio, double mass) {
        double omega = 2 * Math.PI * frequency;
        return new Spring(mass * omega * omega, 2 * mass * dampingRatio * omega);
    }

    double frequency(double mass) {
        return mass > 0 ? Math.sqrt(stiffness / mass) / (2 * Math.PI) : 0;
    }

    double dampingRatio(double mass) {
        return mass > 0 && stiffness > 0 ? damping / (2 * Math.sqrt(stiffness * mass)) : 0;
    }
}
