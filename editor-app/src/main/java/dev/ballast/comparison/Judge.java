package dev.ballast.comparison;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells what an engine is to blame for from what a nudge does too. */
final class Judge {
    /** A few nudges are a small sample of what nudges can do, so a difference must be this many times their largest. */
    private static final double MARGIN = 2;

    /** Where a nudge itself passes the tolerance, the next one may well go several times as far. */
    private static final double MARGIN_IN_CHAOS = 10;

    private final Roster roster;
    private final Lane reference;
    private final List<Pairing> nudged;
    private final Tolerance tolerance;
    private final Set<EventLog.Subject> unsteady = new HashSet<>();

    Judge(Roster roster, Lane reference, List<Pairing> nudged, Tolerance tolerance) {
        this.roster = roster;
        this.reference = reference;
        this.nudged = nudged;
        this.tolerance = tolerance;
        for (Pairing run : nudged) {
            reference.log().lackingIn(run.lane().log()).forEach(event -> unsteady.add(event.subject()));
            run.lane().log().lackingIn(reference.log()).forEach(event -> unsteady.add(event.subject()));
        }
    }

    /** Returns every body, from the one that ends furthest apart. */
    List<BodyDifference> bodiesOf(Pairing rival) {
        List<Apart> reach = reachOfNudges(rival);
        return IntStream.range(0, roster.members().size())
                .mapToObj(number -> {
                    Roster.Member body = roster.members().get(number);
                    Gap gap = rival.gap(number);
                    return new BodyDifference(
                            body.id(),
                            body.name(),
                            outcomeOf(number, gap, reach.get(number)),
                            gap.parting(),
                            gap.now(),
                            gap.most(),
                            reach.get(number));
                })
                .sorted(Comparator.comparingDouble(
                                (BodyDifference body) -> body.atEnd().metres())
                        .thenComparingDouble(body -> body.atEnd().degrees())
                        .reversed())
                .toList();
    }

    /** Returns the events of either engine that the other lacks: real ones first, then by kind, then by time. */
    List<EventDifference> eventsOf(Lane rival, List<BodyDifference> bodies) {
        Map<String, When> chaoticFrom = bodies.stream()
                .filter(body -> body.outcome() == Outcome.CHAOTIC)
                .collect(Collectors.toMap(
                        BodyDifference::id, body -> body.parting().orElseThrow().began()));
        return Stream.concat(onlyOn(reference, rival, chaoticFrom), onlyOn(rival, reference, chaoticFrom))
                .sorted(Comparator.comparing((EventDifference event) -> !event.decides())
                        .thenComparing(EventDifference::outcome, Comparator.reverseOrder())
                        .thenComparing(EventDifference::kind)
                        .thenComparingLong(event -> event.when().step()))
                .toList();
    }

    private Outcome outcomeOf(int number, Gap gap, Apart byNudge) {
        Parting parting = gap.parting().orElse(null);
        if (parting == null) {
            return Outcome.AGREES;
        }
        double margin = byNudge.in(tolerance) > 1 ? MARGIN_IN_CHAOS : MARGIN;
        boolean further = gap.most().metres() > Math.max(tolerance.metres(), margin * byNudge.metres());
        // Which way up a body lands says nothing once a nudge can send it elsewhere.
        boolean turnedMore = byNudge.metres() <= tolerance.metres()
                && gap.most().degrees() > Math.max(tolerance.degrees(), margin * byNudge.degrees());
        boolean earlier = nudged.stream()
                .flatMap(run -> run.gap(number).parting().stream())
                .allMatch(other -> parting.passed().step() < other.passed().step());
        return (further || turnedMore) && earlier ? Outcome.DIFFERS : Outcome.CHAOTIC;
    }

    /**
     * Chaos is catching: a body that a chaotic one ran into is at its mercy, though no nudge happened to send that one
     * its way. Once a body has gone its own way, touches count only if nudges send it astray too.
     */
    private List<Apart> reachOfNudges(Pairing rival) {
        List<Apart> own = IntStream.range(0, roster.members().size())
                .mapToObj(number ->
                        nudged.stream().map(run -> run.gap(number).most()).reduce(Apart.NOT, Apart::max))
                .toList();
        List<Apart> reach = new ArrayList<>(own);
        for (Lane lane : List.of(reference, rival.lane())) {
            lane.log().forEachTouch((pair, when) -> {
                int[] numbers = pair.stream()
                        .flatMapToInt(id -> roster.find(id).stream())
                        .toArray();
                for (int side = 0; numbers.length == 2 && side < 2; side++) {
                    int body = numbers[side];
                    boolean beforeParting = rival.gap(body)
                            .parting()
                            .filter(parting -> when.step() <= parting.passed().step())
                            .isPresent();
                    if (beforeParting || own.get(body).in(tolerance) > 1) {
                        reach.set(body, reach.get(body).max(own.get(numbers[1 - side])));
                    }
                }
            });
        }
        return reach;
    }

    private Stream<EventDifference> onlyOn(Lane lane, Lane other, Map<String, When> chaoticFrom) {
        return lane.log().lackingIn(other.log()).stream().map(event -> {
            List<String> entities = event.subject().entities();
            boolean chaotic = unsteady.contains(event.subject())
                    || entities.stream()
                            .flatMap(this::bodiesBehind)
                            .flatMap(id -> Stream.ofNullable(chaoticFrom.get(id)))
                            .anyMatch(from -> from.step() < event.when().step());
            return new EventDifference(
                    event.subject().kind(),
                    entities,
                    entities.stream().map(lane.log()::nameOf).toList(),
                    lane.engine(),
                    event.when(),
                    event.elsewhen(),
                    chaotic ? Outcome.CHAOTIC : Outcome.DIFFERS);
        });
    }

    private Stream<String> bodiesBehind(String entity) {
        Blueprint blueprint = reference.frame().blueprint();
        return Stream.concat(
                Stream.of(blueprint.bodyOf(entity).map(BodyPlan::id).orElse(entity)),
                blueprint.joint(entity).stream()
                        .flatMap(joint -> Stream.concat(joint.body1().stream(), Stream.of(joint.body2()))));
    }
}
