package dev.ballast.editor.keep;

import org.jspecify.annotations.Nullable;

/**
 * One thing that can be kept.
 *
 * @param id unique among the rows, as in {@code ball-rigidBody-mass}
 * @param topic what the label belongs to, such as a component; it may be empty
 */
record Row(String id, Kind kind, String topic, String label, Wording before, Wording after) {
    enum Kind {
        VALUE,
        /** A moving body's position or rotation. The gizmo starts from the simulated one, so this is seldom tuning. */
        PLACEMENT,
        ADDITION,
        REMOVAL,
        POSE
    }

    String title() {
        return topic.isEmpty() ? label : topic + " › " + label;
    }

    // Ids may hold hyphens, so two rows could read alike; each is a row of its own all the same.
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }
}
