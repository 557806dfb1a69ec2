package dev.ballast.comparison.report;

import dev.ballast.comparison.Apart;
import dev.ballast.comparison.BodyDifference;
import dev.ballast.comparison.Comparison;
import dev.ballast.comparison.EventDifference;
import dev.ballast.comparison.Outcome;
import dev.ballast.comparison.Rival;
import dev.ballast.comparison.Tolerance;
import dev.ballast.comparison.Trial;
import dev.ballast.comparison.WorldComparison;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The verdict in plain words: a headline, and a few sentences for each engine. */
public record Summary(String headline, List<String> paragraphs) {
    public static Summary of(Comparison comparison) {
        List<String> paragraphs = new ArrayList<>(comparison.failures());
        Tolerance tolerance = comparison.trial().tolerance();
        for (WorldComparison world : comparison.worlds()) {
            String reference = world.reference().engine().displayName();
            if (world.rivals().isEmpty()) {
                paragraphs.add(reference + " is the only " + world.dimension().label() + " engine that ran.");
            }
            world.rivals().stream()
                    .sorted(Comparator.comparing(Rival::outcome).reversed())
                    .forEach(rival -> paragraphs.add(describe(rival, reference, tolerance)));
        }
        if (paragraphs.isEmpty()) {
            paragraphs.add("No body in this scene can move.");
        }
        return new Summary(headlineOf(comparison), List.copyOf(paragraphs));
    }

    /** Says what was run, as in "600 steps (10 s), with a tolerance of 5 cm and 5°". */
    public static String conditions(Comparison comparison) {
        Trial trial = comparison.trial();
        String seconds = comparison.worlds().stream()
                .findFirst()
                .map(world ->
                        " (" + Figures.rounded(world.times().get(world.times().size() - 1), 4) + " s)")
                .orElse("");
        return Figures.count(trial.steps(), "step", "steps") + seconds + ", with a tolerance of "
                + Figures.tolerance(trial.tolerance())
                + (trial.cues().isEmpty() ? "." : ", and all that was done during play.");
    }

    static String describe(EventDifference event) {
        List<String> names = event.names();
        return switch (event.kind()) {
            case BREAK -> names.get(0) + " breaks";
            case ENTRY -> names.get(0) + " enters " + names.get(1);
            case EXIT -> names.get(0) + " leaves " + names.get(1);
            case HIT -> names.get(0) + " and " + names.get(1) + " collide";
        };
    }

    private static String headlineOf(Comparison comparison) {
        String headline = comparison
                .outcome()
                .map(outcome -> switch (outcome) {
                    case AGREES -> "The engines agree.";
                    case CHAOTIC -> "The engines differ only as chaos does.";
                    case DIFFERS -> "The choice of engine changes this scene.";
                })
                .orElse("There is nothing to compare.");
        if (comparison.failures().isEmpty()) {
            return headline;
        }
        return comparison.outcome().isEmpty()
                ? "An engine failed, which leaves nothing to compare."
                : "An engine failed. Among the others: " + Character.toLowerCase(headline.charAt(0))
                        + headline.substring(1);
    }

    private static String describe(Rival rival, String reference, Tolerance tolerance) {
        String engine = rival.engine().displayName();
        List<String> sentences = new ArrayList<>();
        if (rival.first().isEmpty()) {
            sentences.add("On " + engine + ", every body keeps within " + Figures.tolerance(tolerance) + " of where "
                    + reference + " has it.");
            rival.bodies().stream()
                    .findFirst()
                    .ifPresent(body -> sentences.add("The furthest, " + body.name() + ", ends "
                            + Figures.distance(body.atEnd().metres()) + " away."));
        }
        rival.first(Outcome.DIFFERS).ifPresent(body -> {
            sentences.add(engine + " really differs from " + reference + " for " + share(rival, Outcome.DIFFERS) + ".");
            sentences.add(partingOf(body) + ", and " + extentOf(body, tolerance) + ".");
        });
        rival.first(Outcome.CHAOTIC).ifPresent(body -> {
            boolean alone = rival.first(Outcome.DIFFERS).isEmpty();
            int count = rival.bodies(Outcome.CHAOTIC).size();
            sentences.add(
                    alone
                            ? engine + " parts from " + reference + " for " + share(rival, Outcome.CHAOTIC)
                                    + ", but so does " + reference
                                    + " from itself after a nudge of a millimetre. No engine can be relied on there."
                            : Figures.count(count, "other body is", "other bodies are")
                                    + " chaotic: a nudge of a millimetre does the like.");
            if (alone) {
                sentences.add(partingOf(body) + ".");
            } else if (beganAt(body) < beganAt(rival.first(Outcome.DIFFERS).orElseThrow())) {
                sentences.add("One of those, " + body.name() + ", parts earlier, at "
                        + Figures.when(body.parting().orElseThrow().began()) + ".");
            }
        });
        rival.events().stream()
                .filter(EventDifference::decides)
                .findFirst()
                .ifPresent(event -> sentences.add(describe(event) + " at " + Figures.when(event.when()) + " on "
                        + event.engine().displayName()
                        + event.elsewhen()
                                .map(other -> ", and at step " + other.step() + " on the other")
                                .orElse(" only")
                        + (event.outcome() == Outcome.CHAOTIC ? ", which is down to chaos." : ".")));
        return String.join(" ", sentences);
    }

    private static long beganAt(BodyDifference body) {
        return body.parting().orElseThrow().began().step();
    }

    private static String partingOf(BodyDifference body) {
        return body.name() + " is first: it moves differently from "
                + Figures.when(body.parting().orElseThrow().began()) + " on";
    }

    /** Tells of the distance, or of the turn where the distance is nothing out of the way. */
    private static String extentOf(BodyDifference body, Tolerance tolerance) {
        Apart most = body.atMost();
        Apart nudge = body.byNudge();
        boolean byTurn = nudge.metres() <= tolerance.metres()
                && most.metres() <= Math.max(tolerance.metres(), 2 * nudge.metres());
        return byTurn
                ? "turns up to " + Figures.angle(most.degrees()) + " away, where a nudge makes "
                        + Figures.angle(nudge.degrees())
                : "gets " + Figures.distance(most.metres()) + " away, where a nudge makes "
                        + Figures.distance(nudge.metres());
    }

    private static String share(Rival rival, Outcome outcome) {
        return rival.bodies().size() == 1
                ? "the one body"
                : String.format(
                        Locale.ROOT,
                        "%,d of %,d bodies",
                        rival.bodies(outcome).size(),
                        rival.bodies().size());
    }
}
