package dev.ballast.editor.document;

import dev.ballast.advice.internal.Checkup;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.scene.Problem;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * The problems of a changing blueprint. They are found on a worker of their own, after the blueprint has been handed
 * over, so that the viewport never waits for them.
 */
public final class LiveProblems {
    /** During a drag the worker rests between checks, so that it takes about a quarter of one core. */
    private static final int REST_PER_WORK = 3;

    private static final long LONGEST_REST_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private record Result(Checkup checkup, long restUntil) {}

    private final ObservableValue<Blueprint> blueprint;
    private final Worker worker;
    private final MessageLog log;
    private final ReadOnlyObjectWrapper<List<Problem>> problems = new ReadOnlyObjectWrapper<>(List.of());
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private @Nullable Result latest;
    private boolean working;

    public LiveProblems(ObservableValue<Blueprint> blueprint, Worker worker, MessageLog log) {
        this.blueprint = blueprint;
        this.worker = worker;
        this.log = log;
        blueprint.subscribe((old, updated) -> refresh());
    }

    public ReadOnlyObjectProperty<List<Problem>> property() {
        return problems.getReadOnlyProperty();
    }

    /** Tells whether the problems are those of the latest blueprint. */
    public boolean isCurrent() {
        return !working;
    }

    public void onceCurrent(Runnable then) {
        if (working) {
            waiting.add(then);
        } else {
            then.run();
        }
    }

    private void refresh() {
        if (working) {
            return;
        }
        working = true;
        Blueprint checked = blueprint.getValue();
        Result before = latest;
        worker.run(
                () -> check(checked, before),
                result -> {
                    latest = result;
                    try {
                        problems.set(result.checkup().problems());
                    } finally {
                        finish(checked);
                    }
                },
                failure -> {
                    log.error(failure);
                    finish(checked);
                });
    }

    private static Result check(Blueprint blueprint, @Nullable Result before) throws InterruptedException {
        if (before != null) {
            TimeUnit.NANOSECONDS.sleep(before.restUntil() - System.nanoTime());
        }
        long start = System.nanoTime();
        Checkup checkup =
                before == null ? Checkup.of(blueprint) : before.checkup().update(blueprint);
        long end = System.nanoTime();
        return new Result(checkup, end + Math.min(LONGEST_REST_NANOS, REST_PER_WORK * (end - start)));
    }

    private void finish(Blueprint checked) {
        working = false;
        if (checked != blueprint.getValue()) {
            refresh();
        }
        while (!working && !waiting.isEmpty()) {
            waiting.remove().run();
        }
    }
}
