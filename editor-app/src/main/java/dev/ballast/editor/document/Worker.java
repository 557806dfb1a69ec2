package dev.ballast.editor.document;

import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Does slow jobs away from the UI thread, in the order given, and hands each outcome back to it. */
public final class Worker {
    /** A job that writes files. */
    @FunctionalInterface
    public interface Writing {
        void run() throws IOException;
    }

    private final Executor background;
    private final Executor ui;
    private int unfinished;

    public Worker(Executor background, Executor ui) {
        this.background = background;
        this.ui = ui;
    }

    /** Returns a worker whose thread lives only while it has work, and keeps the process alive until that is done. */
    public static Worker named(String name, Executor ui) {
        return new Worker(
                new ThreadPoolExecutor(
                        0, 1, 200, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>(), job -> new Thread(job, name)),
                ui);
    }

    /** Makes threads that do not keep the process alive. */
    public static ThreadFactory daemons(String name) {
        return job -> {
            Thread daemon = new Thread(job, name);
            daemon.setDaemon(true);
            return daemon;
        };
    }

    /** Runs a job. A failure arrives as a sentence for the user; an unforeseen one is also {@linkplain Faults reported}. */
    public <T> void run(Callable<T> job, Consumer<T> done, Consumer<String> failed) {
        unfinished++;
        background.execute(() -> {
            Runnable outcome = outcome(job, done, failed);
            ui.execute(() -> {
                unfinished--;
                outcome.run();
            });
        });
    }

    /** Tells whether the outcome of every job has been handed back. */
    public boolean isIdle() {
        return unfinished == 0;
    }

    /** Runs a job that has no result. */
    public void write(Writing job, Runnable done, Consumer<String> failed) {
        Callable<Runnable> thenDone = () -> {
            job.run();
            return done;
        };
        run(thenDone, Runnable::run, failed);
    }

    private static <T> Runnable outcome(Callable<T> job, Consumer<T> done, Consumer<String> failed) {
        try {
            T result = job.call();
            return () -> done.accept(result);
        } catch (IOException e) {
            return () -> failed.accept(Objects.requireNonNullElse(e.getMessage(), e.toString()));
        } catch (Throwable e) {
            // Whatever it was, someone is waiting for an outcome.
            Faults.report(e);
            return () -> failed.accept(Faults.messageOf(e));
        }
    }

    /** Returns a worker with a thread of its own, for jobs that should not wait behind this one's. */
    public Worker another(String name) {
        return named(name, ui);
    }
}
