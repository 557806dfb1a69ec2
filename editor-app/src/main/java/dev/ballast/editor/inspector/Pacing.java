package dev.ballast.editor.inspector;

import dev.ballast.editor.document.Selection;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.util.Duration;

/**
 * Keeps the refreshes of a large selection to about a tenth of the time, which leaves the rest to a drag. While changes
 * keep coming it does quick ones, and once they stop, a full one.
 */
final class Pacing {
    /** With more selected than this, a refresh can cost a good part of a frame. */
    private static final int MANY = 200;

    private static final int REST_PER_WORK = 9;
    private static final double SHORTEST_REST_MILLIS = 50;
    private static final double LONGEST_REST_MILLIS = 500;

    private final Runnable full;
    private final Runnable quick;
    private final PauseTransition rest = new PauseTransition();
    private Selection shown = Selection.NONE;
    private boolean changedWhileResting;
    private boolean fullOneOwed;

    Pacing(Runnable full, Runnable quick) {
        this.full = full;
        this.quick = quick;
        rest.setOnFinished(event -> {
            if (changedWhileResting || fullOneOwed) {
                run(changedWhileResting);
            }
        });
    }

    /** Refreshes now, or soon. Another selection is always shown at once, so that no edit goes to the one before. */
    void request(Selection selection) {
        if (selection == shown && rest.getStatus() == Animation.Status.RUNNING) {
            changedWhileResting = true;
        } else {
            shown = selection;
            run(false);
        }
    }

    private void run(boolean hurried) {
        rest.stop();
        changedWhileResting = false;
        fullOneOwed = hurried;
        long start = System.nanoTime();
        (hurried ? quick : full).run();
        if (shown.ids().size() > MANY) {
            double millis = REST_PER_WORK * (System.nanoTime() - start) / 1e6;
            rest.setDuration(Duration.millis(Math.max(SHORTEST_REST_MILLIS, Math.min(LONGEST_REST_MILLIS, millis))));
            rest.playFromStart();
        }
    }
}
