package dev.ballast.advice.internal;

import dev.ballast.scene.Fix;
import java.util.List;

/** Whether two entities collide, and why. */
public final class Verdict {
    private final boolean collide;
    private final String sentence;
    private final List<Fix> fixes;

    Verdict(boolean collide, String sentence, List<Fix> fixes) {
        this.collide = collide;
        this.sentence = sentence;
        this.fixes = fixes;
    }

    static Verdict no(String sentence, Fix... fixes) {
        return new Verdict(false, sentence, List.of(fixes));
    }

    /** Tells whether they stop each other where they meet. */
    public boolean collide() {
        return collide;
    }

    public String sentence() {
        return sentence;
    }

    /** Returns the ways to take away the reason that the sentence gives. There may be another behind it. */
    public List<Fix> fixes() {
        return fixes;
    }

    @Override
    public String toString() {
        return sentence;
    }
}
