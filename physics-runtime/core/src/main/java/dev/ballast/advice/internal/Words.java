package dev.ballast.advice.internal;

import dev.ballast.scene.Data;
import dev.ballast.scene.Scene;
import java.math.BigDecimal;
import java.math.MathContext;

/** Names and amounts, as a sentence gives them. */
final class Words {
    private Words() {}

    static String name(Scene scene, String id) {
        return Data.describe(scene.entity(id).displayName());
    }

    static String length(double metres) {
        double rounded = rounded(metres);
        if (rounded >= 1) {
            return number(rounded) + " m";
        }
        return rounded >= 0.01 ? number(rounded * 100) + " cm" : number(rounded * 1000) + " mm";
    }

    static String number(double value) {
        return Data.format(rounded(value));
    }

    /** Keeps three digits. */
    static double rounded(double value) {
        return new BigDecimal(value).round(new MathContext(3)).doubleValue();
    }
}
