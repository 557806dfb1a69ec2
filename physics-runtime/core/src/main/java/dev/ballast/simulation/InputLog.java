package dev.ballast.simulation;

import java.util.List;
import org.pcollections.PSortedMap;
import org.pcollections.PVector;
import org.pcollections.TreePMap;
import org.pcollections.TreePVector;

/** Inputs by the step after which they came; 0 is before the first step. */
public final class InputLog {
    /** One input, and the number of steps that had run when it came. */
    public record Entry(long step, Input input) {}

    private PSortedMap<Long, PVector<Input>> byStep = TreePMap.empty();

    public synchronized InputLog add(long step, Input input) {
        byStep =
                byStep.plus(step, byStep.getOrDefault(step, TreePVector.empty()).plus(input));
        return this;
    }

    /** Returns a log of its own with the inputs so far. It costs the same however many they are. */
    public InputLog copy() {
        InputLog copy = new InputLog();
        copy.become(this);
        return copy;
    }

    /** Returns the inputs that came between this step and the next, in order. */
    public synchronized List<Input> after(long step) {
        return List.copyOf(byStep.getOrDefault(step, TreePVector.empty()));
    }

    public synchronized List<Entry> entries() {
        return byStep.entrySet().stream()
                .flatMap(step -> step.getValue().stream().map(input -> new Entry(step.getKey(), input)))
                .toList();
    }

    void become(InputLog other) {
        PSortedMap<Long, PVector<Input>> inputs = other.inputs();
        synchronized (this) {
            byStep = inputs;
        }
    }

    private synchronized PSortedMap<Long, PVector<Input>> inputs() {
        return byStep;
    }
}
