package dev.ballast.simulation;

import dev.ballast.backend.JointAxis;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.blueprint.Motor;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Data;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Something done to a body in the next step. It names the body's entity, or any entity that is part of the body.
 * Vectors are in world space, in metres, kilograms, seconds and radians, and must be finite.
 */
public final class Command {
    private static final double LARGEST = 1e15;
    private static final double FARTHEST = 1e7;
    private static final String DRIVE = "drive of";

    private final String action;
    private final String entity;
    private final boolean lasting;
    private final boolean first;
    private final @Nullable Pose target;
    private final Consumer<Commands> effect;

    private Command(String action, String entity, boolean lasting, Consumer<Commands> effect) {
        this(action, entity, lasting, false, effect);
    }

    private Command(String action, String entity, boolean lasting, boolean first, Consumer<Commands> effect) {
        this.first = first;
        this.action = action;
        this.entity = entity;
        this.lasting = lasting;
        this.target = null;
        this.effect = effect;
    }

    private Command(String entity, Pose target, double share) {
        this.action = "move of";
        this.entity = entity;
        this.lasting = true;
        this.first = false;
        this.target = target;
        this.effect = commands -> commands.moveTo(entity, target, share);
    }

    /** Pushes a dynamic body's centre of mass. Forces add up; see {@link Simulation#push} for how long one acts. */
    public static Command force(String entity, Vector3dc newtons) {
        Vector3dc force = checked(newtons, LARGEST);
        return new Command(
                "force on", entity, true, commands -> commands.addForce(entity, force, null, new Vector3d()));
    }

    /** Pushes as {@link #force} does, at a point in world space, so that it also turns the body. */
    public static Command forceAt(String entity, Vector3dc newtons, Vector3dc point) {
        Vector3dc force = checked(newtons, LARGEST);
        Vector3dc at = checked(point, FARTHEST);
        return new Command("force on", entity, true, commands -> commands.addForce(entity, force, at, new Vector3d()));
    }

    /** Turns a dynamic body. Torques add up and last as forces do. */
    public static Command torque(String entity, Vector3dc newtonMetres) {
        Vector3dc torque = checked(newtonMetres, LARGEST);
        return new Command(
                "torque on", entity, true, commands -> commands.addForce(entity, new Vector3d(), null, torque));
    }

    /** Changes a dynamic body's momentum at once. */
    public static Command impulse(String entity, Vector3dc newtonSeconds) {
        Vector3dc impulse = checked(newtonSeconds, LARGEST);
        return new Command(
                "impulse on", entity, false, commands -> commands.kick(entity, impulse, null, new Vector3d()));
    }

    /** Gives an {@link #impulse} at a point in world space, so that it also changes the spin. */
    public static Command impulseAt(String entity, Vector3dc newtonSeconds, Vector3dc point) {
        Vector3dc impulse = checked(newtonSeconds, LARGEST);
        Vector3dc at = checked(point, FARTHEST);
        return new Command("impulse on", entity, false, commands -> commands.kick(entity, impulse, at, new Vector3d()));
    }

    /** Changes a dynamic body's angular momentum at once. */
    public static Command angularImpulse(String entity, Vector3dc newtonMetreSeconds) {
        Vector3dc impulse = checked(newtonMetreSeconds, LARGEST);
        return new Command(
                "angular impulse on", entity, false, commands -> commands.kick(entity, new Vector3d(), null, impulse));
    }

    /** Sets the velocity of a dynamic or kinematic body's centre of mass. A kinematic body keeps it. */
    public static Command setLinearVelocity(String entity, Vector3dc metresPerSecond) {
        Vector3dc velocity = checked(metresPerSecond, LARGEST);
        return new Command(
                "velocity of",
                entity,
                false,
                commands ->
                        commands.changeVelocity(entity, body -> body.setVelocity(velocity, body.angularVelocity())));
    }

    /** Sets the spin of a dynamic or kinematic body. A kinematic body keeps it. */
    public static Command setAngularVelocity(String entity, Vector3dc radiansPerSecond) {
        Vector3dc velocity = checked(radiansPerSecond, LARGEST);
        return new Command(
                "spin of",
                entity,
                false,
                commands -> commands.changeVelocity(entity, body -> body.setVelocity(body.linearVelocity(), velocity)));
    }

    /** Puts any body's origin at a pose, meeting nothing on the way. It keeps its velocity. */
    public static Command teleport(String entity, Pose pose) {
        Pose target = checked(pose);
        return new Command("teleport of", entity, false, commands -> commands.teleport(entity, target));
    }

    /**
     * Moves a kinematic or {@linkplain #hold held} body's origin to a pose, pushing and carrying others; then its own velocity returns. From a behaviour
     * or a listener it takes one step. From outside it takes the time of the next advance, so that a move in every frame
     * is even at any frame rate; where that time ends between two steps, the body arrives with the later one.
     */
    public static Command moveTo(String entity, Pose pose) {
        return new Command(entity, checked(pose), 1);
    }

    /**
     * Makes a dynamic body kinematic for as long as a force would act. It stands still unless {@link #moveTo} moves it, and nothing
     * pushes it. In the first step with no hold it is dynamic again, with the velocity of its last move. A joint that it was held
     * out of line with then closes gently.
     */
    public static Command hold(String entity) {
        return new Command("hold of", entity, true, true, commands -> commands.hold(entity));
    }

    /** Lets two bodies pass through each other for as long as a force would act, and after that until they have parted. Sensors still sense. */
    public static Command passThrough(String entity, String other) {
        return new Command("passing of", entity, true, true, commands -> commands.passThrough(entity, other));
    }

    /**
     * Gives one axis of an entity's joint a motor in place of its own, for as long as a force would act. Positions count in the frames of
     * the joint's {@link JointPlan}, and turning speeds about the axes of the second. A motor that stays the same lets the bodies sleep.
     */
    public static Command drive(String entity, JointAxis axis, Motor motor) {
        return new Command(DRIVE, entity, true, commands -> commands.drive(entity, axis, motor));
    }

    /** Takes an entity's body, collider or joint, and all below it, out of the world. They keep their data and their state. */
    public static Command strip(String entity) {
        return new Command("strip of", entity, false, commands -> commands.setStripped(entity, true));
    }

    /** Brings back what {@link #strip} took out. */
    public static Command restore(String entity) {
        return new Command("restore of", entity, false, commands -> commands.setStripped(entity, false));
    }

    /** Tells whether it acts over time, as a force does, rather than once. */
    boolean isLasting() {
        return lasting;
    }

    /** Tells whether it is one of those that a step weighs all at once, as each ends when it is not repeated. */
    boolean isStanding() {
        return first || action.equals(DRIVE);
    }

    /** Tells whether it decides what the step's other commands act on. */
    boolean comesFirst() {
        return first;
    }

    String entity() {
        return entity;
    }

    boolean isMove() {
        return target != null;
    }

    /** Returns a move that goes a share of this one's way. */
    Command partOfTheWay(double share) {
        return new Command(entity, Objects.requireNonNull(target), share);
    }

    void applyTo(Commands commands) {
        effect.accept(commands);
    }

    static Vector3dc checked(Vector3dc vector, double largest) {
        if (!(vector.length() <= largest)) {
            throw new IllegalArgumentException(
                    "The vector " + Data.describe(List.of(vector.x(), vector.y(), vector.z()))
                            + " must be finite, and no longer than " + Data.format(largest) + ".");
        }
        return new Vector3d(vector);
    }

    static Pose checked(Pose pose) {
        Quaterniond rotation = pose.rotation().normalize(new Quaterniond());
        if (!rotation.isFinite()) {
            throw new IllegalArgumentException("The pose's rotation must be a finite quaternion that is not zero.");
        }
        return Pose.of(checked(pose.position(), FARTHEST), rotation);
    }

    @Override
    public String toString() {
        return action + " " + entity;
    }
}
