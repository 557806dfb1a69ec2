package dev.ballast.editor.inspector;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.edit.MaterialPreset;
import dev.ballast.editor.edit.Matter;
import dev.ballast.scene.Data;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.Set;

/**
 * What the Material section says about a selection.
 *
 * @param preset the one that all values match
 * @param state its name, or why there is none
 * @param mass empty where nothing is dynamic
 */
record MaterialSummary(Optional<MaterialPreset> preset, String state, String mass) {
    private static final MathContext THREE_DIGITS = new MathContext(3);

    static MaterialSummary of(Matter matter, Blueprint blueprint) {
        Set<Optional<MaterialPreset>> found = matter.presets();
        Optional<MaterialPreset> preset = found.size() == 1 ? found.iterator().next() : Optional.empty();
        String state = preset.map(MaterialPreset::label).orElse(found.size() > 1 ? "Mixed" : "Custom");
        DoubleSummaryStatistics masses = matter.bodies().stream()
                .flatMap(id -> blueprint.body(id).stream())
                .mapToDouble(body -> body.mass().mass())
                .summaryStatistics();
        return new MaterialSummary(preset, state, describe(masses, matter.hasPartOfABody()));
    }

    private static String describe(DoubleSummaryStatistics masses, boolean partly) {
        if (masses.getCount() <= 1) {
            return masses.getCount() == 0 ? "" : kilograms(masses.getSum()) + (partly ? ", the whole body" : "");
        }
        String least = kilograms(masses.getMin());
        String most = kilograms(masses.getMax());
        return kilograms(masses.getSum()) + " in " + masses.getCount() + " bodies\n"
                + (least.equals(most) ? most : least + " to " + most) + " each";
    }

    /** Returns whole kilograms, or three digits of a smaller mass. */
    static double rounded(double mass) {
        return mass >= 100
                ? Math.rint(mass)
                : BigDecimal.valueOf(mass).round(THREE_DIGITS).doubleValue();
    }

    private static String kilograms(double mass) {
        return Data.format(rounded(mass)) + " kg";
    }
}
