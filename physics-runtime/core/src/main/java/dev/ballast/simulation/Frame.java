package dev.ballast.simulation;

import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.BodyState;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointState;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.ComponentType;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A simulation at one moment. It is immutable, safe on any thread, and shares what did not move with the frame before. */
public final class Frame {
    final EntityBehaviours.States behaviours;
    private final long step;
    private final double time;
    private final Blueprint blueprint;
    private final Map<Dimension, BackendManifest> backends = new EnumMap<>(Dimension.class);
    private final Map<String, Integer> slots;
    private final StateTable states;
    private final int awakeBodies;
    private final int contactCount;
    private final Set<String> broken;
    private final Set<String> stripped;

    Frame(
            long step,
            double time,
            Blueprint blueprint,
            Population population,
            Realms realms,
            EntityBehaviours.States behaviours) {
        this.behaviours = behaviours;
        this.step = step;
        this.time = time;
        this.blueprint = blueprint;
        this.slots = population.frames.slots();
        this.states = population.frames.states();
        this.awakeBodies = population.awakeBodies();
        this.contactCount = population.contacts.solidPairs();
        this.broken = population.broken;
        this.stripped = population.stripped;
        for (Dimension dimension : Dimension.values()) {
            realms.of(dimension).backend().ifPresent(backend -> backends.put(dimension, backend.manifest()));
        }
    }

    /** Returns how many steps have run. */
    public long step() {
        return step;
    }

    /** Returns the simulated time, in seconds. */
    public double time() {
        return time;
    }

    /** Returns what was running, live edits included. */
    public Blueprint blueprint() {
        return blueprint;
    }

    /** Returns the backend that runs a world, or that would if it had a body; nothing where there is none. */
    public Optional<BackendManifest> backend(Dimension dimension) {
        return Optional.ofNullable(backends.get(dimension));
    }

    /** Returns the number of dynamic bodies that are awake. */
    public int awakeBodies() {
        return awakeBodies;
    }

    /** Returns the number of pairs of solid colliders that touch, asleep or awake. */
    public int contactCount() {
        return contactCount;
    }

    /** Returns the state of the body whose own entity this is. */
    public Optional<BodyState> body(String id) {
        return Optional.ofNullable(slots.get(id)).map(states::at);
    }

    /** Returns where a body is; for one that this frame does not have yet, where it is authored. */
    public Pose poseOf(BodyPlan body) {
        return body(body.id()).map(BodyState::pose).orElse(body.pose());
    }

    /** Returns where any entity of the scene is. One on or below a body moves with it. */
    public Pose worldPose(String entityId) {
        BodyPlan body = blueprint.bodyOf(entityId).orElse(null);
        if (body != null && body.id().equals(entityId)) {
            return poseOf(body);
        }
        Pose authored = blueprint.worldPose(entityId);
        return body == null ? authored : poseOf(body).mul(body.pose().inverse().mul(authored));
    }

    /** Returns the state of an entity's joint. */
    public Optional<JointState> joint(String id) {
        return blueprint
                .joint(id)
                .map(joint -> joint.measure(
                        joint.body1().flatMap(this::body).map(BodyState::pose).orElse(Pose.IDENTITY),
                        body(joint.body2()).orElseThrow().pose()))
                .map(state -> broken.contains(id) ? state.asBroken() : state);
    }

    /** Returns the {@linkplain Behaviour#saveState state} of the behaviour that a {@link BehaviourProvider} gave an entity for a component. */
    public Optional<Object> stateOf(String entityId, ComponentType component) {
        return behaviours.of(new EntityBehaviours.Key(entityId, component.name()));
    }

    /** Returns the memory of the {@link BulkyState}s that it does not share with another frame, in bytes. */
    public long bulkBeyond(Frame other) {
        long bytes = 0;
        for (Map.Entry<EntityBehaviours.Key, Integer> place :
                behaviours.places().entrySet()) {
            Optional<Object> state = behaviours.values().get(place.getValue());
            if (state.orElse(null) instanceof BulkyState bulky && !state.equals(other.behaviours.of(place.getKey()))) {
                bytes += bulky.bytes();
            }
        }
        return bytes;
    }

    /** Tells whether a command has taken an entity out of the world. */
    public boolean isStripped(String entityId) {
        return stripped.contains(entityId);
    }

    /** Returns the entities that commands have taken out of the world, in no order. */
    public Set<String> stripped() {
        return stripped;
    }

    /** Visits each body that is new since another frame or whose state may differ, or every body where that is null. */
    public void forEachChangedSince(@Nullable Frame other, BiConsumer<String, BodyState> action) {
        states.forEachDifferingFrom(
                other == null ? StateTable.EMPTY : other.states, row -> action.accept(row.id(), row.state()));
    }

    /** Visits the id of each body that another frame has and this one has not. A stripped body is in both. */
    public void forEachRemovedSince(Frame other, Consumer<String> action) {
        if (other.slots != slots) {
            other.states.forEachDifferingFrom(states, row -> {
                if (!slots.containsKey(row.id())) {
                    action.accept(row.id());
                }
            });
        }
    }
}
