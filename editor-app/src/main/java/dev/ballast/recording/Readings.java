package dev.ballast.recording;

import dev.ballast.component.Joint;
import dev.ballast.simulation.Contact;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.JointLoad;
import dev.ballast.simulation.Simulation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * What was asked of the engines after a step, since a frame does not hold it.
 *
 * @param whole whether the contacts are those of the whole scene, and not only of the watched entities
 * @param loads by the joint's id; a joint that is missing was not read, or bore nothing because it was not there
 */
public record Readings(List<Contact> contacts, boolean whole, Set<String> watched, Map<String, JointLoad> loads) {
    /** Fetching a contact costs about as much as solving it, so above this only the watched entities' are fetched. */
    static final int MOST_CONTACTS = 500;

    /** Above this only the watched joints' loads are fetched. */
    static final int MOST_JOINTS = 64;

    private static final int CONTACT_BYTES = 140;
    private static final int LOAD_BYTES = 48;
    private static final int WATCHED_BYTES = 8;

    static Readings of(Simulation simulation, Frame frame, Set<String> watched) {
        Set<String> joints = frame.blueprint().idsWith(Joint.COMPONENT);
        Map<String, JointLoad> loads = loadsOf(joints.size() <= MOST_JOINTS ? joints : watched, simulation);
        if (frame.contactCount() <= MOST_CONTACTS) {
            return new Readings(simulation.contacts(), true, Set.of(), loads);
        }
        Set<String> covered = new TreeSet<>(watched);
        watched.forEach(id -> covered.addAll(Subjects.of(frame.blueprint(), List.of(id), Subjects.MOST)));
        Set<Set<String>> seen = new HashSet<>();
        return new Readings(
                covered.stream()
                        .flatMap(id -> simulation.contacts(id).stream())
                        .filter(contact -> seen.add(Set.of(contact.a(), contact.b())))
                        .toList(),
                false,
                Set.copyOf(covered),
                loads);
    }

    private static Map<String, JointLoad> loadsOf(Set<String> ids, Simulation simulation) {
        Map<String, JointLoad> loads = new HashMap<>();
        ids.forEach(id -> simulation.jointLoad(id).ifPresent(load -> loads.put(id, load)));
        return Map.copyOf(loads);
    }

    public Optional<JointLoad> load(String joint) {
        return Optional.ofNullable(loads.get(joint));
    }

    /** Tells whether an entity was read, so that having no contact here means that it had none. */
    public boolean covers(String entity) {
        return whole || watched.contains(entity);
    }

    long bytes() {
        return (long) CONTACT_BYTES * contacts.size()
                + (long) LOAD_BYTES * loads.size()
                + (long) WATCHED_BYTES * watched.size();
    }
}
