package dev.ballast.editor.play;

import dev.ballast.simulation.Contact;
import dev.ballast.simulation.Simulation;
import java.util.List;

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

    public static Touches none(String entity) {
        return new Touches(entity, List.of(), List.of());
    }
}
