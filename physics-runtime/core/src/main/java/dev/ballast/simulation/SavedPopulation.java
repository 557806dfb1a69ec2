package dev.ballast.simulation;

import dev.ballast.backend.JointAxis;
import dev.ballast.blueprint.Motor;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;

/** What a snapshot needs beyond its frame: everything's slot, since an engine's saved state goes by them, and the pairs. */
final class SavedPopulation {
    private record Pair(String a, String b, @Nullable Contact contact, long graceUntilStep) {}

    private record Steered(String joint, Map<JointAxis, Motor> motors, Optional<Slack> slack) {}

    private final Map<String, Integer> bodySlots;
    private final Map<String, Integer> colliderSlots;
    private final Map<String, Integer> jointSlots;
    private final Map<String, JointLoad> loads = new HashMap<>();
    private final List<String> disabled;
    private final List<String> held;
    private final List<BodyPair> passing;
    private final List<Steered> steered;
    private final List<String> active;
    private final PSet<String> broken;
    private final PSet<String> stripped;
    private final List<Pair> pairs;
    private final List<Event> pendingEvents;

    SavedPopulation(Population population) {
        bodySlots = population.frames.slots();
        colliderSlots = population.colliders.all().stream()
                .collect(Collectors.toMap(collider -> collider.entity, collider -> collider.slot));
        jointSlots = population.joints.all().stream()
                .collect(Collectors.toMap(joint -> joint.plan.id(), joint -> joint.slot));
        for (LiveJoint joint : population.joints.all()) {
            if (joint.lastLoad != null) {
                loads.put(joint.plan.id(), joint.lastLoad);
            }
        }
        disabled = population.bodies.all().stream()
                .filter(body -> body.disabled)
                .map(body -> body.id)
                .toList();
        active = population.active().stream().map(body -> body.id).toList();
        held = population.held.stream().map(body -> body.id).toList();
        passing = List.copyOf(population.passing);
        steered = population.steered.stream()
                .map(joint -> new Steered(joint.plan.id(), joint.commanded, joint.slack))
                .toList();
        broken = population.broken;
        stripped = population.stripped;
        pairs = population
                .touches()
                .map(touch -> new Pair(touch.a.entity, touch.b.entity, touch.contact, touch.graceUntilStep))
                .toList();
        pendingEvents = population.events.pending();
    }

    /** Reads what {@link #writeTo} wrote. */
    SavedPopulation(DataInputStream in) throws IOException {
        bodySlots = readSlots(in);
        colliderSlots = readSlots(in);
        jointSlots = readSlots(in);
        disabled = Bytes.readTexts(in);
        held = Bytes.readTexts(in);
        active = Bytes.readTexts(in);
        broken = HashTreePSet.from(Bytes.readTexts(in));
        stripped = HashTreePSet.from(Bytes.readTexts(in));
        passing = Bytes.readRows(in).stream()
                .map(row -> new BodyPair((String) row.get(0), (String) row.get(1)))
                .toList();
        pairs = Bytes.readRows(in).stream()
                .map(row -> new Pair((String) row.get(0), (String) row.get(1), null, ((Double) row.get(2)).longValue()))
                .toList();
        steered = List.of();
        pendingEvents = List.of();
    }

    /** Leaves out what the next step gives anew: loads, contact points, and the motors that behaviours command. */
    void writeTo(DataOutputStream out) throws IOException {
        for (Map<String, Integer> slots : List.of(bodySlots, colliderSlots, jointSlots)) {
            Bytes.write(
                    slots.entrySet().stream()
                            .map(slot -> List.of(slot.getKey(), slot.getValue()))
                            .toList(),
                    out);
        }
        for (Collection<String> ids : List.of(disabled, held, active, broken, stripped)) {
            Bytes.write(ids, out);
        }
        Bytes.write(passing.stream().map(pair -> List.of(pair.a(), pair.b())).toList(), out);
        Bytes.write(
                pairs.stream()
                        .map(pair -> List.of(pair.a(), pair.b(), pair.graceUntilStep()))
                        .toList(),
                out);
    }

    private static Map<String, Integer> readSlots(DataInputStream in) throws IOException {
        return Bytes.readRows(in).stream()
                .collect(Collectors.toMap(row -> (String) row.get(0), row -> ((Double) row.get(1)).intValue()));
    }

    /** Counts the frame too. The sizes are those of the objects on a 64-bit JVM, rounded up. */
    long approximateBytes() {
        return 200L * bodySlots.size()
                + 64L * (colliderSlots.size() + jointSlots.size() + loads.size())
                + 180L * pairs.size()
                + 600L * steered.size();
    }

    /** Prepares an empty population, so that building the frame's blueprint in it gives everything its old slot. */
    void prepare(Population population, long step) {
        population.bodies.assign(bodySlots);
        population.colliders.assign(colliderSlots);
        population.joints.assign(jointSlots);
        population.passing.addAll(passing);
        population.broken = broken;
        population.stripped = stripped;
        population.events.resume(step + 1, pendingEvents);
    }

    /** Completes a population whose bodies are built, and are in no engine yet. */
    void complete(Population population) {
        loads.forEach((id, load) -> population.joints.get(id).lastLoad = load);
        for (String id : disabled) {
            LiveBody body = population.bodies.get(id);
            population.leave(body);
            body.disabled = true;
            population.enter(body);
        }
        for (String id : held) {
            LiveBody body = population.bodies.get(id);
            population.leave(body);
            population.setHeld(body, true);
            population.enter(body);
        }
        for (Steered saved : steered) {
            LiveJoint joint = population.joints.get(saved.joint());
            joint.commanded = saved.motors();
            joint.slack = saved.slack();
            population.steered.add(joint);
        }
        population.active().forEach(body -> body.activeInStep = -1);
        population.active().clear();
    }

    /** Puts back the touching pairs, and which bodies must have theirs confirmed.  */
    void restorePairs(Population population) {
        for (Pair pair : pairs) {
            Touch touch = Touch.of(population.colliders.get(pair.a()), population.colliders.get(pair.b()));
            touch.contact = pair.contact();
            touch.graceUntilStep = pair.graceUntilStep();
            population.contacts.link(touch);
        }
        active.stream()
                .flatMap(id -> Stream.ofNullable(population.bodies.find(id)))
                .forEach(population::markActive);
    }
}
