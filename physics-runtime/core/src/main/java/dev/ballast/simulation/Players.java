package dev.ballast.simulation;

import java.util.Map;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/**
 * Every player's controls. A step sees them as they were when it began, so the order of its behaviours does not matter.
 *
 * @param present those of the step that is running or ran last
 * @param next those that the next step will see
 */
record Players(Map<String, Controls> present, PMap<String, Controls> next) {
    static final Players NONE = new Players(Map.of(), HashTreePMap.empty());

    Players with(String player, Controls controls) {
        Controls merged = next.getOrDefault(player, Controls.NONE).followedBy(controls);
        return new Players(present, merged.equals(Controls.NONE) ? next.minus(player) : next.plus(player, merged));
    }

    Players inNextStep() {
        if (present == next && next.isEmpty()) {
            return this;
        }
        PMap<String, Controls> seen = next;
        for (Map.Entry<String, Controls> player : next.entrySet()) {
            seen = seen.plus(player.getKey(), player.getValue().seen());
        }
        return new Players(next, seen);
    }
}
