package dev.ballast.editor.ragdoll.doctor;

import dev.ballast.editor.ragdoll.bench.Stunt;
import java.util.Comparator;
import java.util.Locale;

/**
 * Something that went wrong with one bone in a test.
 *
 * @param amount in metres, radians or m/s, by its kind
 * @param severity how many times the amount is what can be borne
 */
record Symptom(Kind kind, String bone, Stunt test, double amount, double severity) {
    /** In the order in which they are looked into, as each can cause those after it. */
    enum Kind {
        STRETCH("Stretched joint"),
        LIMIT("Limit broken"),
        JITTER("Jitter");

        private final String topic;

        Kind(String topic) {
            this.topic = topic;
        }

        String topic() {
            return topic;
        }
    }

    static final Comparator<Symptom> WORST_FIRST =
            Comparator.comparing(Symptom::kind).thenComparingDouble(symptom -> -symptom.severity());

    /** Says it of a subject, such as "it" or a bone's name. */
    String sentence(String subject) {
        return "In the " + test.label().toLowerCase(Locale.ROOT) + " test " + subject
                + switch (kind) {
                    case STRETCH -> " is pulled " + Amounts.length(amount) + " out of its joint.";
                    case LIMIT -> " bends " + Amounts.angle(amount) + " past its limit.";
                    case JITTER -> " never comes to rest, and goes on moving at " + Amounts.length(amount) + "/s.";
                };
    }
}
