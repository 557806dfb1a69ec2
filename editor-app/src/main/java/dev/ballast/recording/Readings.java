package dev.ballast.recording;

import dev.ballast.simulation.Contact;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What was asked of the engines after a step, since a frame does not hold it.
 *
 * @param whole whether it covers the whole scene, and not only the watched entities
 */
public record Readings(List<Contact> contacts, boolean whole, Set<String> watched) {
    /** Fetching a contact costs about as much as solving it, so above this only the watched entities' are fetched. */
    static final int MOST_CONTACTS = 500;

    private static final int CONTACT_BYTES = 140;

    static Readings of(Simulation simulation, Frame frame, Set<String> watched) {
        if (frame.contactCount() <= MOST_CONTACTS) {
            return new Readings(simulation.contacts(), true, Set.of());
        }
        Set<Set<String>> seen = new HashSet<>();
        return new Readings(
                watched.stream()
                        .flatMap(id -> simulation.contacts(id).stream())
                        .filter(contact -> seen.add(Set.of(contact.a(), contact.b())))
                        .toList(),
                false,
                watched);
    }

    /** Tells whether an entity was read, so that having no contact here means that it had none. */
    public boolean covers(String entity) {
        return whole || watched.contains(entity);
    }

    long bytes() {
        return (long) CONTACT_BYTES * contacts.size();
    }
}
