package dev.ballast.simulation;

/** All that a joint does to its second body, limits and motors included. A joint's strength is compared with this. */
public final class JointLoad {
    private final double force;
    private final double torque;

    JointLoad(double force, double torque) {
        this.force = force;
        this.torque = torque;
    }

    /** Returns the size of the force, in N. */
    public double force() {
        return force;
    }

    /** Returns the size of the torque about the second anchor, in N·m. */
    public double torque() {
        return torque;
    }

    @Override
    public String toString() {
        return force + " N and " + torque + " N·m";
    }
}
