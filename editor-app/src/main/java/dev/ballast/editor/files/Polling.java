package dev.ballast.editor.files;

import dev.ballast.editor.document.Worker;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javafx.util.Subscription;

/** Looks at the disk twice a second, on a thread of its own. */
final class Polling {
    private static final long PAUSE_MILLIS = 500;

    private Polling() {}

    static Subscription start(String threadName, Runnable round) {
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Worker.daemons(threadName));
        Future<?> polling = timer.scheduleWithFixedDelay(round, PAUSE_MILLIS, PAUSE_MILLIS, TimeUnit.MILLISECONDS);
        return () -> {
            polling.cancel(false);
            timer.shutdown();
        };
    }
}
