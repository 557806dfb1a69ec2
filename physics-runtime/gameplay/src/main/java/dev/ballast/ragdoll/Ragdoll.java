package dev.ballast.ragdoll;

import dev.ballast.ragdoll.internal.BoneGenerator;
import dev.ballast.ragdoll.internal.RigLookups;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import java.util.List;

/** Makes an entity a ragdoll of a rigged model. Its bones appear below it, and what is changed on them is stored on it. */
public final class Ragdoll {
    private static final String NAME = "ragdoll";

    /** One of the directions along a model's own axes, or whichever its shape suggests. */
    public enum Direction {
        AUTOMATIC,
        PLUS_X,
        MINUS_X,
        PLUS_Y,
        MINUS_Y,
        PLUS_Z,
        MINUS_Z
    }

    public static final Property<String> MODEL =
            Property.of(NAME, "model", ValueType.asset("mesh"), "").help("A glTF model with a skin.");

    public static final Property<Double> HEIGHT = Property.of(NAME, "height", ValueType.NUMBER, 1.8)
            .unit(Unit.METRES)
            .range(0.01, 1000)
            .whenLeftOut("The model's own")
            .startingAt(RigLookups::height)
            .help(
                    "How tall it stands. Left out, the model is taken to be in metres, or in centimetres if that makes its size more likely.");

    public static final Property<Double> MASS = Property.of(NAME, "mass", ValueType.NUMBER, 70.0)
            .unit(Unit.KILOGRAMS)
            .range(0.001, 1e8)
            .when(Ragdoll::generates)
            .whenLeftOut("From its volume")
            .startingAt(RigLookups::mass)
            .help("The mass of the whole, which is shared out by body part.");

    public static final Property<Double> SMALLEST_BONE = Property.of(NAME, "smallestBone", ValueType.NUMBER, 4.0)
            .unit(Unit.of("%"))
            .range(0, 100)
            .when(Ragdoll::generates)
            .help(
                    "A bone smaller than this share of the model's longest side gets no body, and moves with the bone above.");

    public static final Property<List<String>> INCLUDE = Property.of(
                    NAME, "include", ValueType.listOf(RigLookups.NODE), List.<String>of())
            .when(Ragdoll::generates)
            .help("Nodes of the model that get a body though they would be left out, such as a jaw or a ponytail.");

    public static final Property<List<String>> EXCLUDE = Property.of(
                    NAME, "exclude", ValueType.listOf(RigLookups.NODE), List.<String>of())
            .when(Ragdoll::generates)
            .help("Nodes of the model that get no body, and move with the bone above.");

    public static final Property<Direction> UP = Property.of(
                    NAME, "up", ValueType.choice(Direction.class), Direction.AUTOMATIC)
            .help("Which of the model's axes points up. Choose one if it does not stand on its feet.");

    public static final Property<Direction> FACING = Property.of(
                    NAME, "facing", ValueType.choice(Direction.class), Direction.AUTOMATIC)
            .help("Which of the model's axes it looks along. Choose one if its knees bend the wrong way.");

    public static final Property<Boolean> LINKED = Property.of(NAME, "linked", ValueType.BOOLEAN, true)
            .label("Link left and right")
            .help("Makes the editor mirror a change of a left bone to the right one, and the other way round.");

    public static final Property<Boolean> BAKED = Property.of(NAME, "baked", ValueType.BOOLEAN, false)
            .hidden()
            .help("Generates no bones, as Bake to Entities has made them ordinary entities below this one.");

    public static final ComponentType COMPONENT = ComponentType.of(
                    NAME,
                    "Ragdoll",
                    "Bodies and joints made from a model's skeleton, which its skin follows.",
                    MODEL,
                    HEIGHT,
                    MASS,
                    SMALLEST_BONE,
                    INCLUDE,
                    EXCLUDE,
                    UP,
                    FACING,
                    LINKED,
                    BAKED)
            .withGenerator(BoneGenerator::generate);

    private Ragdoll() {}

    private static boolean generates(Component ragdoll) {
        return !ragdoll.get(BAKED);
    }
}
