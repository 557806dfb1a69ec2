package dev.ballast.editor.job;

import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.document.Worker;
import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** A window's running jobs. Each has a thread of its own, which does not keep the process alive. */
public final class Jobs {
    private final Executor ui;
    private final MessageLog log;
    private final ObservableList<Job> running = FXCollections.observableArrayList();
    private final ObservableList<Job> view = FXCollections.unmodifiableObservableList(running);

    public Jobs(MessageLog log, Executor ui) {
        this.log = log;
        this.ui = ui;
    }

    /** Returns the running jobs, oldest first. */
    public ObservableList<Job> running() {
        return view;
    }

    /** Starts work, and hands its result to the UI thread. Work that fails is cancelled, and the log says why. */
    public <T> void start(Job job, Job.Work<T> work, Consumer<T> done) {
        String name = job.labelProperty().get();
        Executor ownThread = task -> {
            Thread thread = Worker.daemons("Ballast: " + name).newThread(task);
            job.onCancel(thread::interrupt);
            thread.start();
        };
        running.add(job);
        job.runningProperty().subscribe(() -> running.remove(job));
        new Worker(ownThread, ui).run(() -> outcome(job, work, done), Runnable::run, failure -> {
            if (job.runningProperty().get()) {
                job.fail(failure, message -> log.error(name + " failed. " + message));
            }
        });
    }

    private <T> Runnable outcome(Job job, Job.Work<T> work, Consumer<T> done) throws IOException {
        try {
            T result = work.run(new Reporter(job));
            return () -> {
                if (job.end()) {
                    done.accept(result);
                }
            };
        } catch (InterruptedException cancelled) {
            return job::cancel;
        }
    }

    private final class Reporter implements Progress {
        private final Job job;
        private final AtomicReference<@Nullable Runnable> report = new AtomicReference<>();
        private final AtomicReference<@Nullable Runnable> interim = new AtomicReference<>();

        Reporter(Job job) {
            this.job = job;
        }

        @Override
        public void report(String step, double done) {
            offer(report, () -> job.update(step, done));
        }

        @Override
        public void show(Runnable update) {
            offer(interim, update);
        }

        /** A slot holds one update, so that work that is quicker than the window cannot flood it. */
        private void offer(AtomicReference<@Nullable Runnable> slot, Runnable update) {
            if (slot.getAndSet(update) == null) {
                ui.execute(() -> {
                    Runnable latest = slot.getAndSet(null);
                    if (latest != null && job.runningProperty().get()) {
                        latest.run();
                    }
                });
            }
        }
    }
}
