package dev.ballast.project;

import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/** The immutable settings of {@code [physics]} in a project, any of which a scene may override. */
public final class PhysicsSettings {
    public static final Property<String> BACKEND_3D = Property.of(Scene.SETTINGS, "backend_3d", ValueType.TEXT, "")
            .label("3D engine")
            .help("The id of the backend that runs the 3D world. Left out, it is the default.");
    public static final Property<String> BACKEND_2D = Property.of(Scene.SETTINGS, "backend_2d", ValueType.TEXT, "")
            .label("2D engine")
            .help("The id of the backend that runs the 2D world. Left out, it is the default.");
    public static final Property<Vector3dc> GRAVITY = Property.of(
                    Scene.SETTINGS, "gravity", ValueType.VECTOR, new Vector3d(0, -9.81, 0))
            .unit(Unit.of("m/s²"))
            .range(-1e4, 1e4)
            .help("The acceleration of every dynamic body. Y is up.");
    public static final Property<Double> TICK_RATE = Property.of(Scene.SETTINGS, "tick_rate", ValueType.NUMBER, 60.0)
            .unit(Unit.of("Hz"))
            .range(1, 2000)
            .help("How many steps make a second.");
    public static final Property<Integer> SUBSTEPS = Property.of(Scene.SETTINGS, "substeps", ValueType.INTEGER, 1)
            .range(1, 64)
            .help("How often the engine solves within a step. More makes stacks and joints stiffer, and costs time.");
    public static final Property<Double> TIME_SCALE = Property.of(Scene.SETTINGS, "time_scale", ValueType.NUMBER, 1.0)
            .range(0, 100)
            .help("Slow or fast motion. It changes how many steps run, never their length or their result.");

    public static final Property<List<String>> LAYERS = Property.of(
                    Scene.SETTINGS, "layers", ValueType.listOf(ValueType.TEXT), List.of("default"))
            .help("The names of the collision layers 0 to 31. A layer needs no name to be used by number.");
    public static final Property<List<List<String>>> FORMER_LAYERS = Property.of(
                    Scene.SETTINGS,
                    "former_layers",
                    ValueType.listOf(ValueType.listOf(ValueType.LAYER)),
                    List.<List<String>>of())
            .help("Pairs of a name that a layer had before and its number. Scenes that use such a name keep working.");
    public static final Property<List<List<String>>> IGNORE = Property.of(
                    Scene.SETTINGS,
                    "ignore",
                    ValueType.listOf(ValueType.listOf(ValueType.LAYER)),
                    List.<List<String>>of())
            .help("The pairs of layers that do not collide.");

    public static final ComponentType KEYS = ComponentType.of(
            Scene.SETTINGS,
            "Physics settings",
            "How scenes run.",
            BACKEND_3D,
            BACKEND_2D,
            GRAVITY,
            TICK_RATE,
            SUBSTEPS,
            TIME_SCALE,
            LAYERS,
            FORMER_LAYERS,
            IGNORE);

    public static final PhysicsSettings DEFAULTS =
            new PhysicsSettings(Component.named(Scene.SETTINGS), TreePMap.empty());

    private final Component values;
    private final PSortedMap<String, Component> tuning;

    private PhysicsSettings(Component values, PSortedMap<String, Component> tuning) {
        this.values = values;
        this.tuning = tuning;
    }

    /** Returns the key that names a dimension's backend. */
    public static Property<String> backend(Dimension dimension) {
        return dimension == Dimension.THREE_D ? BACKEND_3D : BACKEND_2D;
    }

    /** Returns the keys that are set, unknown and invalid ones too. */
    public Component values() {
        return values;
    }

    /** Returns the value; the default where it is left out or invalid. */
    public <T> T get(Property<T> property) {
        return values.get(property);
    }

    public <T> PhysicsSettings with(Property<T> property, T value) {
        return withValues(values.with(property, value));
    }

    /** Returns these settings with other {@link #values}, unchecked. */
    public PhysicsSettings withValues(Component newValues) {
        return new PhysicsSettings(newValues, tuning);
    }

    public Layers layers() {
        return new Layers(get(LAYERS), get(FORMER_LAYERS), get(IGNORE));
    }

    /** Returns the table {@code [physics.<id>]}, which tunes one engine. */
    public Map<String, Object> tuning(String backendId) {
        return tuning.getOrDefault(backendId, Component.named(backendId)).data();
    }

    /** Sets one key of an engine's {@link #tuning} table. */
    public PhysicsSettings withTuning(String backendId, String key, Object data) {
        return new PhysicsSettings(
                values,
                tuning.plus(
                        backendId,
                        tuning.getOrDefault(backendId, Component.named(backendId))
                                .withData(key, data)));
    }

    /** Returns the settings that a scene runs with: these, under the valid ones of its own. */
    public PhysicsSettings overriddenBy(Scene scene) {
        // The project's former names go with its present ones, which such a scene has replaced.
        Component merged = scene.settings().find(LAYERS).isPresent() ? values.without(FORMER_LAYERS.key()) : values;
        for (Property<?> property : KEYS.properties()) {
            if (scene.settings().find(property).isPresent()) {
                merged = merged.withData(property.key(), scene.settings().data(property));
            }
        }
        return withValues(merged);
    }

    /** Returns the declared settings whose values are not the same in both. */
    public List<Property<?>> differingFrom(PhysicsSettings other) {
        return KEYS.properties().stream()
                .filter(property -> !get(property).equals(other.get(property)))
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PhysicsSettings that && values.equals(that.values) && tuning.equals(that.tuning);
    }

    @Override
    public int hashCode() {
        return Objects.hash(values, tuning);
    }

    @Override
    public String toString() {
        return values.data() + " " + tuning.values();
    }
}
