package dev.ballast.navigation;

import dev.ballast.geometry.Dimension;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Data;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Describes a {@link NavMesh}: the size of the agent, and the part of the level to bake. Up is +Y. */
public final class Navigation {
    private static final String NAME = "navigation";

    public static final Property<Double> AGENT_RADIUS =
            length("agentRadius", 0.35, 0.01).help("How far the agent keeps from walls and edges.");

    public static final Property<Double> AGENT_HEIGHT =
            length("agentHeight", 1.8, 0.01).help("The headroom that it needs.");

    public static final Property<Double> STEP_HEIGHT =
            length("stepHeight", 0.35, 0).help("The highest step that it walks up or down.");

    public static final Property<Double> SLOPE_LIMIT = Property.of(NAME, "slopeLimit", ValueType.NUMBER, 45.0)
            .unit(Unit.DEGREES)
            .range(0, 70)
            .help("The steepest ground that it walks on.");

    public static final Property<Vector3dc> SIZE = Property.of(
                    NAME, "size", ValueType.EXTENT, new Vector3d(100, 40, 100))
            .unit(Unit.METRES)
            .range(0.1, 1e5)
            .help("The box that is baked. It is centred on the entity as placed, along the world's axes.");

    public static final Property<Double> CELL_SIZE = length("cellSize", 0.12, 0.001)
            .whenLeftOut("A third of the radius")
            .help("How fine the bake is. Half the size takes four times as long.");

    public static final Property<List<String>> LAYERS = Property.of(
                    NAME, "layers", ValueType.listOf(ValueType.LAYER), List.of("0"))
            .whenLeftOut("Every layer")
            .help("The layers whose colliders count, obstacles too.");

    public static final ComponentType COMPONENT = ComponentType.of(
                    NAME,
                    "Navigation",
                    "Bakes where an agent of some size can walk on the static colliders.",
                    AGENT_RADIUS,
                    AGENT_HEIGHT,
                    STEP_HEIGHT,
                    SLOPE_LIMIT,
                    SIZE,
                    CELL_SIZE,
                    LAYERS)
            .onlyIn(Dimension.THREE_D)
            .withCheck((entity, assets) -> Grid.fits(entity)
                    ? List.of()
                    : List.of(Problem.error(
                                    "The box is too large to bake with cells this fine. Make \"size\" smaller, or \"cellSize\" larger.")
                            .withFix(Fix.of(
                                    "Use cells of " + Data.format(Grid.finestCellOf(entity)) + " m",
                                    entity.id(),
                                    old -> old.with(CELL_SIZE, Grid.finestCellOf(old))))));

    private Navigation() {}

    private static Property.Builder<Double> length(String key, double usual, double least) {
        return Property.of(NAME, key, ValueType.NUMBER, usual).unit(Unit.METRES).range(least, 100);
    }
}
