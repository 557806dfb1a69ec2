package dev.ballast.particle;

import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import dev.ballast.simulation.Frame;
import java.util.List;
import java.util.Optional;

/** Sends particles out along its entity's own +Y. They are points that solid colliders stop, and they push nothing. */
public final class Emitter {
    private static final String NAME = "emitter";
    private static final int MOST = 20_000;

    /** What a particle does when it meets a collider. */
    public enum OnHit {
        BOUNCE,
        STICK,
        DIE
    }

    public static final Property<Double> RATE =
            number("rate", 200, Unit.of("1/s"), 1e6).help("How many particles it sends out each second.");

    public static final Property<Integer> BURST = Property.of(NAME, "burst", ValueType.INTEGER, 0)
            .range(0, MOST)
            .help("How many more it sends out at once when it starts.");

    public static final Property<Integer> LIMIT = Property.of(NAME, "limit", ValueType.INTEGER, 5000)
            .range(0, MOST)
            .help("The most that may be alive. While there are so many, it sends out none.");

    public static final Property<Double> LIFETIME =
            number("lifetime", 2, Unit.of("s"), 3600).help("How long a particle lives.");

    public static final Property<Interval> SPEED = Property.of(NAME, "speed", ValueType.INTERVAL, new Interval(4, 7))
            .unit(Unit.METRES_PER_SECOND)
            .range(0, 10_000)
            .help("The least and the greatest speed that a particle starts with. The emitter's own velocity is added.");

    public static final Property<Double> SPREAD = number("spread", 15, Unit.DEGREES, 180)
            .help("The half-angle of the cone about its own +Y that they leave in. At 180 they go every way.");

    public static final Property<Double> GRAVITY_SCALE = Property.of(NAME, "gravityScale", ValueType.NUMBER, 1.0)
            .range(-100, 100)
            .help("Multiplies gravity. Below 0 they rise, as smoke does.");

    public static final Property<Double> DRAG =
            number("drag", 0, Unit.of("1/s"), 1000).help("How quickly the air slows them.");

    public static final Property<OnHit> ON_HIT = Property.of(NAME, "onHit", ValueType.choice(OnHit.class), OnHit.BOUNCE)
            .help("What a particle does at a solid collider. One that sticks moves with it. Sensors never stop one.");

    public static final Property<Double> RESTITUTION = number("restitution", 0.4, Unit.NONE, 1)
            .when(emitter -> emitter.get(ON_HIT) == OnHit.BOUNCE)
            .help("The share of its speed toward a surface that a particle keeps.");

    public static final Property<Double> FRICTION = number("friction", 0.2, Unit.NONE, 100)
            .when(emitter -> emitter.get(ON_HIT) == OnHit.BOUNCE)
            .help("How much a bounce slows a particle along the surface.");

    public static final Property<List<String>> COLLIDES_WITH = Property.of(
                    NAME, "collidesWith", ValueType.listOf(ValueType.LAYER), List.of("0"))
            .whenLeftOut("Every layer")
            .help("The layers whose colliders stop them. The emitter's own body never does.");

    public static final Property<Integer> COLOR = Property.of(NAME, "color", ValueType.COLOR, 0xffb340)
            .label("Colour")
            .help("How they are drawn. They fade toward the end of their lives.");

    public static final Property<Double> SIZE =
            number("size", 0.03, Unit.METRES, 10).help("How wide they are drawn. They collide as points.");

    public static final ComponentType COMPONENT = ComponentType.of(
            NAME,
            "Particle Emitter",
            "Sends out particles that bounce, stick or die on colliders.",
            RATE,
            BURST,
            LIMIT,
            LIFETIME,
            SPEED,
            SPREAD,
            GRAVITY_SCALE,
            DRAG,
            ON_HIT,
            RESTITUTION,
            FRICTION,
            COLLIDES_WITH,
            COLOR,
            SIZE);

    private Emitter() {}

    /** Returns the particles of an entity's emitter in a frame. */
    public static Optional<Particles> particlesIn(Frame frame, String entityId) {
        return frame.stateOf(entityId, COMPONENT).map(Particles.class::cast);
    }

    private static Property.Builder<Double> number(String key, double usual, Unit unit, double most) {
        return Property.of(NAME, key, ValueType.NUMBER, usual).unit(unit).range(0, most);
    }
}
