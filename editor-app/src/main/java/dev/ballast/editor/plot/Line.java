package dev.ballast.editor.plot;

import dev.ballast.editor.play.Ghost;
import dev.ballast.recording.Recording;
import java.util.Optional;
import java.util.Set;

/**
 * One entity in one run. It has a curve in each chart that applies to it.
 *
 * @param subject its place among the entities that are plotted
 * @param run its run's place: 0 for the present one, and then the ghosts
 */
record Line(
        String id,
        String name,
        int subject,
        int run,
        Recording recording,
        Optional<Ghost> ghost,
        Set<Quantity> quantities) {
    /** Returns its value at a time, or NaN where it has none. */
    double valueAt(Quantity quantity, double time) {
        return time > recording.latest().time() + 1e-9 ? Double.NaN : quantity.valueAt(recording.atTime(time), id);
    }
}
