package dev.ballast.scene;

import java.util.Collection;
import java.util.Objects;
import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/** An immutable thing in a scene: a stable id, a name, a transform and components. The scene knows its parent. */
public final class Entity {
    /** The component name under which the entity's own keys, its name and transform, are addressed. */
    public static final String OWN = "";

    /** The component name under which the entity's {@link Overrides} are addressed. Each key is a part's id. */
    public static final String OVERRIDES = "(overrides)";

    public static final Property<String> NAME = Property.of(OWN, "name", ValueType.TEXT, "")
            .help("What the editor calls this entity. Other entities refer to its id, so renaming breaks nothing.");
    public static final Property<Vector3dc> POSITION = Property.of(OWN, "position", ValueType.VECTOR, new Vector3d())
            .unit(Unit.METRES)
            .range(-1e7, 1e7)
            .help("Where the entity is, relative to its parent.");
    public static final Property<Quaterniondc> ROTATION = Property.of(
                    OWN, "rotation", ValueType.ROTATION, new Quaterniond())
            .unit(Unit.DEGREES)
            .aboutZ()
            .help("How the entity is turned, relative to its parent: about Z, then X, then Y.");
    public static final Property<Vector3dc> SCALE = Property.of(OWN, "scale", ValueType.EXTENT, new Vector3d(1))
            .range(-1e6, 1e6)
            .inPlane()
            .help("Stretches the entity and all below it. A negative number mirrors.");

    /** The declaration of the entity's own keys. */
    public static final ComponentType OWN_KEYS =
            ComponentType.of(OWN, "Entity", "The name and the transform.", NAME, POSITION, ROTATION, SCALE);

    private static final Component NO_OWN_KEYS = Component.named(OWN);

    private static final Component NO_OVERRIDES = Component.named(OVERRIDES);

    private final String id;
    private final Component own;
    private final Component overrides;
    private final PSortedMap<String, Component> components;
    private final boolean generated;

    private Entity(
            String id,
            Component own,
            Component overrides,
            PSortedMap<String, Component> components,
            boolean generated) {
        this.overrides = overrides;
        this.id = id;
        this.own = own;
        this.components = components;
        this.generated = generated;
    }

    /** Returns an entity at its parent's origin, with no components. */
    public static Entity of(String id) {
        return new Entity(checked(id), NO_OWN_KEYS, NO_OVERRIDES, TreePMap.empty(), false);
    }

    private static String checked(String id) {
        if (id.isEmpty()) {
            throw new IllegalArgumentException("An entity's id cannot be empty.");
        }
        return id;
    }

    public String id() {
        return id;
    }

    /** Returns the name, or the id where it has none; of a generated entity's id, the last part. */
    public String displayName() {
        String name = get(NAME);
        if (!name.isBlank()) {
            return name;
        }
        return generated ? id.substring(id.lastIndexOf('/') + 1) : id;
    }

    /** Tells whether a {@link Generator} made this entity, which is then never saved. */
    public boolean isGenerated() {
        return generated;
    }

    /** Returns the name, the transform, and any unknown key that a file had beside them. */
    public Component ownKeys() {
        return own;
    }

    /** Returns what was edited on the entities that this one generates, by their ids within it. */
    public Component overrides() {
        return overrides;
    }

    /** Returns the components, sorted by name. */
    public Collection<Component> components() {
        return components.values();
    }

    /** Finds a component by its exact name; {@link #OWN} and {@link #OVERRIDES} are always there. */
    public Optional<Component> component(String name) {
        return switch (name) {
            case OWN -> Optional.of(own);
            case OVERRIDES -> Optional.of(overrides);
            default -> Optional.ofNullable(components.get(name));
        };
    }

    public boolean has(ComponentType type) {
        return component(type.name()).isPresent();
    }

    /** Returns the value; the default where it is left out or invalid, or the component is absent. */
    public <T> T get(Property<T> property) {
        return componentOrEmpty(property.component()).get(property);
    }

    /** Returns the value, where one is set and valid. */
    public <T> Optional<T> find(Property<T> property) {
        return componentOrEmpty(property.component()).find(property);
    }

    /** Sets a value, attaching its component if need be. */
    public <T> Entity with(Property<T> property, T value) {
        return with(componentOrEmpty(property.component()).with(property, value));
    }

    /** Sets a key to {@link Data} in the file's units, unchecked, attaching its component if need be. */
    public Entity withData(String component, String key, Object data) {
        return with(componentOrEmpty(component).withData(key, data));
    }

    /** Attaches a component with its defaults, unless it is there. */
    public Entity with(ComponentType type) {
        return with(componentOrEmpty(type.name()));
    }

    /** Attaches a component, in place of any of its name. */
    public Entity with(Component component) {
        if (component.equals(component(component.name()).orElse(null))) {
            return this;
        }
        return switch (component.name()) {
            case OWN -> new Entity(id, component, overrides, components, generated);
            case OVERRIDES -> new Entity(id, own, component, components, generated);
            default -> new Entity(id, own, overrides, components.plus(component.name(), component), generated);
        };
    }

    /** Leaves a key out. */
    public Entity without(Property<?> property) {
        return withoutKey(property.component(), property.key());
    }

    public Entity withoutKey(String component, String key) {
        return component(component).map(values -> with(values.without(key))).orElse(this);
    }

    public Entity withoutComponent(String name) {
        return components.containsKey(name) ? new Entity(id, own, overrides, components.minus(name), generated) : this;
    }

    /** Returns a copy under another id. */
    public Entity withId(String newId) {
        return new Entity(checked(newId), own, overrides, components, false);
    }

    Entity asGenerated(String newId) {
        return new Entity(newId, own, overrides, components, true);
    }

    /** Returns the transform from this entity's space to its parent's. */
    public Matrix4dc localMatrix() {
        return new Matrix4d().translationRotateScale(get(POSITION), get(ROTATION), get(SCALE));
    }

    private Component componentOrEmpty(String name) {
        return component(name).orElseGet(() -> Component.named(name));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Entity that
                        && id.equals(that.id)
                        && generated == that.generated
                        && own.equals(that.own)
                        && overrides.equals(that.overrides)
                        && components.equals(that.components));
    }

    @Override
    public int hashCode() {
        return Objects.hash(id, own, components);
    }

    @Override
    public String toString() {
        return id + own + components.values() + (overrides.data().isEmpty() ? "" : overrides);
    }
}
