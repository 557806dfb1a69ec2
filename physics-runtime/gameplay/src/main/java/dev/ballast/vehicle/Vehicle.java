package dev.ballast.vehicle;

import dev.ballast.backend.BodyType;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Dimension;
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
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Carries a dynamic body on four sprung wheels, each a ray, and drives it by a player's {@link Controls}. It faces along its own +Z. */
public final class Vehicle {
    private static final String NAME = "vehicle";

    /** The wheels that the engine turns. */
    public enum Driven {
        ALL,
        FRONT,
        REAR
    }

    public static final Property<String> PLAYER = Property.of(NAME, "player", ValueType.TEXT, Controls.LOCAL)
            .help(
                    "Whose controls drive it. \"player\" is the keyboard; a script may give any other name its controls.");

    public static final Property<Double> WHEELBASE = number("wheelbase", 2.6, Unit.METRES, 0.01, 100)
            .help("From the rear wheels to the front ones, along its own Z.");

    public static final Property<Double> TRACK =
            number("track", 1.7, Unit.METRES, 0.01, 100).help("From the left wheels to the right ones.");

    public static final Property<Vector3dc> OFFSET = Property.of(NAME, "offset", ValueType.VECTOR, new Vector3d())
            .unit(Unit.METRES)
            .range(-100, 100)
            .help("The middle of the four points that the wheels hang from.");

    public static final Property<Double> WHEEL_RADIUS =
            number("wheelRadius", 0.35, Unit.METRES, 0.001, 50).help("From a wheel's hub to the ground.");

    public static final Property<Double> TRAVEL =
            number("travel", 0.35, Unit.METRES, 0.001, 50).help("How far a wheel hangs down with no load.");

    public static final Property<Double> FREQUENCY = number("frequency", 1.5, Unit.of("Hz"), 0.1, 20)
            .help(
                    "How stiff the springs are, whatever the mass. It sags by g/(2πf)²: 25 cm at 1, 11 cm at 1.5 and 6 cm at 2.");

    public static final Property<Double> DAMPING = number("damping", 0.5, Unit.NONE, 0, 5)
            .help("How soon it stops bouncing. At 1 it settles without a bounce.");

    public static final Property<Driven> DRIVEN = Property.of(
                    NAME, "driven", ValueType.choice(Driven.class), Driven.ALL)
            .help("The wheels that the engine turns.");

    public static final Property<Double> ACCELERATION = number("acceleration", 5, Unit.of("m/s²"), 0, 1000)
            .help("How hard the engine pulls, as far as the tyres grip.");

    public static final Property<Double> TOP_SPEED = number("topSpeed", 20, Unit.METRES_PER_SECOND, 0, 300)
            .help("The speed at which the engine stops pulling. In reverse it is a third of this.");

    public static final Property<Double> BRAKING =
            number("braking", 9, Unit.of("m/s²"), 0, 1000).help("How hard the brakes hold, as far as the tyres grip.");

    public static final Property<Double> STEER_ANGLE = number("steerAngle", 32, Unit.DEGREES, 0, 60)
            .help("How far the front wheels turn. At speed they turn only about as far as the tyres can bear.");

    public static final Property<Double> GRIP = number("grip", 2.5, Unit.NONE, 0, 100)
            .help("The tyres' friction, which combines with the ground's as a collider's does.");

    public static final Property<Double> LEAN = number("lean", 0.4, Unit.NONE, 0, 1)
            .help("How much turning, speeding up and braking tip it. At 1 they do so in full, and it may roll over.");

    public static final ComponentType COMPONENT = ComponentType.of(
                    NAME,
                    "Vehicle",
                    "Carries a dynamic body on four sprung wheels, and drives it by a player's controls.",
                    PLAYER,
                    WHEELBASE,
                    TRACK,
                    OFFSET,
                    WHEEL_RADIUS,
                    TRAVEL,
                    FREQUENCY,
                    DAMPING,
                    DRIVEN,
                    ACCELERATION,
                    TOP_SPEED,
                    BRAKING,
                    STEER_ANGLE,
                    GRIP,
                    LEAN)
            .onlyIn(Dimension.THREE_D)
            .withCheck((entity, assets) -> problemsOf(entity));

    private Vehicle() {}

    /** Returns what an entity's vehicle is doing in a frame, from the first step on. */
    public static Optional<VehicleState> stateIn(Frame frame, String entityId) {
        return frame.stateOf(entityId, COMPONENT).map(VehicleState.class::cast);
    }

    private static Property.Builder<Double> number(String key, double usual, Unit unit, double least, double most) {
        return Property.of(NAME, key, ValueType.NUMBER, usual).unit(unit).range(least, most);
    }

    private static List<Problem> problemsOf(Entity entity) {
        return entity.has(RigidBody.COMPONENT) && entity.get(RigidBody.TYPE) == BodyType.DYNAMIC
                ? List.of()
                : List.of(Problem.error("A vehicle needs a dynamic rigid body on its own entity.")
                        .withFix(Fix.of(
                                "Make it dynamic", entity.id(), old -> old.with(RigidBody.TYPE, BodyType.DYNAMIC))));
    }
}
