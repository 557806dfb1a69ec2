package dev.ballast.simulation;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Lets pairs of bodies pass through each other while a command asks, and then until they have parted. */
final class Passings {
    private final Population population;
    private final Reconciler reconciler;
    private final Set<BodyPair> wanted = new TreeSet<>();

    Passings(Population population, Reconciler reconciler) {
        this.population = population;
        this.reconciler = reconciler;
    }

    void add(LiveBody one, LiveBody other) {
        if (one != other) {
            wanted.add(BodyPair.of(one, other));
        }
    }

    void settle() {
        if (wanted.isEmpty() && population.passing.isEmpty()) {
            return;
        }
        List<BodyPair> begun = wanted.stream()
                .filter(pair -> !population.passing.contains(pair))
                .toList();
        List<BodyPair> ended = population.passing.stream()
                .filter(pair -> !wanted.contains(pair) && haveParted(pair))
                .toList();
        wanted.clear();
        if (!begun.isEmpty() || !ended.isEmpty()) {
            // An engine takes and forgets such a pair only as one of its bodies comes and goes.
            reconciler.rebuild(
                    Stream.concat(begun.stream(), ended.stream())
                            .map(pair -> population.bodies.get(pair.a()))
                            .distinct()
                            .toList(),
                    () -> {
                        population.passing.addAll(begun);
                        ended.forEach(population.passing::remove);
                    });
        }
    }

    private boolean haveParted(BodyPair pair) {
        LiveBody a = population.bodies.get(pair.a());
        LiveBody b = population.bodies.get(pair.b());
        Space space = population.space(a.dimension);
        return (a.isMoving() || b.isMoving())
                && (a.dimension != b.dimension
                        || a.colliders.stream()
                                .map(space::placed)
                                .noneMatch(one -> b.colliders.stream()
                                        .anyMatch(other -> one.overlapWith(space.placed(other))
                                                .isPresent())));
    }
}
