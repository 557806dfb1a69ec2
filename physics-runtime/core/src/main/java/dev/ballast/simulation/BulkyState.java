package dev.ballast.simulation;

/** A {@linkplain Behaviour#saveState state} so large that whoever keeps many frames has to count it. */
public interface BulkyState {
    /** Returns about how much memory it holds. */
    long bytes();
}
