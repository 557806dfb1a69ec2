package dev.ballast.comparison;

import java.util.Optional;

/**
 * One body on another engine, against itself on the reference.
 *
 * @param byNudge the most that a nudge moved it, or a body that it touched, on the reference
 */
public record BodyDifference(
        String id, String name, Outcome outcome, Optional<Parting> parting, Apart atEnd, Apart atMost, Apart byNudge) {}
