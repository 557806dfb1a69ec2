package dev.ballast.contract.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.World;
import dev.ballast.backend.WorldSettings;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One engine's world at 60 Hz under Earth's gravity, and what it has reported. */
final class Rig implements AutoCloseable {
    static final int FLOOR = 0;
    static final double STEP = 1 / 60.0;
    static final Vector3dc STILL = new Vector3d();

    record Touch(Vector3dc point, Vector3dc normal, double impulse) {}

    private final Backend backend;
    private final World world;
    private final Map<Integer, BodyState> states = new HashMap<>();
    private final Set<List<Integer>> touching = new HashSet<>();
    private int reported;

    Rig(Backend backend, int capacity, Map<String, Object> tuning) {
        this.backend = backend;
        world = backend.createWorld(WorldSettings.of(STEP, capacity, tuning));
        world.setGravity(new Vector3d(0, -9.81, 0));
    }

    static Stream<Rig> onEachEngine() {
        return Backends.installed().in(Dimension.THREE_D).stream().map(backend -> new Rig(backend, 1024, Map.of()));
    }

    static TestBody dynamic() {
        return new TestBody(BodyType.DYNAMIC);
    }

    static BodyState moving(Pose pose, Vector3dc linear, Vector3dc angular) {
        return BodyState.of(pose, linear, angular, false);
    }

    static BodyState asleep(Pose pose) {
        return BodyState.of(pose, STILL, STILL, true);
    }

    Backend backend() {
        return backend;
    }

    World world() {
        return world;
    }

    /** Adds a floor whose top is at y = 0. */
    void addFloor() {
        add(FLOOR, new TestBody(BodyType.STATIC).with(FLOOR, TestBody.box(100, 0.5, 100)), Pose.at(0, -0.5, 0));
    }

    /** Adds a unit box whose collider has the body's id. */
    void addCube(int id, BodyState state) {
        add(id, dynamic().with(id, TestBody.CUBE), state);
    }

    void add(int id, TestBody body, Pose pose) {
        add(id, body, BodyState.at(pose));
    }

    void add(int id, TestBody body, BodyState state) {
        world.addBody(id, body, state);
        states.put(id, state);
    }

    void step(int count) {
        for (int i = 0; i < count; i++) {
            world.step();
            reported = 0;
            world.readMotion((id, position, rotation, linear, angular, sleeping) -> {
                states.put(id, BodyState.of(Pose.of(position, rotation), linear, angular, sleeping));
                reported++;
            });
            touching.clear();
            world.readTouching((a, b) -> touching.add(List.of(Math.min(a, b), Math.max(a, b))));
        }
    }

    BodyState state(int id) {
        return states.get(id);
    }

    Vector3dc position(int id) {
        return state(id).position();
    }

    /** Returns how many bodies the last step reported. */
    int reported() {
        return reported;
    }

    /** Returns the pairs of colliders that the last step reported, the lower id first. */
    Set<List<Integer>> touching() {
        return touching;
    }

    Touch contact(int a, int b) {
        List<Touch> found = new ArrayList<>();
        world.readContact(
                a,
                b,
                (point, normal, impulse) -> found.add(new Touch(new Vector3d(point), new Vector3d(normal), impulse)));
        assertThat(found).hasSize(1);
        return found.get(0);
    }

    @Override
    public void close() {
        world.close();
    }

    @Override
    public String toString() {
        return backend.manifest().id();
    }
}
