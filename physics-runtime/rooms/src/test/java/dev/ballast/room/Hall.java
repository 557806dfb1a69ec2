package dev.ballast.room;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Command;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** A server that moves only when a test says so, with real clients on loopback. */
final class Hall implements AutoCloseable {
    static final String BALL = "ball";
    static final Kind BALLS = Kind.of(
                    BALL, Field.text("tag"), Field.number("score"), Field.intent("ax", -1, 1), Field.button("fire"))
            .syncing(Channel.X, Channel.Y, Channel.Z, Channel.VX, Channel.VY);
    static final RoomDefinition BOARD = RoomDefinition.of("board", BALLS).withCode(Rules::new);
    static final double TICK = 1 / 30.0;
    static final double GRAVITY = 9.81;

    /** Each player gets a ball of 2 kg, 3 m further along than the last, and steers it with 1 N·s a tick. */
    static class Rules implements RoomCode {
        @Override
        public void join(Room room, Player player) {
            room.add(
                            BALL,
                            Optional.of(player),
                            ball(player.id(), 3.0 * room.players().size(), 20, room))
                    .set("tag", player.name());
        }

        @Override
        public void leave(Room room, Player player) {
            room.remove(player.id());
        }

        @Override
        public void tick(Room room, double seconds) {
            room.entities(BALL).stream()
                    .filter(ball -> ball.number("ax") != 0)
                    .forEach(ball -> room.push(Command.impulse(ball.id(), new Vector3d(ball.number("ax"), 0, 0))));
        }
    }

    final RoomServer server;
    final List<String> log = new CopyOnWriteArrayList<>();
    private final List<RoomClient> clients = new ArrayList<>();
    private final Logger logger = Logger.getLogger(RoomServer.class.getName());
    private final Handler listener = new StreamHandler() {
        @Override
        public synchronized void publish(LogRecord entry) {
            log.add(entry.getMessage());
        }
    };

    interface Opening {
        RoomServer open() throws IOException;
    }

    Hall(Opening opening) throws IOException {
        logger.setLevel(Level.INFO);
        logger.setUseParentHandlers(false);
        logger.addHandler(listener);
        server = opening.open();
    }

    static Hall of(RoomDefinition definition, String engine, ServerOptions options) throws IOException {
        return new Hall(() -> RoomServer.open(definition, floorOn(engine), options));
    }

    static Hall of(RoomDefinition definition) throws IOException {
        return of(definition, "jolt", ServerOptions.DEFAULTS);
    }

    /** Returns a floor whose top is at 0, at 30 Hz. */
    static Blueprint floorOn(String engine) {
        Backend backend = Backends.installed().find(engine).orElseThrow();
        Entity floor = Entity.of("floor")
                .with(Entity.POSITION, new Vector3d(0, -1, 0))
                .with(Collider.SIZE, new Vector3d(400, 2, 400));
        return Blueprint.of(
                Scene.of(backend.manifest().dimension() == Dimension.TWO_D ? floor.with(Space2d.COMPONENT) : floor),
                Project.defaults()
                        .withBackends(Backends.of(backend))
                        .withSettings(PhysicsSettings.DEFAULTS.with(PhysicsSettings.TICK_RATE, 30.0)));
    }

    static Entity ball(String id, double x, double y, Room room) {
        Entity ball = Entity.of(id)
                .with(Entity.POSITION, new Vector3d(x, y, 0))
                .with(RigidBody.MASS, 2.0)
                .with(Collider.SHAPE, ShapeKind.SPHERE)
                .with(Collider.RADIUS, 0.5);
        return room.simulation().blueprint().dimensionOf("floor") == Dimension.TWO_D
                ? ball.with(Space2d.COMPONENT)
                : ball;
    }

    static RemoteEntity seen(RoomClient client, String id) {
        return client.entities().stream()
                .filter(entity -> entity.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** Waits with the room standing still. */
    static void await(BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - deadline)
                    .as("nanoseconds past the deadline")
                    .isNegative();
            LockSupport.parkNanos(1_000_000);
        }
    }

    Room room() {
        return server.room().orElseThrow();
    }

    RoomEntity entity(String id) {
        return room().find(id).orElseThrow();
    }

    RoomClient join(String name) throws IOException {
        return admit(() -> RoomClient.join(server.address(), JoinOptions.DEFAULTS.withName(name)));
    }

    /** Lets a client in with exactly one tick. */
    RoomClient admit(Callable<RoomClient> joining) throws IOException {
        FutureTask<RoomClient> joined = new FutureTask<>(joining);
        new Thread(joined).start();
        await(() -> joined.isDone() || server.hasArrivals());
        if (!joined.isDone()) {
            server.tick();
        }
        try {
            clients.add(joined.get());
            return joined.get();
        } catch (ExecutionException | InterruptedException e) {
            throw new IOException(e.getCause().getMessage(), e);
        }
    }

    void tick(int times) {
        IntStream.range(0, times).forEach(each -> server.tick());
    }

    void tickUntil(BooleanSupplier condition) {
        await(() -> {
            if (condition.getAsBoolean()) {
                return true;
            }
            server.tick();
            return condition.getAsBoolean();
        });
    }

    /** Waits until a client has every field of every entity just as the room has it. */
    void awaitSameState(RoomClient client) {
        List<String> state = room().entities.values().stream()
                .map(entity -> describe(entity.id, entity.owner, entity.numbers, entity.kind, entity.texts))
                .toList();
        await(() -> client.entities().stream()
                .map(entity -> describe(entity.id, entity.owner, entity.numbers, entity.kind, entity.texts))
                .toList()
                .equals(state));
    }

    private static String describe(String id, Optional<String> owner, double[] numbers, Kind kind, String[] texts) {
        return id
                + owner
                + kind.name
                + IntStream.range(0, numbers.length)
                        .mapToObj(i -> kind.fields.get(i).type == Field.Type.TEXT
                                ? texts[i]
                                : String.valueOf(numbers[i] + 0.0))
                        .toList();
    }

    @Override
    public void close() {
        clients.forEach(RoomClient::drop);
        server.close();
        logger.removeHandler(listener);
    }
}
