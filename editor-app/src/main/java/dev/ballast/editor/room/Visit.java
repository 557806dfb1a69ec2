package dev.ballast.editor.room;

import dev.ballast.editor.document.Worker;
import dev.ballast.room.RoomClient;
import dev.ballast.room.RoomServer;
import dev.ballast.room.SceneRoom;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.SimulationException;
import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** One stay in a room. A thread of its own connects, follows the room and reconnects, so the window never waits for the network. */
public final class Visit {
    private static final long MILLIS_A_LOOK = 16;
    private static final long MILLIS_BETWEEN_TRIES = 1000;
    private static final int MOST_TRIES = 30;
    private static final long MILLIS_TO_END = 3000;

    /** Opens the room that a visit hosts. */
    public interface Host {
        RoomServer open() throws IOException;
    }

    private final String name;
    private final Optional<Host> host;
    private final Optional<URI> elsewhere;
    private final ReadOnlyObjectWrapper<Optional<Sight>> sight = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final AtomicReference<@Nullable Sight> unseen = new AtomicReference<>();
    private final Queue<Controls> controls = new ConcurrentLinkedQueue<>();
    private final CountDownLatch leaving = new CountDownLatch(1);
    private final CompletableFuture<String> failure = new CompletableFuture<>();
    private volatile Controls latest = Controls.NONE;
    private Optional<Thread> thread = Optional.empty();

    private Visit(String name, Optional<Host> host, Optional<URI> elsewhere) {
        this.name = name;
        this.host = host;
        this.elsewhere = elsewhere;
    }

    public static Visit hosting(Host host, String name) {
        return new Visit(name, Optional.of(host), Optional.empty());
    }

    public static Visit joining(URI address, String name) {
        return new Visit(name, Optional.empty(), Optional.of(address));
    }

    /** Sets out. If the visit ends in any way but by {@link #leave}, the UI thread is told why. */
    public void begin(Executor ui, Consumer<String> ended) {
        Thread own = Worker.daemons("Ballast room visit").newThread(() -> {
            try {
                stay(ui);
            } catch (IOException | SimulationException e) {
                failure.complete(String.valueOf(e.getMessage()));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } finally {
                ui.execute(() -> {
                    if (leaving.getCount() > 0) {
                        ended.accept(failure.getNow("The room has ended unexpectedly."));
                    }
                });
            }
        });
        thread = Optional.of(own);
        own.start();
    }

    public boolean isHosting() {
        return host.isPresent();
    }

    /** Nothing until the room has been reached. */
    public ReadOnlyObjectProperty<Optional<Sight>> sightProperty() {
        return sight.getReadOnlyProperty();
    }

    public void control(Controls now) {
        latest = now;
        controls.add(now);
    }

    /** Says goodbye, and closes a hosted room. */
    public void leave() {
        leaving.countDown();
    }

    /** Leaves, and waits a moment for the goodbye to go out, as the process is about to end. */
    public void leaveForGood() {
        leave();
        try {
            if (thread.isPresent()) {
                thread.get().join(MILLIS_TO_END);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void stay(Executor ui) throws IOException, InterruptedException {
        if (host.isEmpty()) {
            follow(elsewhere.orElseThrow(), ui);
            return;
        }
        try (RoomServer server = host.get().open()) {
            Worker.daemons("Ballast room").newThread(() -> serve(server)).start();
            follow(server.address(), ui);
        }
    }

    private void serve(RoomServer server) {
        try (server) {
            try {
                server.run();
            } catch (SimulationException e) {
                failure.complete(String.valueOf(e.getMessage()));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void follow(URI address, Executor ui) throws IOException, InterruptedException {
        RoomClient client = RoomClient.join(address, SceneRoom.joinOptions().withName(name));
        try {
            Optional<Sight> last = Optional.empty();
            do {
                Sight now = Sight.of(address, client);
                if (!last.equals(Optional.of(now)) && unseen.getAndSet(now) == null) {
                    ui.execute(() -> sight.set(Optional.ofNullable(unseen.getAndSet(null))));
                }
                last = Optional.of(now);
                client = now.connected() ? client : regained(client);
                sendControls(client);
            } while (!leaving.await(MILLIS_A_LOOK, TimeUnit.MILLISECONDS));
        } finally {
            client.close();
        }
    }

    /** The mouse may move more often than a room takes messages, so only a change of buttons and the latest go out. */
    private void sendControls(RoomClient client) {
        for (Controls next = controls.poll(); next != null; next = controls.poll()) {
            Controls later = controls.peek();
            if (later == null || !later.withHeading(next.heading()).equals(next)) {
                client.set(client.player(), SceneRoom.intentsOf(next));
            }
        }
    }

    private RoomClient regained(RoomClient lost) throws IOException, InterruptedException {
        IOException ending = new IOException(
                lost.wasLost()
                        ? "The connection to the room is lost, and it did not come back."
                        : lost.ending().orElseThrow());
        for (int tries = 0;
                lost.wasLost() && tries < MOST_TRIES && !leaving.await(MILLIS_BETWEEN_TRIES, TimeUnit.MILLISECONDS);
                tries++) {
            try {
                RoomClient again = lost.reconnect();
                // What was pressed meanwhile is over, and all at once it would pass the room's limit.
                controls.clear();
                controls.add(latest);
                return again;
            } catch (IOException stillAway) {
                ending.addSuppressed(stillAway);
            }
        }
        throw ending;
    }
}
