package dev.ballast.scene;

import dev.ballast.geometry.Axes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.joml.Quaterniondc;
import org.joml.Vector2dc;
import org.joml.Vector3dc;

/** What a property holds: how its {@link Data} is checked, and how that becomes a typed value and back. */
@SuppressWarnings("ClassInitializationDeadlock") // Only this class makes its subclasses, so it is always loaded first.
public abstract class ValueType<T> {
    /** The families of types, for code that builds a control or a schema. Later releases may add more. */
    public enum Kind {
        NUMBER,
        INTEGER,
        VECTOR,
        ROTATION,
        INTERVAL,
        ONE_OR_TWO,
        ONE_OR_THREE,
        AXES,
        LAYER,
        BOOLEAN,
        CHOICE,
        TEXT,
        COLOR,
        LIST,
        MAP,
        ENTITY,
        ASSET,
        DATA
    }

    public static final ValueType<Double> NUMBER = new NumericTypes.Real();
    public static final ValueType<Integer> INTEGER = new NumericTypes.Whole();
    /** Three numbers; with two, Z is 0. */
    public static final ValueType<Vector3dc> VECTOR = new NumericTypes.Vector(0);
    /** A size or a scale: three numbers; with two, Z is 1. */
    public static final ValueType<Vector3dc> EXTENT = new NumericTypes.Vector(1);
    /** Three angles in degrees, composed as Ry·Rx·Rz, or the four numbers of a quaternion. */
    public static final ValueType<Quaterniondc> ROTATION = new NumericTypes.Rotation();

    public static final ValueType<Interval> INTERVAL = new NumericTypes.MinMax();
    /** Two numbers, written as one where they are equal. */
    public static final ValueType<Vector2dc> ONE_OR_TWO = new NumericTypes.OneOrTwo();

    /** One number, which is X, or three. */
    public static final ValueType<Vector3dc> ONE_OR_THREE = new NumericTypes.OneOrThree();
    /** Three booleans; with two, Z is false. */
    public static final ValueType<Axes> AXES = new TextualTypes.Flags();
    /** A collision layer's name or number. */
    public static final ValueType<String> LAYER = new TextualTypes.Layer();

    public static final ValueType<Boolean> BOOLEAN = new TextualTypes.Flag();
    public static final ValueType<String> TEXT = new TextualTypes.Text(Kind.TEXT);
    /** A colour written as {@code #rrggbb}; the typed value is {@code 0xRRGGBB}. */
    public static final ValueType<Integer> COLOR = new TextualTypes.Color();
    /** The id of an entity. Duplicating re-points it to the copy. */
    public static final ValueType<String> ENTITY = new TextualTypes.Text(Kind.ENTITY);

    /** Any {@link Data}, whose meaning is left to the code that reads it. */
    public static final ValueType<Object> DATA = new CollectionTypes.Anything();

    private final Kind kind;

    ValueType(Kind kind) {
        this.kind = kind;
    }

    /** Returns a choice among an enum's constants, which files name in lower camel case. */
    public static <E extends Enum<E>> ValueType<E> choice(Class<E> type) {
        return new TextualTypes.Choice<>(type);
    }

    /** Returns a path relative to the project root, for an asset of this sort, such as "mesh". */
    public static ValueType<String> asset(String sort) {
        return new TextualTypes.Asset(sort);
    }

    /** Returns text that an editor has its user pick from a list, such as the clips of an entity's model. */
    public static ValueType<String> nameAmong(Lookup<List<String>> names) {
        return new TextualTypes.Name(names);
    }

    public static <E> ValueType<List<E>> listOf(ValueType<E> element) {
        return new CollectionTypes.ListOf<>(element);
    }

    /** Returns a map with text keys, in the order of its keys. */
    public static <E> ValueType<Map<String, E>> mapOf(ValueType<E> element) {
        return new CollectionTypes.MapOf<>(element);
    }

    public final Kind kind() {
        return kind;
    }

    /** Returns the names that a choice offers; none for any other kind. */
    public List<String> choices() {
        return List.of();
    }

    /** Returns the sort of file that an asset names; nothing for any other kind. */
    public Optional<String> assetSort() {
        return Optional.empty();
    }

    /** Returns what lists the names that a text is picked from; nothing where it is typed. */
    public Optional<Lookup<List<String>>> names() {
        return Optional.empty();
    }

    /** Returns the type of a list's or a map's elements; nothing for any other kind. */
    public Optional<ValueType<?>> element() {
        return Optional.empty();
    }

    /**
     * Returns data as a clean file would have it: a number without quotes, a choice in its own letter case.
     *
     * @throws InvalidValueException if the data cannot mean a value of this type
     */
    public abstract Object normalize(Object data);

    abstract T decode(Object normalized, Unit unit);

    abstract Object encode(T value, Unit unit);

    /** Returns normalized data with every entity id in it replaced. */
    Object mapEntityIds(Object normalized, UnaryOperator<String> replacement) {
        return kind == Kind.ENTITY ? replacement.apply((String) normalized) : normalized;
    }
}
