package dev.ballast.script.internal;

import java.util.concurrent.TimeUnit;

/** How long one call of a script may take. Every loop and method of a compiled script calls {@link #check}. */
public final class Patience {
    public static final int SECONDS = 3;

    private static final int TURNS_BETWEEN_LOOKS = 256;
    private static final ThreadLocal<Patience> OF_THREAD = ThreadLocal.withInitial(Patience::new);

    /** It is an error, so that a script which catches exceptions does not catch it. */
    public static final class Exhausted extends Error {
        private static final long serialVersionUID = 1;

        private Exhausted() {
            super("it did not return within " + SECONDS + " seconds.");
        }
    }

    private boolean timed;
    private long began;
    private int turns;

    private Patience() {}

    public static void begin() {
        Patience patience = OF_THREAD.get();
        patience.timed = true;
        patience.began = System.nanoTime();
        patience.turns = 0;
    }

    /** Once the time is up it throws at every turn, so that the loop round a catch ends too. */
    public static void check() {
        Patience patience = OF_THREAD.get();
        if (patience.timed && ++patience.turns >= TURNS_BETWEEN_LOOKS) {
            if (System.nanoTime() - patience.began > TimeUnit.SECONDS.toNanos(SECONDS)) {
                throw new Exhausted();
            }
            patience.turns = 0;
        }
    }
}
