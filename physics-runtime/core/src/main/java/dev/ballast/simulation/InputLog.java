package dev.ballast.simulation;

import java.util.List;
import org.pcollections.PSortedMap;
import org.pcollections.PVector;
import org.pcollections.TreePMap;
import org.pcollections.TreePVector;

/** Inputs by the step after which they came; 0 is before the first step. */
public final class InputLog {

    private PSortedMap<Long, PVector<Input>> byStep = TreePMap.empty();

    /** Makes an empty log. */
    public InputLog() {}

    /** Adds an input that comes once this many steps have run, and returns this log. */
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
