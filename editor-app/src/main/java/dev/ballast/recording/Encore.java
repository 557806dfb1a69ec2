package dev.ballast.recording;

import dev.ballast.scene.SceneChange;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the user did after the moment that a run went back to. It is done again as its steps come, so that only what they change differs. */
final class Encore {
    private final Deque<Cue> cues = new ArrayDeque<>();

    /** For each undo step, the later edits whose values it has replaced. */
    private final Map<Long, List<Cue>> replaced = new HashMap<>();

    List<Cue> cues() {
        return List.copyOf(cues);
    }

    boolean willRepeatAnything() {
        return cues.stream().anyMatch(cue -> !cue.isLeftOut());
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
        if (cues.isEmpty()) {
            return;
        }
        if (newer instanceof Act.Edit edit) {
            Predicate<SceneChange> rival = edit.rivals();
            cues.stream()
                    .flatMap(cue -> editIn(cue, cue.step(), rival))
                    .forEach(cue -> replaced.computeIfAbsent(edit.undoStep(), step -> new ArrayList<>())
                            .add(cue));
            replaceAll(cues.stream()
                    .flatMap(cue ->
                            cue.act() instanceof Act.Edit ? editIn(cue, cue.step(), rival.negate()) : Stream.of(cue)));
        } else {
            cues.removeIf(cue -> cue.act().getClass() == newer.getClass());
        }
    }

    /** Forgets an undo step's edits, and takes in again those that it replaced. */
    void takeBack(long undoStep) {
        List<Cue> restored = Objects.requireNonNullElse(replaced.remove(undoStep), List.of());
        replaceAll(Stream.concat(restored.stream(), cues.stream())
                .filter(cue -> !cue.isPartOf(undoStep))
                .sorted(Comparator.comparingLong(Cue::step)));
    }

    /** Leaves everything out of the run, and returns the last settings in it: those are the project's now. */
    Optional<Act> leaveOut() {
        Optional<Act> settings = cues.stream()
                .map(Cue::act)
                .filter(Act.Settings.class::isInstance)
                .reduce((first, second) -> second);
        // What would have been deleted lives on, and may yet be tuned.
        replaceAll(cues.stream()
                .flatMap(cue -> editIn(
                        cue,
                        Cue.NEVER,
                        change -> !(change instanceof SceneChange.Remove || change instanceof SceneChange.Detach))));
        return settings;
    }

    private void replaceAll(Stream<Cue> successors) {
        List<Cue> next = successors.toList();
        cues.clear();
        cues.addAll(next);
    }

    private static Stream<Cue> editIn(Cue cue, long step, Predicate<SceneChange> wanted) {
        return cue.act() instanceof Act.Edit edit
                ? edit.only(wanted).stream().map(part -> new Cue(step, part))
                : Stream.empty();
    }
}
