package dev.ballast.script;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Contact;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Queries;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.Slide;
import dev.ballast.simulation.SlideRules;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * What a project's scripts extend. Each entity that has the script's component gets an instance, which is called on the simulation's thread.
 * Keep its state in {@link Declared} fields. The methods that reach the simulation cannot be used before {@link #onStart}.
 *
 * <p>The collision and trigger methods are for the entity's own collider, and for all those of its body. They are given the other collider's entity.
 */
public abstract class Script {
    private static final Logger LOG = Logger.getLogger(Script.class.getName());

    private String id = "";
    private @Nullable Simulation simulation;
    private Consumer<String> remover = entityId -> {};

    /** Runs before its first step. If the script has fields that are not declared, it runs again whenever those were lost, as in a reload; the declared ones then keep their values. */
    protected void onStart() {}

    /** Runs in each step, before the solve. Push commands here. */
    protected void onPhysicsUpdate(double seconds) {}

    /** Runs in each frame, after any steps. What it does to the simulation depends on the frame rate. */
    protected void onUpdate(double seconds) {}

    /** The contact's normal points at this entity. */
    protected void onCollisionEnter(String other, Contact contact) {}

    /** Runs in each later step of a collision. */
    protected void onCollisionStay(String other, Contact contact) {}

    protected void onCollisionExit(String other) {}

    /** Runs both for a sensor and for what enters it. */
    protected void onTriggerEnter(String other) {}

    protected void onTriggerStay(String other) {}

    protected void onTriggerExit(String other) {}

    protected final Simulation simulation() {
        if (simulation == null) {
            throw new IllegalStateException("A script has no simulation while it is being made. Do this in onStart.");
        }
        return simulation;
    }

    /** Returns the id of its entity. */
    protected final String id() {
        return entity().id();
    }

    /** Returns its entity, with the components that it has now. */
    protected final Entity entity() {
        return entity(id);
    }

    protected final Entity entity(String entityId) {
        return simulation().blueprint().scene().entity(entityId);
    }

    /** Tells whether an entity is in the scene. The one that an exit names may have been removed. */
    protected final boolean exists(String entityId) {
        return simulation().blueprint().scene().contains(entityId);
    }

    /** Removes an entity and all below it in the next step, so that other scripts can still read it in this one. */
    protected final void remove(String entityId) {
        remover.accept(entity(entityId).id());
    }

    /** Returns where its entity is now, in world space. */
    protected final Pose pose() {
        return pose(id);
    }

    protected final Pose pose(String entityId) {
        Pose placed = simulation().blueprint().worldPose(entityId);
        return simulation()
                .blueprint()
                .bodyOf(entityId)
                .map(body -> body(body.id()).pose().mul(body.pose().inverse().mul(placed)))
                .orElse(placed);
    }

    /** Returns the pose, the velocities and the sleep of the body that its entity is part of. */
    protected final BodyState body() {
        return body(id);
    }

    protected final BodyState body(String entityId) {
        return simulation().body(planOf(entityId).id()).orElseThrow();
    }

    /** Returns what the keyboard's player asks for in this step. */
    protected final Controls controls() {
        return simulation().controls(Controls.LOCAL);
    }

    /** Gives another player, such as that of a character, controls from the next step on. */
    protected final void control(String player, Controls controls) {
        simulation().submit(Input.controls(player, controls));
    }

    /** Queues a command, as {@link Simulation#push} does. */
    protected final void push(Command command) {
        simulation().push(command);
    }

    /** Returns the rays, sweeps and overlaps of its entity's world. */
    protected final Queries queries() {
        return simulation().queries(simulation().blueprint().dimensionOf(id));
    }

    /** Moves a kinematic body whose entity has a capsule some way in this step, sliding along what it meets. Call it once in a step. */
    protected final Slide moveAndSlide(String entityId, Vector3dc way, SlideRules rules) {
        BodyPlan body = planOf(entityId);
        ColliderPlan capsule = body.collider(entityId)
                .filter(collider -> body.type() == BodyType.KINEMATIC && collider.shape() instanceof Shape.Capsule)
                .orElseThrow(() -> new IllegalArgumentException(
                        "\"" + entityId + "\" needs a kinematic body and a capsule collider to move and slide."));
        Pose now = body(entityId).pose();
        Pose from = now.mul(capsule.pose());
        Slide slide = simulation()
                .queries(body.dimension())
                .moveAndSlide(capsule.shape(), from, way, rules, QueryFilter.SOLIDS.metBy(body, capsule));
        push(Command.moveTo(
                entityId,
                Pose.of(slide.position().sub(from.position(), new Vector3d()).add(now.position()), now.rotation())));
        return slide;
    }

    /** Writes a line to the editor's console, or over the player's picture. */
    protected final void log(Object text) {
        LOG.info(String.valueOf(text));
    }

    final void attach(Simulation running, String entityId, Consumer<String> removal) {
        remover = removal;
        simulation = running;
        id = entityId;
    }

    private BodyPlan planOf(String entityId) {
        return simulation()
                .blueprint()
                .bodyOf(entity(entityId).id())
                .orElseThrow(() -> new IllegalArgumentException("\"" + entityId + "\" has no body and no collider."));
    }
}
