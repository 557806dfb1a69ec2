package dev.ballast.simulation;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Makes dynamic bodies kinematic for the steps in which a command holds them. */
final class Holds {
    private final Population population;
    private final Reconciler reconciler;
    private final Set<LiveBody> wanted = new LinkedHashSet<>();

    Holds(Population population, Reconciler reconciler) {
        this.population = population;
        this.reconciler = reconciler;
    }

    void add(LiveBody body) {
        wanted.add(body);
    }

    /** Holds the bodies that were added since the last step and lets go of the others, and returns the former. */
    List<LiveBody> settle() {
        if (wanted.isEmpty() && population.held.isEmpty()) {
            return List.of();
        }
        List<LiveBody> changing = Stream.concat(wanted.stream(), population.held.stream())
                .filter(body -> wanted.contains(body) != body.isHeld())
                .sorted(Comparator.comparingInt(body -> body.slot))
                .toList();
        if (!changing.isEmpty()) {
            reconciler.rebuild(changing, () -> change(changing));
        }
        List<LiveBody> held = List.copyOf(wanted);
        wanted.clear();
        return held;
    }

    private void change(List<LiveBody> bodies) {
        List<LiveJoint> idle = bodies.stream()
                .flatMap(body -> body.joints.stream())
                .distinct()
                .filter(joint -> !joint.hasDynamicBody())
                .toList();
        bodies.forEach(body -> population.setHeld(body, wanted.contains(body)));
        for (LiveJoint joint : idle) {
            if (joint.hasDynamicBody()) {
                joint.slack = Slack.of(joint);
                population.steered.add(joint);
            }
        }
    }
}
