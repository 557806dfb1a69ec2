package dev.ballast.simulation;

import java.util.ArrayList;
import java.util.List;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/** Keeps the bodies' states for the next frame, so that making one costs what moved. */
final class FrameRecorder {
    private final List<LiveBody> changed = new ArrayList<>();
    private final StateTable.Draft draft = new StateTable.Draft();
    private PMap<String, Integer> slots = HashTreePMap.empty();

    void added(LiveBody body) {
        slots = slots.plus(body.id, body.slot);
    }

    void removed(LiveBody body) {
        slots = slots.minus(body.id);
        body.changed = false;
        draft.set(body.slot, null);
    }

    /** Has a body's state taken when the next frame is made. */
    void changed(LiveBody body) {
        if (!body.changed) {
            body.changed = true;
            changed.add(body);
        }
    }

    /** Takes a body's state at once. For all that a step moved, that is quicker than coming back to each. */
    void record(LiveBody body) {
        draft.set(body.slot, new StateTable.Row(body.id, body.state()));
    }

    PMap<String, Integer> slots() {
        return slots;
    }

    StateTable states() {
        for (LiveBody body : changed) {
            if (body.changed) {
                body.changed = false;
                record(body);
            }
        }
        changed.clear();
        return draft.publish();
    }
}
