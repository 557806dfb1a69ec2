package dev.ballast.box2d;

/** A limit or a drive that Box2D's joint lacks, made of further joints between the same two bodies. */
interface JointPart {
    /** Gets ready for a solve, of which a step has one or several. */
    void prepare(double seconds, double stepSeconds);

    /** Adds what it did in that solve. */
    void read(double seconds, Load load);

    void destroy();
}
