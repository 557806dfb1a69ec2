package dev.ballast.editor;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.preferences.Preferences;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.plugin.Plugins;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A workspace with no display, whose UI thread is the test's own. Its workers and simulations use real threads. */
public final class HeadlessEditor {
    private static final long PATIENCE_SECONDS = 60;

    private final BlockingQueue<Runnable> uiQueue = new LinkedBlockingQueue<>();
    private final Workspace workspace = new Workspace(new Preferences(), Plugins.ofUser(), uiQueue::add);

    public Workspace workspace() {
        return workspace;
    }

    public Executor ui() {
        return uiQueue::add;
    }

    public Document document() {
        return workspace.document();
    }

    /** Takes in what other threads hand over, until a condition holds. */
    public void await(BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        try {
            while (!condition.getAsBoolean()) {
                Runnable next = uiQueue.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
                if (next == null || System.nanoTime() > deadline) {
                    throw new AssertionError("The condition never held. The log has "
                            + workspace.log().messages());
                }
                next.run();
            }
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** Waits until the file worker has nothing left to do, even what its jobs led to, and the blueprint is current. */
    public void settle() {
        await(() -> workspace.worker().isIdle() && workspace.areProblemsCurrent());
    }
}
