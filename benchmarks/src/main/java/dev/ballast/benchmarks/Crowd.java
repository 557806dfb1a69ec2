package dev.ballast.benchmarks;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.room.Channel;
import dev.ballast.room.Field;
import dev.ballast.room.JoinOptions;
import dev.ballast.room.Kind;
import dev.ballast.room.Player;
import dev.ballast.room.Room;
import dev.ballast.room.RoomClient;
import dev.ballast.room.RoomCode;
import dev.ballast.room.RoomDefinition;
import dev.ballast.room.RoomServer;
import dev.ballast.room.ServerOptions;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.joml.Vector3d;

/** A room with real clients on loopback. Each owns a body, and writes an intent in every tick. */
final class Crowd implements AutoCloseable {
    private static final String KIND = "box";
    private static final int BODIES = 500;
    private static final int PLAYERS = 32;
    private static final int TICKS = 300;
    private static final int KICKED_ONE_IN = 15;
    private static final int MOST_TICKS_TO_SLEEP = 3000;
    private static final int SILENT_TICKS = 60;

    /**
     * What a room cost.
     *
     * @param sendingMillis the processor time of the socket's thread, for each tick
     * @param bytes that each client got in a tick
     * @param bytesAsleep that all got in two seconds, once every body slept
     */
    record Cost(double aloneMillis, double tickMillis, double sendingMillis, long bytes, long bytesAsleep) {}

    private final RoomServer server;
    private final List<RoomClient> clients = new ArrayList<>();
    private final List<String> boxes = new ArrayList<>();
    private boolean kicking;

    Crowd(Backend backend, int bodies, int players) throws IOException {
        Layout layout = Layouts.heaps(backend.manifest().dimension(), bodies - players);
        Blueprint plain = ThroughBallast.blueprintOf(backend, layout, 1);
        plain.bodies().stream()
                .filter(body -> body.type() == BodyType.DYNAMIC)
                .map(BodyPlan::id)
                .forEach(boxes::add);
        Kind kind = Kind.of(KIND, Field.intent("aim", -1, 1)).syncing(Channel.values());
        server = RoomServer.open(
                RoomDefinition.of("crowd", kind)
                        .syncingSceneAs(KIND)
                        .withCode(() -> new Rules(backend.manifest().dimension())),
                plain.withProject(
                        plain.project().withSettings(plain.project().settings().with(PhysicsSettings.TICK_RATE, 30.0))),
                ServerOptions.DEFAULTS);
        while (clients.size() < players) {
            FutureTask<RoomClient> joining =
                    new FutureTask<>(() -> RoomClient.join(server.address(), JoinOptions.DEFAULTS));
            new Thread(joining).start();
            while (!joining.isDone()) {
                server.tick();
                LockSupport.parkNanos(2_000_000);
            }
            try {
                clients.add(joining.get());
            } catch (ExecutionException | InterruptedException e) {
                throw new IOException("A client could not join.", e);
            }
        }
    }

    static void run(List<Backend> backends, int shrink, PrintStream out) throws IOException {
        Table table = new Table(
                out, "Room", "No room, ms", "Tick, ms", "Ratio", "Sockets, ms", "Bytes to each", "Bytes, asleep");
        for (Backend backend : backends) {
            try (Crowd crowd = new Crowd(backend, BODIES / shrink, Math.max(2, PLAYERS / shrink))) {
                // The first round is for the compiler.
                crowd.measure(TICKS / shrink);
                Cost cost = crowd.measure(TICKS / shrink);
                table.row(
                        backend.manifest().displayName(),
                        "%.2f | %.2f | %.2f | %.2f | %d | %d",
                        cost.aloneMillis(),
                        cost.tickMillis(),
                        cost.tickMillis() / cost.aloneMillis(),
                        cost.sendingMillis(),
                        cost.bytes(),
                        cost.bytesAsleep());
                Table.check(
                        cost.bytes() > 0 && cost.bytesAsleep() == 0,
                        "Bodies that move were not sent, or sleepers were.");
            }
        }
    }

    /** Races the room's ticks against steps of a copy of its simulation, at 30 Hz by the clock, so that the clients read between them. */
    Cost measure(int ticks) {
        Room room = server.room().orElseThrow();
        Lap alone = new Lap(ticks);
        Lap served = new Lap(ticks);
        long sent = server.bytesSent();
        long sending = sendingNanos();
        kicking = true;
        try (Simulation copy = Simulation.resume(room.simulation().save())) {
            System.gc();
            for (int tick = 0; tick < ticks; tick++) {
                long number = room.tick() + 1;
                double aim = Math.sin(tick);
                clients.forEach(client -> client.set(client.player(), Map.of("aim", aim)));
                pause();
                alone.time(() -> {
                    kick(number, copy::push);
                    copy.step();
                });
                pause();
                served.time(server::tick);
                pause();
            }
        }
        kicking = false;
        double sendingMillis = (sendingNanos() - sending) / 1e6 / ticks;
        long bytes = (server.bytesSent() - sent) / ticks / clients.size();
        return new Cost(alone.meanMillis(), served.meanMillis(), sendingMillis, bytes, bytesOnceAsleep(room));
    }

    @Override
    public void close() {
        clients.forEach(RoomClient::close);
        server.close();
    }

    private long bytesOnceAsleep(Room room) {
        for (int tick = 0; room.simulation().frame().awakeBodies() > 0; tick++) {
            Table.check(tick < MOST_TICKS_TO_SLEEP, "The room's bodies did not fall asleep.");
            server.tick();
            pause();
        }
        long sent = server.bytesSent();
        for (int tick = 0; tick < SILENT_TICKS; tick++) {
            server.tick();
        }
        List<Double> heights =
                room.entities(KIND).stream().map(box -> box.number("y")).toList();
        for (RoomClient client : clients) {
            for (int wait = 0;
                    !client.entities().stream()
                            .map(box -> box.number("y"))
                            .toList()
                            .equals(heights);
                    wait++) {
                Table.check(wait < MOST_TICKS_TO_SLEEP, "A client did not end with the server's state.");
                pause();
            }
        }
        return server.bytesSent() - sent;
    }

    /** Keeps every heap awake. */
    private void kick(long tick, Consumer<Command> push) {
        for (int box = (int) (tick % KICKED_ONE_IN); box < boxes.size(); box += KICKED_ONE_IN) {
            push.accept(Command.impulse(boxes.get(box), new Vector3d(0, 1, 0)));
        }
    }

    private void pause() {
        LockSupport.parkNanos(Math.round(server.tickSeconds() * 1e9 / 3));
    }

    private static long sendingNanos() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("WebSocketSelector")
                        || thread.getName().startsWith("WebSocketWorker"))
                .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
                .sum();
    }

    private final class Rules implements RoomCode {
        private final Dimension world;

        Rules(Dimension world) {
            this.world = world;
        }

        @Override
        public void join(Room room, Player player) {
            Entity box = Entity.of(player.id())
                    .with(Entity.POSITION, new Vector3d(-2.0 * room.players().size(), 0.5, 0))
                    .with(RigidBody.COMPONENT)
                    .with(Collider.COMPONENT);
            boxes.add(player.id());
            room.add(KIND, Optional.of(player), world == Dimension.TWO_D ? box.with(Space2d.COMPONENT) : box);
        }

        @Override
        public void tick(Room room, double seconds) {
            if (kicking) {
                kick(room.tick(), room::push);
            }
        }
    }
}
