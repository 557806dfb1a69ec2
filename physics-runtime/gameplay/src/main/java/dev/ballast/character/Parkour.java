package dev.ballast.character;

import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import java.util.List;

/** Lets a {@link CharacterController} vault, mantle, hang from ledges, climb ladders and run on walls. Heights count from its feet. */
public final class Parkour {
    private static final String NAME = "parkour";
    private static final Unit SECONDS = Unit.of("s");

    public static final Property<Double> VAULT_HEIGHT = length("vaultHeight", 1.1)
            .help("The highest obstacle that it swings over without stopping. At 0 it never vaults.");
    public static final Property<Double> VAULT_DEPTH =
            length("vaultDepth", 0.7).help("The thickest obstacle that it swings over. It mantles onto a thicker one.");
    public static final Property<Double> MANTLE_HEIGHT = length("mantleHeight", 1.4)
            .help("The highest ledge that it pulls itself straight onto, also in a jump. At 0 it never mantles.");
    public static final Property<Double> REACH = length("reach", 2.1)
            .help("The highest ledge that its hands catch in a jump or a fall. At 0 it never hangs.");
    public static final Property<Double> CLIMB_SPEED = Property.of(NAME, "climbSpeed", ValueType.NUMBER, 2.5)
            .unit(Unit.METRES_PER_SECOND)
            .range(0.1, 100)
            .help("Its speed on a ladder. It goes half as fast along a ledge, and twice as fast up onto one.");
    public static final Property<Double> WALL_RUN_TIME = time("wallRunTime", 1.2)
            .help("How long a sprint carries it along a wall, or in 2D up one. At 0 it never does.");
    public static final Property<Double> JUMP_BUFFER =
            time("jumpBuffer", 0.15).help("A jump that is pressed this long before it lands still happens.");
    public static final Property<Double> EDGE_GRACE =
            time("edgeGrace", 0.12).help("A jump that is pressed this long after it walks off an edge still happens.");

    public static final ComponentType COMPONENT = ComponentType.of(
                    NAME,
                    "Parkour",
                    "Lets a character vault, mantle, hang from ledges, climb ladders and run on walls.",
                    VAULT_HEIGHT,
                    VAULT_DEPTH,
                    MANTLE_HEIGHT,
                    REACH,
                    CLIMB_SPEED,
                    WALL_RUN_TIME,
                    JUMP_BUFFER,
                    EDGE_GRACE)
            .withCheck((entity, assets) -> entity.has(CharacterController.COMPONENT)
                    ? List.of()
                    : List.of(Problem.warning("Parkour has no effect without a character.")
                            .withFix(Fix.of("Make it a character", entity.id(), CharacterController::addTo))));

    private Parkour() {}

    private static Property.Builder<Double> length(String key, double usual) {
        return Property.of(NAME, key, ValueType.NUMBER, usual).unit(Unit.METRES).range(0, 20);
    }

    private static Property.Builder<Double> time(String key, double usual) {
        return Property.of(NAME, key, ValueType.NUMBER, usual).unit(SECONDS).range(0, 60);
    }
}
