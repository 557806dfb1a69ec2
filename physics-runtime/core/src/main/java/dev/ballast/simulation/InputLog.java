package dev.ballast.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Inputs by the step after which they came; 0 is before the first step. */
public final class InputLog {
    /** One input, and the number of steps that had run when it came. */
    public record Entry(long step, Input input) {}

    private final SortedMap<Long, List<Input>> byStep = new TreeMap<>();

    public synchronized InputLog add(long step, Input input) {
        byStep.computeIfAbsent(step, unused -> new ArrayList<>()).add(input);
        return this;
    }

    /** Returns the inputs that came between this step and the next, in order. */
    public synchronized List<Input> after(long step) {
        return List.copyOf(byStep.getOrDefault(step, List.of()));
    }

    public synchronized List<Entry> entries() {
        return byStep.entrySet().stream()
                .flatMap(step -> step.getValue().stream().map(input -> new Entry(step.getKey(), input)))
                .toList();
    }
}
