package dev.ballast.terrain;

import dev.ballast.formats.internal.model.HeightMap;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Generates heightfield colliders from a grey-scale image, and strips those that nothing is near. */
public final class Terrain {
    private static final String NAME = "terrain";

    /** The {@linkplain ValueType#assetSort sort} of asset that its image is. */
    public static final String IMAGE_SORT = "image";

    public static final Property<String> IMAGE = Property.of(NAME, "image", ValueType.asset(IMAGE_SORT), "")
            .help(
                    "A grey-scale picture of the heights, whose top edge lies toward -Z. A 16-bit PNG gives the smoothest ground. With none it is level.");

    public static final Property<Vector3dc> SIZE = Property.of(
                    NAME, "size", ValueType.EXTENT, new Vector3d(128, 10, 128))
            .unit(Unit.METRES)
            .range(1e-3, 1e5)
            .help(
                    "Its length along X and Z, centred on the entity. Black is at the entity's height, and white is Y above that.");

    public static final Property<Integer> RESOLUTION = Property.of(NAME, "resolution", ValueType.INTEGER, 257)
            .range(2, HeightMap.LONGEST_SIDE)
            .help("The most points along a side. An image with more pixels is thinned.");

    public static final Property<Integer> CHUNKS =
            Property.of(NAME, "chunks", ValueType.INTEGER, 8).range(1, 64).help("How many chunks lie along each side.");

    public static final Property<String> FOCUS = Property.of(NAME, "focus", ValueType.ENTITY, "")
            .help(
                    "The entity, such as the player, that the ground is kept around in play. With none, no chunk is ever stripped.");

    public static final Property<Double> FOCUS_RANGE =
            range("focusRange", 60).help("A chunk this near the focus is in the world.");

    public static final Property<Double> BODY_RANGE = range("bodyRange", 5)
            .help("A chunk this near a dynamic or kinematic body is in the world. A fast body reaches further.");

    public static final Property<Double> FRICTION =
            Property.of(NAME, "friction", ValueType.NUMBER, 0.5).range(0, 100).help("How well the ground grips.");

    public static final Property<List<String>> LAYERS = Property.of(
                    NAME, "layers", ValueType.listOf(ValueType.LAYER), List.of("0"))
            .help("The layers that its chunks are on.");

    public static final ComponentType COMPONENT = ComponentType.of(
                    NAME,
                    "Terrain",
                    "Makes ground from a grey-scale image, in chunks that leave the world while nothing is near.",
                    IMAGE,
                    SIZE,
                    RESOLUTION,
                    CHUNKS,
                    FOCUS,
                    FOCUS_RANGE,
                    BODY_RANGE,
                    FRICTION,
                    LAYERS)
            .onlyIn(Dimension.THREE_D)
            .withGenerator(Chunks::of);

    private Terrain() {}

    private static Property.Builder<Double> range(String key, double usual) {
        return Property.of(NAME, key, ValueType.NUMBER, usual)
                .unit(Unit.METRES)
                .range(0, 1e6)
                .when(terrain -> !terrain.get(FOCUS).isEmpty());
    }
}
