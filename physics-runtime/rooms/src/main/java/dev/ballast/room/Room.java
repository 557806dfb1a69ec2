package dev.ballast.room;

import dev.ballast.backend.BodyState;
import dev.ballast.component.RigidBody;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Simulation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A room's state and its world, as its {@link RoomCode} has them. It belongs to the thread that ticks. */
public final class Room {
    final RoomDefinition definition;
    final Simulation simulation;
    final Map<String, RoomEntity> entities = new LinkedHashMap<>();
    final Map<String, Player> players = new LinkedHashMap<>();
    /** The tick at which each is due. */
    final NavigableMap<String, Long> timers = new TreeMap<>();
    /** What has come and gone since the last batch. */
    final Set<RoomEntity> added = new LinkedHashSet<>();

    final List<RoomEntity> removed = new ArrayList<>();
    final List<Command> commands = new ArrayList<>();
    long tick;
    int playersEver;
    private int handles;

    Room(RoomDefinition definition, Simulation simulation) {
        this.definition = definition;
        this.simulation = simulation;
    }

    /** Adds an entity that is one body, as {@link #add(String, Optional, Scene)} does. */
    public RoomEntity add(String kind, Optional<Player> owner, Entity body) {
        return add(kind, owner, Scene.of(body));
    }

    /**
     * Adds an entity to the state. It gets its body at the next reconcile, with the pose and the velocities that it has here, and can be
     * {@linkplain #push pushed} at once. For the 2D world, give it {@code space2d}.
     *
     * @param parts one entity, whose id it takes, with any below it
     * @throws IllegalArgumentException if the kind is unknown, an id is taken, or the kind has body fields and the entity no rigid body
     */
    public RoomEntity add(String kind, Optional<Player> owner, Scene parts) {
        Kind found = definition
                .schema
                .find(kind)
                .orElseThrow(() -> new IllegalArgumentException("The room has no kind \"" + kind + "\"."));
        if (parts.children(null).size() != 1) {
            throw new IllegalArgumentException("An entity's parts must all lie below one.");
        }
        Entity root = parts.entities().get(0);
        if (found.hasBody() && !root.has(RigidBody.COMPONENT)) {
            throw new IllegalArgumentException(
                    "\"" + root.id() + "\" needs a rigid body, as the kind \"" + kind + "\" has body fields.");
        }
        parts.entities().stream()
                .map(Entity::id)
                .filter(this::isTaken)
                .findFirst()
                .ifPresent(id -> {
                    throw new IllegalArgumentException("The id \"" + id + "\" is taken.");
                });
        RoomEntity entity = enter(root.id(), found, owner.map(Player::id), Optional.of(parts));
        entity.follow(BodyState.of(
                parts.worldPose(root.id()),
                root.get(RigidBody.LINEAR_VELOCITY),
                root.get(RigidBody.ANGULAR_VELOCITY),
                false));
        return entity;
    }

    /** Removes an entity, if it is there. It loses its body at the next reconcile. */
    public void remove(String id) {
        if (id.contains("/") && entities.containsKey(id)) {
            throw new IllegalArgumentException("\"" + id + "\" is generated, and goes only with its owner.");
        }
        drop(id);
    }

    public Optional<RoomEntity> find(String id) {
        return Optional.ofNullable(entities.get(id));
    }

    /** Returns the entities of a kind, in the order in which they were added. */
    public List<RoomEntity> entities(String kind) {
        return entities.values().stream()
                .filter(entity -> entity.kind.name.equals(kind))
                .toList();
    }

    /** Returns the players in the order in which they joined, those that are away too. */
    public List<Player> players() {
        return List.copyOf(players.values());
    }

    /** Queues a command for this tick's step. */
    public void push(Command command) {
        commands.add(command);
    }

    /** Has {@link RoomCode#timer} run after some time, in place of any timer of that name. Time stands still while the room sleeps. */
    public void schedule(String name, double seconds) {
        timers.put(name, tick + Math.max(1, Math.round(Math.min(seconds, 1e12) / simulation.stepSeconds())));
    }

    /** Returns the number of the tick that is running, or that ran last. */
    public long tick() {
        return tick;
    }

    /** Returns the world, for queries, contacts and controls. It lags behind the state until the next reconcile. */
    public Simulation simulation() {
        return simulation;
    }

    RoomEntity enter(String id, Kind kind, Optional<String> owner, Optional<Scene> body) {
        RoomEntity entity = new RoomEntity(++handles, id, kind, owner, body);
        entities.put(id, entity);
        added.add(entity);
        return entity;
    }

    /** A player's id is often given to its entity, so it must not be one of the scene's. */
    String newPlayerId() {
        String id = "player-" + ++playersEver;
        return isTaken(id) ? newPlayerId() : id;
    }

    void drop(String id) {
        RoomEntity entity = entities.remove(id);
        if (entity != null && !added.remove(entity)) {
            removed.add(entity);
        }
    }

    private boolean isTaken(String id) {
        Scene scene = simulation.blueprint().scene();
        return entities.containsKey(id)
                || added.stream().flatMap(entity -> entity.body.stream()).anyMatch(parts -> parts.contains(id))
                || (scene.contains(id)
                        && removed.stream().noneMatch(entity -> scene.path(id).contains(entity.id)));
    }
}
