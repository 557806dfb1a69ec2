package dev.ballast.room;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.SimulationException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Takes a room through the steps of a tick that follow its intents. */
final class Ticker {
    private static final Logger LOG = Logger.getLogger(RoomServer.class.getName());

    final Room room;
    private final RoomCode code;
    private final Set<String> failedHooks = new HashSet<>();

    private Frame synced;

    Ticker(Room room) {
        this.room = room;
        code = room.definition.code.get();
        synced = room.simulation.frame();
    }

    /** Starts a new room. A setup that throws is a wrong definition, and ends the start. */
    static Ticker open(RoomDefinition definition, Blueprint scene) {
        Simulation simulation = Simulation.start(scene);
        try {
            Ticker ticker = new Ticker(new Room(definition, simulation));
            ticker.adoptScenery();
            ticker.code.setup(ticker.room);
            ticker.reconcile();
            ticker.forgetChanges();
            return ticker;
        } catch (RuntimeException e) {
            simulation.close();
            throw e;
        }
    }

    void join(Player player) {
        room.players.put(player.id, player);
        call("join", () -> code.join(room, player));
    }

    void leave(Player player) {
        call("leave", () -> code.leave(room, player));
        room.players.remove(player.id);
    }

    /** Runs timers, the room's code, the reconcile, the step and the sync. */
    void advance() {
        for (Map.Entry<String, Long> timer : Map.copyOf(room.timers).entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .toList()) {
            if (timer.getValue() <= room.tick && room.timers.remove(timer.getKey(), timer.getValue())) {
                call("timer", () -> code.timer(room, timer.getKey()));
            }
        }
        call("tick", () -> code.tick(room, room.simulation.stepSeconds()));
        reconcile();
        room.commands.forEach(room.simulation::push);
        room.commands.clear();
        room.simulation.step();
        Frame now = room.simulation.frame();
        if (now.blueprint() != synced.blueprint()) {
            adoptScenery();
        }
        now.forEachChangedSince(synced, this::sync);
        synced = now;
    }

    void forgetChanges() {
        room.added.clear();
        room.removed.clear();
        room.entities.values().forEach(entity -> entity.changed = 0);
    }

    /** Makes the state follow the scene, which scripts may edit: a body that has come gets an entity, and one that has gone loses it. */
    void adoptScenery() {
        Blueprint blueprint = room.simulation.blueprint();
        List.copyOf(room.entities.keySet()).stream()
                .filter(id -> !blueprint.scene().contains(id))
                .forEach(room::drop);
        room.definition.scenery.ifPresent(kind -> blueprint.bodies().stream()
                .filter(body -> body.type() != BodyType.STATIC && !room.entities.containsKey(body.id()))
                .forEach(body -> {
                    boolean isNew = !synced.blueprint().scene().contains(body.id())
                            && blueprint.authored().contains(body.id());
                    room.enter(
                            body.id(),
                            kind,
                            Optional.empty(),
                            Optional.of(body.id()).filter(id -> isNew).map(id -> partsOf(blueprint, id)));
                    room.simulation.body(body.id()).ifPresent(state -> sync(body.id(), state));
                }));
    }

    /** Returns an entity and all below it as a scene of their own, in the same place and the same world. */
    private static Scene partsOf(Blueprint blueprint, String id) {
        Scene scene = blueprint.authored();
        Pose pose = blueprint.worldPose(id);
        Entity root = scene.entity(id).with(Entity.POSITION, pose.position()).with(Entity.ROTATION, pose.rotation());
        Scene parts = Scene.of(blueprint.dimensionOf(id) == Dimension.TWO_D ? root.with(Space2d.COMPONENT) : root);
        for (Entity part : scene.subtree(id).stream().skip(1).toList()) {
            parts = parts.add(part, scene.parent(part.id()).orElseThrow());
        }
        return parts;
    }

    /** Gives bodies to the entities that were added, and takes them from those that were removed. */
    private void reconcile() {
        if (room.added.isEmpty() && room.removed.isEmpty()) {
            return;
        }
        Scene before = room.simulation.blueprint().authored();
        Scene without = before;
        for (RoomEntity gone : room.removed) {
            without = without.contains(gone.id) ? without.remove(gone.id) : without;
        }
        // In two edits, so that an id that is used again is a new body, and not the old one edited.
        room.simulation.submit(Input.edit(before.changesTo(without)));
        room.simulation.submit(Input.edit(room.added.stream()
                .flatMap(entity -> entity.body.stream())
                .flatMap(parts -> appending(parts).stream())
                .toList()));
    }

    /** Returns the changes that put some parts at the end of any scene. */
    static List<SceneChange> appending(Scene parts) {
        return parts.entities().stream()
                .<SceneChange>map(part ->
                        new SceneChange.Add(part, parts.parent(part.id()).orElse(null), ""))
                .toList();
    }

    private void sync(String id, BodyState state) {
        RoomEntity entity = room.entities.get(id);
        if (entity != null) {
            entity.follow(state);
        }
    }

    private void call(String hook, Runnable code) {
        try {
            code.run();
        } catch (SimulationException engineFailed) {
            throw engineFailed;
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            if (failedHooks.add(hook)) {
                LOG.log(Level.SEVERE, "The room's " + hook + " hook failed, and is logged only this once.", e);
            }
        }
    }
}
