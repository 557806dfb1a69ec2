package dev.ballast.debug;

import dev.ballast.backend.BodyState;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.blueprint.JointState;
import dev.ballast.geometry.Pose;
import dev.ballast.simulation.Contact;
import dev.ballast.simulation.Frame;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What debug layers draw: a scene as authored, or one moment of its simulation. It is immutable. */
public final class DebugScene {
    private final Blueprint blueprint;
    private final Optional<Frame> frame;
    private final List<Contact> contacts;

    private final Map<String, Pose> posed;

    private DebugScene(Blueprint blueprint, Optional<Frame> frame, List<Contact> contacts, Map<String, Pose> posed) {
        this.posed = posed;
        this.blueprint = blueprint;
        this.frame = frame;
        this.contacts = contacts;
    }

    /** Returns a scene as authored. */
    public static DebugScene of(Blueprint blueprint) {
        return of(blueprint, Map.of());
    }

    /** Returns a scene as authored, but with some bodies, by their ids, in other poses. */
    public static DebugScene of(Blueprint blueprint, Map<String, Pose> bodies) {
        return new DebugScene(blueprint, Optional.empty(), List.of(), Map.copyOf(bodies));
    }

    /** Returns a moment of a simulation. The contacts may be empty unless a layer {@linkplain DebugLayer#needsContacts needs them}. */
    public static DebugScene of(Frame frame, List<Contact> contacts) {
        return new DebugScene(frame.blueprint(), Optional.of(frame), List.copyOf(contacts), Map.of());
    }

    public Blueprint blueprint() {
        return blueprint;
    }

    /** Returns the simulation's frame, unless the scene is as authored. */
    public Optional<Frame> frame() {
        return frame;
    }

    public List<Contact> contacts() {
        return contacts;
    }

    /** Returns a body's simulated state, where it has one. */
    public Optional<BodyState> stateOf(BodyPlan body) {
        return frame.flatMap(moment -> moment.body(body.id()));
    }

    /** Returns where a body is now, in world space. */
    public Pose poseOf(BodyPlan body) {
        return frame.isPresent() ? frame.get().poseOf(body) : posed.getOrDefault(body.id(), body.pose());
    }

    /** Returns where an entity is now. */
    public Pose worldPose(String entity) {
        if (frame.isPresent()) {
            return frame.get().worldPose(entity);
        }
        Pose authored = blueprint.worldPose(entity);
        return blueprint
                .bodyOf(entity)
                .filter(body -> posed.containsKey(body.id()))
                .map(body -> poseOf(body).mul(body.pose().inverse().mul(authored)))
                .orElse(authored);
    }

    /** Tells whether a command has taken an entity out of the world. */
    public boolean isStripped(String entity) {
        return frame.isPresent() && frame.get().isStripped(entity);
    }

    public boolean isBroken(String joint) {
        return frame.flatMap(moment -> moment.joint(joint))
                .filter(JointState::isBroken)
                .isPresent();
    }

    /** Returns the pose of a joint's first body, or that of the fixed world. */
    public Pose poseOfBody1(JointPlan joint) {
        return joint.body1().flatMap(blueprint::body).map(this::poseOf).orElse(Pose.IDENTITY);
    }

    /** Returns the pose of a joint's second body. */
    public Pose poseOfBody2(JointPlan joint) {
        return blueprint.body(joint.body2()).map(this::poseOf).orElse(Pose.IDENTITY);
    }
}
