package dev.ballast.path;

import dev.ballast.asset.Assets;
import dev.ballast.backend.BodyType;
import dev.ballast.component.RigidBody;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Moves a kinematic body from where it is placed through some points, carrying and pushing others. */
public final class MovingPath {
    private static final String NAME = "path";

    /** What happens at the last point. */
    public enum Repeat {
        BACK_AND_FORTH,
        LOOP,
        ONCE
    }

    public static final Property<List<Vector3dc>> POINTS = Property.of(
                    NAME, "points", ValueType.listOf(ValueType.VECTOR), List.<Vector3dc>of(new Vector3d(4, 0, 0)))
            .unit(Unit.METRES)
            .range(-1e5, 1e5)
            .inPlane()
            .help("Where it goes from where it is placed, along its own axes. Its scale does not stretch them.");
    public static final Property<Double> SPEED = Property.of(NAME, "speed", ValueType.NUMBER, 2.0)
            .unit(Unit.of("m/s"))
            .range(0, 1000)
            .help("Its mean speed between two points. At 0 it stands where it is.");
    public static final Property<Double> PAUSE = Property.of(NAME, "pause", ValueType.NUMBER, 0.5)
            .unit(Unit.of("s"))
            .range(0, 3600)
            .help("How long it waits at each point, and before it first sets off.");
    public static final Property<Repeat> REPEAT = Property.of(
                    NAME, "repeat", ValueType.choice(Repeat.class), Repeat.BACK_AND_FORTH)
            .help("At the last point it turns back, goes straight on to its start, or stays.");
    public static final Property<Boolean> EASE = Property.of(NAME, "ease", ValueType.BOOLEAN, true)
            .help("Starts and stops it gently at each point, so that what it carries stays on.");

    public static final ComponentType COMPONENT = ComponentType.of(
                    NAME,
                    "Path",
                    "Moves a kinematic body through some points, as a platform or a lift.",
                    POINTS,
                    SPEED,
                    PAUSE,
                    REPEAT,
                    EASE)
            .withCheck(MovingPath::problemsOf);

    private MovingPath() {}

    private static List<Problem> problemsOf(Entity entity, Assets assets) {
        return entity.has(RigidBody.COMPONENT) && entity.get(RigidBody.TYPE) == BodyType.KINEMATIC
                ? List.of()
                : List.of(Problem.error("A path moves only a kinematic rigid body on its own entity.")
                        .withFix(Fix.of(
                                "Make it kinematic",
                                entity.id(),
                                old -> old.with(RigidBody.TYPE, BodyType.KINEMATIC))));
    }
}
