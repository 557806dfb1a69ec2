package dev.ballast.editor.ragdoll.bench;

import dev.ballast.editor.document.Faults;
import dev.ballast.editor.play.Pace;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Pose;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.SimulationException;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Runs a test over and over, in real time, on a thread of its own. A slow reader skips frames. */
final class BenchThread {
    /** A test to run, beside a ragdoll that stands at a pose. */
    record Order(Dummy dummy, Stunt test, Pose original) {}

    /**
     * A moment of a test.
     *
     * @param view the box that holds both the original and the test
     * @param lastEnding how the run before this one ended; empty in an order's first
     */
    record Shot(Order order, Frame frame, Bounds view, String lastEnding) {}

    /** Hears from the bench, on the UI thread, and only of the latest order. */
    interface Listener {
        void show(Shot shot);

        void failed(String reason);
    }

    private final BlockingQueue<Optional<Order>> orders = new LinkedBlockingQueue<>();
    private final AtomicReference<@Nullable Shot> slot = new AtomicReference<>();
    private final Executor ui;
    private final Listener listener;
    private final Thread thread = new Thread(this::serve, "Ballast test bench");
    private @Nullable Order latest;

    BenchThread(Executor ui, Listener listener) {
        this.ui = ui;
        this.listener = listener;
        thread.setDaemon(true);
        thread.start();
    }

    /** Starts afresh, unless this is what already runs. */
    void run(Order order) {
        if (!order.equals(latest)) {
            latest = order;
            send(Optional.of(order));
        }
    }

    /** Ends the thread for good. */
    void stop() {
        latest = null;
        send(Optional.empty());
    }

    private void send(Optional<Order> order) {
        orders.add(order);
        LockSupport.unpark(thread);
    }

    private void serve() {
        try {
            for (Optional<Order> order = newest(); order.isPresent(); order = newest()) {
                loop(order.get());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Optional<Order> newest() throws InterruptedException {
        Optional<Order> order = orders.take();
        return orders.isEmpty() ? order : newest();
    }

    private void loop(Order order) {
        try {
            Stage.of(order.dummy(), order.test())
                    .ifPresentOrElse(stage -> loop(order, stage), () -> fail(order, "It has no bone that can fall."));
        } catch (SimulationException e) {
            fail(order, String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            Faults.report(e);
            fail(order, "The test failed: " + e);
        }
    }

    private void loop(Order order, Stage stage) {
        Bounds original = stage.figure().at(order.original());
        // Its floor is a little above the scene's, which would flicker through it.
        Vector3d origin = new Vector3d(
                original.max().x() + 0.25 * stage.size(),
                original.min().y() + 0.03 * stage.size(),
                original.center().z);
        Bounds view = original.union(stage.room().at(Pose.of(origin, new Quaterniond())));
        String ending = "";
        while (orders.isEmpty()) {
            try (Take take = new Take(stage, origin)) {
                Pace pace = new Pace();
                pace.setSpeed(1);
                publish(new Shot(order, take.frame(), view, ending));
                while (!take.isOver() && awaitStep(pace, take)) {
                    take.step();
                    pace.stepped(take.stepSeconds());
                    publish(new Shot(order, take.frame(), view, ending));
                }
                ending = take.stillSince().isPresent()
                        ? String.format(
                                Locale.ROOT,
                                "At rest after %.1f s.",
                                take.stillSince().getAsDouble())
                        : String.format(
                                Locale.ROOT,
                                "Still moving after %.0f s.",
                                take.frame().time());
            }
        }
    }

    /** Waits until the next step is due, and tells whether the order still holds. */
    private boolean awaitStep(Pace pace, Take take) {
        double timeScale = take.frame().blueprint().settings().get(PhysicsSettings.TIME_SCALE);
        for (long nanos = pace.nanosUntil(take.stepSeconds(), timeScale);
                nanos > 0 && orders.isEmpty();
                nanos = pace.nanosUntil(take.stepSeconds(), timeScale)) {
            LockSupport.parkNanos(nanos);
        }
        return orders.isEmpty();
    }

    private void publish(Shot shot) {
        if (slot.getAndSet(shot) == null) {
            ui.execute(() -> {
                Shot newest = Objects.requireNonNull(slot.getAndSet(null));
                if (newest.order().equals(latest)) {
                    listener.show(newest);
                }
            });
        }
    }

    private void fail(Order order, String reason) {
        ui.execute(() -> {
            if (order.equals(latest)) {
                listener.failed(reason);
            }
        });
    }
}
