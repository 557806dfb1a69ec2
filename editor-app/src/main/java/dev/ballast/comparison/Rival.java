package dev.ballast.comparison;

import dev.ballast.backend.BackendManifest;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Another engine, against the reference.
 *
 * @param bodies every body that can move, from the one that ends furthest apart
 * @param curve the greatest distance of any body, in metres, up to each of the world's times from the one before
 */
public record Rival(EngineRun run, List<BodyDifference> bodies, List<EventDifference> events, List<Double> curve) {
    public BackendManifest engine() {
        return run.engine();
    }

    public Outcome outcome() {
        return Outcome.worst(Stream.concat(
                bodies.stream().map(BodyDifference::outcome),
                events.stream().filter(EventDifference::decides).map(EventDifference::outcome)));
    }

    public List<BodyDifference> bodies(Outcome outcome) {
        return bodies.stream().filter(body -> body.outcome() == outcome).toList();
    }

    /** Returns the body that was first to go its own way, for whatever reason. */
    public Optional<BodyDifference> first() {
        return firstOf(bodies);
    }

    public Optional<BodyDifference> first(Outcome outcome) {
        return firstOf(bodies(outcome));
    }

    private static Optional<BodyDifference> firstOf(List<BodyDifference> bodies) {
        return bodies.stream()
                .filter(body -> body.parting().isPresent())
                .min(Comparator.comparing(
                        body -> body.parting().orElseThrow(),
                        Comparator.comparingLong(
                                        (Parting parting) -> parting.began().step())
                                .thenComparingLong(parting -> parting.passed().step())));
    }
}
