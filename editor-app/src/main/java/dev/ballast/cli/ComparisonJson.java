package dev.ballast.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.comparison.Apart;
import dev.ballast.comparison.BodyDifference;
import dev.ballast.comparison.Comparison;
import dev.ballast.comparison.Divergence;
import dev.ballast.comparison.EngineRun;
import dev.ballast.comparison.EventDifference;
import dev.ballast.comparison.Outcome;
import dev.ballast.comparison.Rival;
import dev.ballast.comparison.Trial;
import dev.ballast.comparison.When;
import dev.ballast.comparison.WorldComparison;
import dev.ballast.comparison.report.Summary;

/** A comparison as {@code compare --json} prints it. Its lists are flat, so that each item takes one line. */
final class ComparisonJson {
    private ComparisonJson() {}

    static ObjectNode of(Comparison comparison) {
        Summary summary = Summary.of(comparison);
        Trial trial = comparison.trial();
        ObjectNode json = Json.object()
                .put(
                        "outcome",
                        comparison.failures().isEmpty()
                                ? comparison.outcome().map(Outcome::key).orElse("none")
                                : "failed")
                .put("verdict", summary.headline());
        summary.paragraphs().forEach(json.putArray("summary")::add);
        json.set(
                "firstDivergence",
                comparison.firstDivergence().map(ComparisonJson::of).orElse(null));
        json.put("steps", trial.steps());
        json.set(
                "tolerance",
                of(new Apart(trial.tolerance().metres(), trial.tolerance().degrees())));
        ArrayNode engines = json.putArray("engines");
        ArrayNode bodies = json.putArray("bodies");
        ArrayNode events = json.putArray("events");
        ArrayNode limits = json.putArray("limits");
        for (WorldComparison world : comparison.worlds()) {
            engines.add(of(world.reference()).put("reference", true));
            for (Rival rival : world.rivals()) {
                ObjectNode engine = of(rival.run())
                        .put("reference", false)
                        .put("outcome", rival.outcome().key());
                engine.set("first", rival.first().map(body -> of(body, rival)).orElse(null));
                engines.add(engine);
                rival.bodies().forEach(body -> bodies.add(of(body, rival)));
                rival.events().forEach(event -> events.add(of(event, rival)));
            }
            world.runs()
                    .forEach(run -> run.limits()
                            .forEach(limit -> limits.add(ProblemReport.json(limit)
                                    .put("engine", run.engine().id()))));
        }
        comparison.failures().forEach(json.putArray("failures")::add);
        json.putArray("problems")
                .addAll(trial.start().problems().stream()
                        .map(ProblemReport::json)
                        .toList());
        return json;
    }

    private static ObjectNode of(Divergence first) {
        return Json.object()
                .put("step", first.parting().passed().step())
                .put("entity", first.body().id())
                .put("engine", first.engine().id())
                .put("began", first.parting().began().step())
                .put("outcome", first.body().outcome().key());
    }

    private static ObjectNode of(EngineRun run) {
        ObjectNode json = Json.object()
                .put("id", run.engine().id())
                .put("version", run.engine().version())
                .put("dimension", run.engine().dimension().key());
        ObjectNode millis = json.putObject("stepMillis");
        millis.set("median", Json.number(run.stepTimes().median()));
        millis.set("mean", Json.number(run.stepTimes().mean()));
        millis.set("p95", Json.number(run.stepTimes().slow()));
        return json;
    }

    private static ObjectNode of(BodyDifference body, Rival rival) {
        ObjectNode json = Json.object()
                .put("id", body.id())
                .put("engine", rival.engine().id())
                .put("outcome", body.outcome().key())
                .put(
                        "began",
                        body.parting().map(parting -> parting.began().step()).orElse(null))
                .put(
                        "passed",
                        body.parting().map(parting -> parting.passed().step()).orElse(null));
        json.set("atEnd", of(body.atEnd()));
        json.set("atMost", of(body.atMost()));
        json.set("byNudge", of(body.byNudge()));
        return json;
    }

    private static ObjectNode of(EventDifference event, Rival rival) {
        ObjectNode json = Json.object().put("type", event.kind().key());
        event.entities().forEach(json.putArray("entities")::add);
        return json.put("engine", rival.engine().id())
                .put("onlyOn", event.engine().id())
                .put("outcome", event.outcome().key())
                .put("step", event.when().step())
                .put("otherStep", event.elsewhen().map(When::step).orElse(null));
    }

    private static ObjectNode of(Apart apart) {
        ObjectNode json = Json.object();
        json.set("metres", Json.number(apart.metres()));
        json.set("degrees", Json.number(apart.degrees()));
        return json;
    }
}
