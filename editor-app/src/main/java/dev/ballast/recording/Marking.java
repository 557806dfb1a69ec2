package dev.ballast.recording;

import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Words the marks of a run. */
final class Marking {
    /** A contact that changes no speed by this much, in m/s, is a nudge and no hit. */
    private static final double HIT_SPEED = 1;

    private Marking() {}

    /** Marks a step's triggers and broken joints, and its hardest hit. */
    static List<Mark> of(List<Event> events, Frame before, Frame frame) {
        List<Mark> marks = new ArrayList<>();
        Event hardest = null;
        double most = HIT_SPEED;
        for (Event event : events) {
            double strength = event.contact()
                    .map(contact -> contact.impulse() / lighterMass(event, frame.blueprint()))
                    .orElse(0.0);
            if (strength > most) {
                hardest = event;
                most = strength;
            } else if (event.type() == Event.Type.TRIGGER_ENTERED) {
                marks.add(between(frame, Mark.Kind.TRIGGER, event.bodyB().orElseThrow(), " entered ", event.a(), 0));
            } else if (event.type() == Event.Type.JOINT_BROKE) {
                marks.add(Mark.at(frame, Mark.Kind.BREAK, nameOf(event.a(), frame) + " broke", List.of(event.a()), 0));
            }
        }
        if (hardest != null) {
            String a = hardest.bodyA();
            String b = hardest.bodyB().orElseThrow();
            boolean aFirst = speedOf(a, before) >= speedOf(b, before);
            marks.add(between(frame, Mark.Kind.HIT, aFirst ? a : b, " hit ", aFirst ? b : a, most));
        }
        return marks;
    }

    static Optional<Mark> of(Act act, Frame before, Frame after) {
        if (act instanceof Act.Touch touch) {
            return Optional.of(Mark.at(
                    after,
                    Mark.Kind.TOUCH,
                    touch.label() + " " + nameOf(touch.entity(), after),
                    List.of(touch.entity()),
                    0));
        }
        if (act instanceof Act.Reload) {
            return Optional.of(Mark.at(after, Mark.Kind.EDIT, "Reloaded the scripts", List.of(), 0));
        }
        Optional<BackendManifest> switched = Stream.of(Dimension.values())
                .filter(world -> !after.backend(world)
                        .map(BackendManifest::id)
                        .equals(before.backend(world).map(BackendManifest::id)))
                .flatMap(world -> after.backend(world).stream())
                .findFirst();
        if (switched.isPresent()) {
            return Optional.of(Mark.at(
                    after, Mark.Kind.SWITCH, "Switched to " + switched.get().displayName(), List.of(), 0));
        }
        return act instanceof Act.Restart || act instanceof Act.Control
                ? Optional.empty()
                : Optional.of(edit(before, after));
    }

    private static Mark edit(Frame before, Frame after) {
        Scene was = before.blueprint().scene();
        Scene now = after.blueprint().scene();
        List<String> changed = List.copyOf(now.entitiesDifferingFrom(was));
        if (changed.size() != 1) {
            return Mark.at(
                    after,
                    Mark.Kind.EDIT,
                    changed.isEmpty() ? "Changed the settings" : "Edited " + changed.size() + " entities",
                    changed,
                    0);
        }
        String id = changed.get(0);
        String text = now.contains(id)
                ? (was.contains(id) ? "Edited " : "Added ") + nameOf(id, after)
                : "Deleted " + nameOf(id, before);
        return Mark.at(after, Mark.Kind.EDIT, text, changed, 0);
    }

    private static Mark between(
            Frame frame, Mark.Kind kind, String subject, String verb, String object, double strength) {
        return Mark.at(
                frame, kind, nameOf(subject, frame) + verb + nameOf(object, frame), List.of(subject, object), strength);
    }

    private static double lighterMass(Event event, Blueprint blueprint) {
        return Math.min(massOf(event.bodyA(), blueprint), massOf(event.bodyB().orElseThrow(), blueprint));
    }

    private static double massOf(String id, Blueprint blueprint) {
        return blueprint
                .body(id)
                .filter(body -> body.type() == BodyType.DYNAMIC)
                .map(body -> body.mass().mass())
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** Scenery, which never hits anything, counts as slowest. */
    private static double speedOf(String id, Frame frame) {
        return frame.blueprint()
                .body(id)
                .filter(body -> body.type() != BodyType.STATIC)
                .flatMap(body -> frame.body(id))
                .map(state -> state.linearVelocity().length())
                .orElse(-1.0);
    }

    private static String nameOf(String id, Frame frame) {
        return frame.blueprint().scene().find(id).map(Entity::displayName).orElse(id);
    }
}
