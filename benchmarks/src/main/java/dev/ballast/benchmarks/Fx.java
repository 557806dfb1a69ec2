package dev.ballast.benchmarks;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.shape.Rectangle;

/** JavaFX, driven from the benchmark's own thread, with pulses that follow each other as fast as they can be drawn. */
final class Fx {
    static final double WIDTH = 1280;
    static final double HEIGHT = 800;

    private static boolean started;

    private Fx() {}

    static <T> T get(Callable<T> work) {
        if (!started) {

            System.setProperty("prism.forceGPU", "true");
            System.setProperty("prism.vsync", "false");
            System.setProperty("javafx.animation.pulse", "1000");
            Logger.getLogger("javafx").setLevel(Level.SEVERE);
            Platform.startup(() -> Platform.setImplicitExit(false));
            started = true;
        }
        FutureTask<T> task = new FutureTask<>(work);
        Platform.runLater(task);
        try {
            return task.get();
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    static void run(Runnable work) {
        get(Executors.callable(work));
    }

    static void await(Callable<Boolean> condition) {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(3);
        while (!get(condition)) {
            Table.check(System.nanoTime() < deadline, "The window did not get there.");
            LockSupport.parkNanos(100_000);
        }
    }

    /** Makes one change in each of so many pulses, and returns once the last is painted. */
    static void animate(int frames, Runnable change) {
        CompletableFuture<Boolean> painted = new CompletableFuture<>();
        run(() -> new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long now) {
                if (pulses++ < frames) {
                    change.run();
                } else {
                    stop();
                    // A snapshot waits its turn behind the frame that is being painted.
                    new Rectangle(1, 1).snapshot(null, null);
                    painted.complete(true);
                }
            }
        }.start());
        painted.join();
    }

    static void end() {
        if (started) {
            Platform.exit();
        }
    }
}
