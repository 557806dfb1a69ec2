package dev.ballast.simulation;

import java.util.Map;

/** A {@linkplain Behaviour#saveState state} that has something to show to whoever inspects its entity in play. */
public interface LiveValues {
    /** Returns short labels with their values, in the order in which to show them. */
    Map<String, String> liveValues();
}
