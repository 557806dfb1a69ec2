package dev.ballast.editor.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.editor.HeadlessEditor;
import dev.ballast.editor.document.MessageLog;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class JobsTest {
    private final HeadlessEditor editor = new HeadlessEditor();
    private final Jobs jobs = editor.workspace().jobs();
    private final Job job = new Job("Counting");
    private final List<String> outcomes = new ArrayList<>();

    @Test
    void progressAndThenTheResultReachTheUiThread() {
        Semaphore go = new Semaphore(0);
        jobs.start(
                job,
                progress -> {
                    progress.report("Halfway", 0.5);
                    go.acquire();
                    return "done";
                },
                outcomes::add);

        editor.await(() -> job.progressProperty().get() == 0.5);
        assertThat(job.labelProperty().get()).isEqualTo("Halfway");
        go.release();
        editor.await(jobs.running()::isEmpty);
        assertThat(outcomes).containsExactly("done");
    }

    @Test
    void cancellingEndsAJobAtOnceAndInterruptsItsWork() throws InterruptedException {
        BlockingQueue<Thread> started = new LinkedBlockingQueue<>();
        jobs.start(
                job.onCancel(() -> outcomes.add("cancelled")),
                progress -> {
                    started.add(Thread.currentThread());
                    new Semaphore(0).acquire();
                    return "done";
                },
                outcomes::add);
        Thread thread = started.take();

        job.cancel();
        job.cancel();

        assertThat(jobs.running()).isEmpty();
        thread.join(60_000);
        assertThat(thread.isAlive()).isFalse();
        assertThat(outcomes).containsExactly("cancelled");
    }

    @Test
    void workThatFailsIsCancelledAndTheLogSaysWhy() {
        jobs.<String>start(
                job.onCancel(() -> outcomes.add("cancelled")),
                progress -> {
                    throw new IOException("The disk is full.");
                },
                outcomes::add);

        editor.await(jobs.running()::isEmpty);
        assertThat(outcomes).containsExactly("cancelled");
        assertThat(editor.workspace().log().messages())
                .extracting(MessageLog.Message::text)
                .containsExactly("Counting failed. The disk is full.");
    }
}
