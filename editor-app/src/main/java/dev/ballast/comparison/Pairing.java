package dev.ballast.comparison;

import dev.ballast.backend.BodyState;
import java.util.ArrayList;
import java.util.List;

/** A run beside the reference, and how far its bodies stray from there. */
final class Pairing {
    private final Lane lane;
    private final Roster roster;
    private final Tolerance tolerance;
    private final List<Gap> gaps = new ArrayList<>();
    private final List<Double> curve = new ArrayList<>();
    private double widest;

    Pairing(Lane lane, Roster roster, Tolerance tolerance) {
        this.lane = lane;
        this.roster = roster;
        this.tolerance = tolerance;
    }

    void measureAgainst(Lane reference) {
        When when = When.of(reference.frame());
        for (int number = 0; number < roster.members().size(); number++) {
            if (number == gaps.size()) {
                gaps.add(new Gap(tolerance, roster.members().get(number).turnCounts()));
            }
            BodyState there = reference.state(number);
            BodyState here = lane.state(number);
            if (there != null && here != null) {
                gaps.get(number).measure(there, here, when);
                widest = Math.max(widest, gaps.get(number).now().metres());
            }
        }
    }

    void sample() {
        curve.add(widest);
        widest = 0;
    }

    Lane lane() {
        return lane;
    }

    Gap gap(int number) {
        return gaps.get(number);
    }

    List<Double> curve() {
        return List.copyOf(curve);
    }
}
