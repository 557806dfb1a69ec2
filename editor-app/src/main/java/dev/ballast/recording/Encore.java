package dev.ballast.recording;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** What the user did after the moment that a run went back to. It is done again as its steps come, so that only what they change differs. */
final class Encore {
    private final Deque<Cue> cues = new ArrayDeque<>();

    List<Cue> cues() {
        return List.copyOf(cues);
    }

    boolean isEmpty() {
        return cues.isEmpty();
    }

    void putBack(List<Cue> earlier) {
        for (int i = earlier.size() - 1; i >= 0; i--) {
            cues.addFirst(earlier.get(i));
        }
    }

    Optional<Act> takeDue(long step) {
        return !cues.isEmpty() && cues.peek().step() <= step
                ? Optional.of(cues.remove().act())
                : Optional.empty();
    }

    /** Drops what would undo a new act or fight it: another value for the same key, other settings, another touch. */
    void yieldTo(Act newer) {
        List<Cue> kept = cues.stream()
                .flatMap(cue -> remainder(cue.act(), newer).map(act -> new Cue(cue.step(), act)).stream())
                .toList();
        cues.clear();
        cues.addAll(kept);
    }

    /** Drops everything, and returns the last settings in it: those are the project's now. */
    Optional<Act> clear() {
        Optional<Act> settings = cues.stream()
                .map(Cue::act)
                .filter(Act.Settings.class::isInstance)
                .reduce((first, second) -> second);
        cues.clear();
        return settings;
    }

    private static Optional<Act> remainder(Act old, Act newer) {
        if (old instanceof Act.Edit edit && newer instanceof Act.Edit other) {
            return Optional.of(edit.yieldingTo(other))
                    .filter(left -> !left.changes().isEmpty())
                    .map(Act.class::cast);
        }
        return Optional.of(old).filter(act -> act.getClass() != newer.getClass());
    }
}
