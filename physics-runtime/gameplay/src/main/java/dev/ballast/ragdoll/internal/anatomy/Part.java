package dev.ballast.ragdoll.internal.anatomy;

import java.util.Locale;

/** The kinds of body part. */
enum Part {
    PELVIS(14),
    SPINE(13),
    CHEST(21),
    NECK(2),
    HEAD(6.5),
    TAIL(1),
    UPPER_ARM(2.8),
    FOREARM(1.7),
    HAND(0.7),
    THIGH(10.5),
    SHIN(4.6),
    FOOT(1.4);

    private final double humanPercent;

    Part(double humanPercent) {
        this.humanPercent = humanPercent;
    }

    /** Returns about what share of a person's mass it has. */
    double humanShare() {
        return humanPercent / 100;
    }

    boolean isTrunk() {
        return this == PELVIS || this == SPINE || this == CHEST;
    }

    /** Returns its id on a side: 1 for left, -1 for right, 0 for neither. */
    String id(int side) {
        return (side > 0 ? "left-" : side < 0 ? "right-" : "")
                + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
