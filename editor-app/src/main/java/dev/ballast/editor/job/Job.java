package dev.ballast.editor.job;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;

/** Background work as the user sees it. It belongs to the UI thread. */
public final class Job {
    /** The work itself. Cancelling interrupts its thread, and drops whatever it still returns. */
    @FunctionalInterface
    public interface Work<T> {
        T run(Progress progress) throws IOException, InterruptedException;
    }

    private final ReadOnlyStringWrapper label;
    private final ReadOnlyDoubleWrapper progress = new ReadOnlyDoubleWrapper(-1);
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper(true);
    private final List<Runnable> cancelListeners = new ArrayList<>();
    private @Nullable Runnable keep;
    private @Nullable Consumer<String> failureListener;

    public Job(String label) {
        this.label = new ReadOnlyStringWrapper(label);
    }

    /** Marks work that the user watches in the scene: Esc cancels it, and a Keep button runs this. Call it before the start. */
    public Job watched(Runnable keepAsItIs) {
        keep = keepAsItIs;
        return this;
    }

    public Job onCancel(Runnable listener) {
        cancelListeners.add(listener);
        return this;
    }

    /** Has a failure's message go to a listener, in place of the log and of those that {@link #onCancel} was given. */
    public Job onFailure(Consumer<String> listener) {
        failureListener = listener;
        return this;
    }

    void fail(String message, Consumer<String> otherwise) {
        if (failureListener == null) {
            cancel();
            otherwise.accept(message);
        } else if (end()) {
            failureListener.accept(message);
        }
    }

    /** Ends it at once, if it is still running. */
    public void cancel() {
        if (end()) {
            cancelListeners.forEach(Runnable::run);
        }
    }

    public ReadOnlyStringProperty labelProperty() {
        return label.getReadOnlyProperty();
    }

    /** From 0 to 1; negative while it is not known. */
    public ReadOnlyDoubleProperty progressProperty() {
        return progress.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty runningProperty() {
        return running.getReadOnlyProperty();
    }

    /** Returns what ends {@linkplain #watched watched} work early and keeps its result. */
    public Optional<Runnable> keep() {
        return Optional.ofNullable(keep);
    }

    void update(String step, double done) {
        label.set(step);
        progress.set(done);
    }

    /** Tells whether it was running until now. */
    boolean end() {
        boolean was = running.get();
        running.set(false);
        return was;
    }
}
