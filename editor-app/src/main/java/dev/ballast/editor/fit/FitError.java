package dev.ballast.editor.fit;

import dev.ballast.scene.Data;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/**
 * How far a collider is from its model, in metres, at the size that it has in the scene.
 *
 * @param widestGap the farthest that the collider's surface stands off the model
 * @param meanGap the same, on average
 * @param deepestPoke the farthest that the model sticks out of the collider
 * @param size the model's longest side
 */
record FitError(double widestGap, double meanGap, double deepestPoke, double size) {
    private static final double EXACT = 0.001;
    private static final double SNUG = 0.04;
    private static final double FAIR = 0.12;

    /** A gap that a person could stand in is loose however large the model is, so sizes count up to this many metres. */
    private static final double LARGE = 5;

    double worst() {
        return Math.max(widestGap, deepestPoke);
    }

    /** Returns the worst error as a share of the model's size. */
    double share() {
        return worst() / yardstick();
    }

    boolean isLoose() {
        return share() > FAIR;
    }

    /** Says what a player would notice. */
    String describe() {
        if (share() <= EXACT) {
            return "exact.";
        }
        List<String> effects = new ArrayList<>();
        if (widestGap > EXACT * yardstick()) {
            effects.add("stop up to " + length(widestGap) + " short of the model (" + length(meanGap) + " on average)");
        }
        if (deepestPoke > EXACT * yardstick()) {
            effects.add("sink up to " + length(deepestPoke) + " into " + (effects.isEmpty() ? "the model" : "it"));
        }
        String verdict = share() <= SNUG ? "snug" : isLoose() ? "loose" : "fair";
        return verdict + ". Things " + String.join(", and ", effects) + ".";
    }

    private double yardstick() {
        return Math.min(size, LARGE);
    }

    private static String length(double metres) {
        if (metres >= 0.995) {
            return twoDigits(metres) + " m";
        }
        return metres >= 0.00995 ? twoDigits(metres * 100) + " cm" : twoDigits(Math.rint(metres * 1e4) / 10) + " mm";
    }

    private static String twoDigits(double number) {
        return Data.format(BigDecimal.valueOf(number).round(new MathContext(2)).doubleValue());
    }
}
