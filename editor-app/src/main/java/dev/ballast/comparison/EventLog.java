package dev.ballast.comparison;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.geometry.Dimension;
import dev.ballast.simulation.Contact;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The touches, triggers and breaks of one run, with the flicker taken out. Colliders count as their bodies. */
final class EventLog {
    /** Engines may be this many seconds apart on the same event, and a touch that resumes within it never ended. */
    private static final double SHIFT_SECONDS = 0.25;

    /** A touch that changes no speed by this much, in m/s, is a graze, which one engine sees and the next does not. */
    private static final double HIT_SPEED = 0.5;

    /** Who something happened to. */
    record Subject(EventDifference.Kind kind, List<String> entities) {}

    /** An event that another run lacks, and the nearest time at which that run has its like. */
    record Unmatched(Subject subject, When when, Optional<When> elsewhen) {}

    private final Dimension world;
    private final Map<Subject, List<Spell>> spells = new LinkedHashMap<>();
    private final Map<String, String> names = new HashMap<>();
    private double seconds;

    EventLog(Dimension world) {
        this.world = world;
    }

    void add(List<Event> events, Frame frame) {
        When when = When.of(frame);
        seconds = when.seconds();
        Blueprint blueprint = frame.blueprint();
        for (Event event : events) {
            if (blueprint.scene().contains(event.a()) && blueprint.dimensionOf(event.a()) != world) {
                continue;
            }
            switch (event.type()) {
                case COLLISION_STARTED -> open(touchOf(event), when, blueprint).notable |= isHit(event, blueprint);
                case TRIGGER_ENTERED -> open(visitOf(event), when, blueprint).notable = true;
                case JOINT_BROKE -> {
                    Subject joint = new Subject(EventDifference.Kind.BREAK, List.of(event.a()));
                    open(joint, when, blueprint).notable = true;
                    close(joint, when);
                }
                case COLLISION_ENDED -> close(touchOf(event), when);
                case TRIGGER_EXITED -> close(visitOf(event), when);
                default -> {}
            }
        }
    }

    String nameOf(String id) {
        return names.getOrDefault(id, id);
    }

    /** Visits each two bodies that touched, with the time at which they first did. */
    void forEachTouch(BiConsumer<List<String>, When> action) {
        spells.forEach((subject, all) -> {
            if (subject.kind() == EventDifference.Kind.HIT) {
                action.accept(subject.entities(), all.get(0).from);
            }
        });
    }

    /** Returns, for each subject, the first event here that another run lacks. One at the very end may yet come there. */
    List<Unmatched> lackingIn(EventLog other) {
        List<Unmatched> found = new ArrayList<>();
        spells.forEach((subject, here) -> {
            List<Spell> there = other.spells.getOrDefault(subject, List.of());
            here.stream()
                    .filter(spell -> spell.notable && there.stream().noneMatch(spell::meets))
                    .findFirst()
                    .map(spell -> new Unmatched(subject, spell.from, nearest(there, spell.from)))
                    .or(() -> exitLacking(subject, here, there))
                    .filter(unmatched -> unmatched.when().seconds() <= seconds - SHIFT_SECONDS)
                    .ifPresent(found::add);
        });
        return found;
    }

    private static Optional<Unmatched> exitLacking(Subject subject, List<Spell> here, List<Spell> there) {
        Spell last = here.get(here.size() - 1);
        boolean staysThere = !there.isEmpty()
                && there.get(there.size() - 1).pairs > 0
                && there.get(there.size() - 1).meets(last);
        return subject.kind() == EventDifference.Kind.ENTRY && last.pairs == 0 && staysThere
                ? Optional.of(new Unmatched(
                        new Subject(EventDifference.Kind.EXIT, subject.entities()), last.until, Optional.empty()))
                : Optional.empty();
    }

    private static Optional<When> nearest(List<Spell> spells, When when) {
        return spells.stream()
                .map(spell -> spell.from)
                .min(Comparator.comparingLong(from -> Math.abs(from.step() - when.step())));
    }

    private Spell open(Subject subject, When when, Blueprint blueprint) {
        subject.entities()
                .forEach(id -> blueprint.scene().find(id).ifPresent(entity -> names.put(id, entity.displayName())));
        List<Spell> all = spells.computeIfAbsent(subject, first -> new ArrayList<>(1));
        if (all.isEmpty() || all.get(all.size() - 1).end() + SHIFT_SECONDS < when.seconds()) {
            all.add(new Spell(when));
        }
        Spell spell = all.get(all.size() - 1);
        spell.pairs++;
        return spell;
    }

    private void close(Subject subject, When when) {
        List<Spell> all = spells.get(subject);
        if (all != null) {
            Spell spell = all.get(all.size() - 1);
            spell.pairs = Math.max(0, spell.pairs - 1);
            spell.until = when;
        }
    }

    private static Subject touchOf(Event event) {
        return new Subject(
                EventDifference.Kind.HIT,
                Stream.of(event.bodyA(), event.bodyB().orElseThrow()).sorted().toList());
    }

    private static Subject visitOf(Event event) {
        return new Subject(EventDifference.Kind.ENTRY, List.of(event.bodyB().orElseThrow(), event.a()));
    }

    private static boolean isHit(Event event, Blueprint blueprint) {
        double impulse = event.contact().map(Contact::impulse).orElse(0.0);
        return Stream.of(event.bodyA(), event.bodyB().orElseThrow())
                .flatMap(id -> blueprint.body(id).stream())
                .anyMatch(body ->
                        body.type() == BodyType.DYNAMIC && impulse / body.mass().mass() >= HIT_SPEED);
    }

    /** A stretch of time in which two bodies touched, or one was in a sensor. */
    private static final class Spell {
        final When from;
        When until;

        /** How many pairs of their colliders keep it going. */
        int pairs;

        boolean notable;

        Spell(When from) {
            this.from = from;
            until = from;
        }

        double end() {
            return pairs > 0 ? Double.POSITIVE_INFINITY : until.seconds();
        }

        boolean meets(Spell other) {
            return from.seconds() <= other.end() + SHIFT_SECONDS && other.from.seconds() <= end() + SHIFT_SECONDS;
        }
    }
}
