package dev.ballast.simulation;

import java.util.ArrayList;
import java.util.List;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/** Notes which bodies changed, so that making a frame costs what moved. */
final class FrameRecorder {
    private final List<LiveBody> changed = new ArrayList<>();
    private PMap<String, Integer> slots = HashTreePMap.empty();
    private StateTable states = StateTable.EMPTY;
    private int span;
    private boolean anyRemoved;

    void added(LiveBody body) {
        slots = slots.plus(body.id, body.slot);
        span = Math.max(span, body.slot + 1);
    }

    void removed(LiveBody body) {
        slots = slots.minus(body.id);
        body.changed = false;
        anyRemoved = true;
    }

    void changed(LiveBody body) {
        if (!body.changed) {
            body.changed = true;
            changed.add(body);
        }
    }

    PMap<String, Integer> slots() {
        return slots;
    }

    StateTable states() {
        if (anyRemoved) {
            changed.removeIf(body -> !body.changed);
            anyRemoved = false;
        }
        if (!changed.isEmpty()) {
            states = states.with(changed, span);
            changed.forEach(body -> body.changed = false);
            changed.clear();
        }
        return states;
    }
}
