package dev.ballast.editor.play;

import dev.ballast.recording.Moment;
import dev.ballast.simulation.Contact;
import dev.ballast.simulation.Simulation;
import java.util.List;
import java.util.function.Predicate;

/**
 * What one entity of a running scene is in touch with.
 *
 * @param contacts the colliders that it rests on or pushes
 * @param overlaps the colliders in its sensors, and the sensors that it is in
 */
public record Touches(String entity, List<String> contacts, List<String> overlaps) {
    public static Touches of(Simulation simulation, String entity) {
        return new Touches(
                entity,
                simulation.contacts(entity).stream().map(Contact::b).distinct().toList(),
                simulation.overlapping(entity));
    }

    /** Tells what a recorded moment knows. It has contacts unless the scene was large, and never overlaps. */
    static Touches of(Moment moment, String entity) {
        Predicate<String> own = collider -> collider.equals(entity)
                || moment.frame()
                        .blueprint()
                        .bodyOf(collider)
                        .filter(body -> body.id().equals(entity))
                        .isPresent();
        return new Touches(
                entity,
                moment.readings().contacts().stream()
                        .filter(contact -> own.test(contact.a()) || own.test(contact.b()))
                        .map(contact -> own.test(contact.a()) ? contact.b() : contact.a())
                        .distinct()
                        .sorted()
                        .toList(),
                List.of());
    }

    public static Touches none(String entity) {
        return new Touches(entity, List.of(), List.of());
    }
}
