package dev.ballast.editor.ragdoll.doctor;

import dev.ballast.scene.Data;
import java.math.BigDecimal;
import java.math.MathContext;

/** Figures as a finding gives them, to two digits. */
final class Amounts {
    private Amounts() {}

    static String length(double metres) {
        return metres >= 1
                ? number(metres) + " m"
                : metres >= 0.01 ? number(metres * 100) + " cm" : number(metres * 1000) + " mm";
    }

    static String mass(double kilograms) {
        return kilograms >= 0.1 ? number(kilograms) + " kg" : number(kilograms * 1000) + " g";
    }

    static String angle(double radians) {
        return Math.round(Math.toDegrees(radians)) + "°";
    }

    static String number(double value) {
        return Data.format(rounded(value));
    }

    static double rounded(double value) {
        return new BigDecimal(value).round(new MathContext(2)).doubleValue();
    }
}
