package dev.ballast.simulation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/** Notes which bodies changed, so that making a frame costs what moved. */
final class FrameRecorder {
    private final List<LiveBody> changed = new ArrayList<>();
    private PMap<String, Integer> slots = HashTreePMap.empty();
    private StateTable states = StateTable.EMPTY;
    private int span;
    private final BitSet vacated = new BitSet();

    void added(LiveBody body) {
        slots = slots.plus(body.id, body.slot);
        span = Math.max(span, body.slot + 1);
    }

    void removed(LiveBody body) {
        slots = slots.minus(body.id);
        body.changed = false;
        vacated.set(body.slot);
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
        if (!vacated.isEmpty()) {
            changed.removeIf(body -> !body.changed);
        }
        if (!changed.isEmpty() || !vacated.isEmpty()) {
            states = states.with(vacated, changed, span);
            vacated.clear();
            changed.forEach(body -> body.changed = false);
            changed.clear();
        }
        return states;
    }
}
