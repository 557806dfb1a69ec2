package dev.ballast.simulation;

import dev.ballast.backend.JointAxis;
import dev.ballast.blueprint.Motor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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

    /** Counts the frame too. The sizes are those of the objects on a 64-bit JVM, rounded up. */
    long approximateBytes() {
        return 200L * bodySlots.size()
                + 64L * (colliderSlots.size() + jointSlots.size() + loads.size())
                + 180L * pairs.size()
                + 600L * steered.size();
    }

    /** Prepares an empty population, so that building the frame's blueprint in it gives everything its old slot. */
    void prepare(Population population, Frame frame) {
        population.bodies.assign(bodySlots);
        population.colliders.assign(colliderSlots);
        population.joints.assign(jointSlots);
        population.passing.addAll(passing);
        population.broken = broken;
        population.stripped = stripped;
        population.events.resume(frame.step() + 1, pendingEvents);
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
