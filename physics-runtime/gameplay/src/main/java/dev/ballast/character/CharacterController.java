package dev.ballast.character;

import dev.ballast.backend.BodyType;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Frame;
import java.util.List;
import java.util.Optional;

/** Walks a kinematic capsule by a player's {@link Controls}. Up is +Y, and in 3D it faces along its own +Z. */
public final class CharacterController {
    private static final String NAME = "character";

    public static final Property<String> PLAYER = Property.of(NAME, "player", ValueType.TEXT, Controls.LOCAL)
            .help("Whose controls move it. \"player\" is the keyboard; a script can give controls to any other name.");
    public static final Property<Double> WALK_SPEED = number("walkSpeed", 4, Unit.METRES_PER_SECOND, 100)
            .help("Its speed over the ground, measured on the level.");
    public static final Property<Double> SPRINT_SPEED =
            number("sprintSpeed", 7, Unit.METRES_PER_SECOND, 100).help("Its speed while the player holds Sprint.");
    public static final Property<Double> ACCELERATION = number("acceleration", 40, Unit.of("m/s²"), 1e4)
            .help("How quickly it starts, stops and turns on the ground.");
    public static final Property<Double> AIR_CONTROL =
            number("airControl", 0.35, Unit.NONE, 1).help("The share of its acceleration that it has in the air.");
    public static final Property<Double> JUMP_HEIGHT =
            number("jumpHeight", 1.2, Unit.METRES, 100).help("How far its feet rise in a jump, whatever the gravity.");
    public static final Property<Double> GRAVITY_SCALE = number("gravityScale", 2, Unit.NONE, 100)
            .help("Multiplies the downward part of gravity. More makes a jump quicker and shorter, but no lower.");
    public static final Property<Double> STEP_HEIGHT =
            number("stepHeight", 0.3, Unit.METRES, 10).help("The highest step that it walks up.");
    public static final Property<Double> SLOPE_LIMIT = number("slopeLimit", 45, Unit.DEGREES, 70)
            .help("The steepest ground that it stands on. It slides down what is steeper.");
    public static final Property<Double> GROUND_SNAP = number("groundSnap", 0.3, Unit.METRES, 10)
            .help("How far it follows ground that falls away, so that it walks down stairs and does not hop.");
    public static final Property<Double> PUSH_FORCE =
            number("pushForce", 600, Unit.of("N"), 1e7).help("The most force with which it pushes dynamic bodies.");
    public static final Property<Double> WEIGHT = number("weight", 70, Unit.KILOGRAMS, 1e6)
            .help("What it weighs on a dynamic body that it stands on, up to four times that body's own mass.");

    public static final ComponentType COMPONENT = ComponentType.of(
                    NAME,
                    "Character",
                    "Walks, sprints and jumps by a player's controls, and slides along what it meets.",
                    PLAYER,
                    WALK_SPEED,
                    SPRINT_SPEED,
                    ACCELERATION,
                    AIR_CONTROL,
                    JUMP_HEIGHT,
                    GRAVITY_SCALE,
                    STEP_HEIGHT,
                    SLOPE_LIMIT,
                    GROUND_SNAP,
                    PUSH_FORCE,
                    WEIGHT)
            .withCheck((entity, assets) -> problemsOf(entity));

    private CharacterController() {}

    /** Returns an entity as a character, with the body and the capsule that it needs. A capsule that it has is kept. */
    public static Entity addTo(Entity entity) {
        Entity shaped = entity.get(Collider.SHAPE) == ShapeKind.CAPSULE
                ? entity
                : entity.with(Collider.SHAPE, ShapeKind.CAPSULE)
                        .with(Collider.RADIUS, 0.35)
                        .with(Collider.HEIGHT, 1.8);
        return shaped.without(Collider.SENSOR)
                .with(RigidBody.TYPE, BodyType.KINEMATIC)
                .with(COMPONENT);
    }

    /** Returns what an entity's character is doing in a frame. */
    public static Optional<CharacterState> stateIn(Frame frame, String entityId) {
        return frame.stateOf(entityId, COMPONENT).map(CharacterState.class::cast);
    }

    private static Property.Builder<Double> number(String key, double usual, Unit unit, double most) {
        return Property.of(NAME, key, ValueType.NUMBER, usual).unit(unit).range(0, most);
    }

    private static List<Problem> problemsOf(Entity entity) {
        return entity.get(RigidBody.TYPE) == BodyType.KINEMATIC
                        && entity.get(Collider.SHAPE) == ShapeKind.CAPSULE
                        && !entity.get(Collider.SENSOR)
                ? List.of()
                : List.of(Problem.error(
                                "A character needs a kinematic rigid body and a solid capsule collider on its own entity.")
                        .withFix(Fix.of("Give it both", entity.id(), CharacterController::addTo)));
    }
}
