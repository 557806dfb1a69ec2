package dev.ballast.simulation;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** A simulation's behaviours, in the order in which they run. */
final class Behaviours {
    /** One behaviour's part of a snapshot. */
    record Saved(Behaviour owner, Optional<Object> state) {}

    final List<Behaviour> all = new CopyOnWriteArrayList<>();

    List<Saved> save() {
        return all.stream()
                .map(behaviour -> new Saved(behaviour, behaviour.saveState()))
                .toList();
    }

    /** Gives each its own state back. Where none saved any, as in another simulation, they take the states in order. */
    void restore(List<Saved> saved) {
        List<Saved> own =
                saved.stream().filter(each -> all.contains(each.owner())).toList();
        own.forEach(each -> each.state().ifPresent(each.owner()::restoreState));
        for (int i = 0; own.isEmpty() && i < Math.min(all.size(), saved.size()); i++) {
            if (all.get(i).getClass() == saved.get(i).owner().getClass()) {
                saved.get(i).state().ifPresent(all.get(i)::restoreState);
            }
        }
    }
}
