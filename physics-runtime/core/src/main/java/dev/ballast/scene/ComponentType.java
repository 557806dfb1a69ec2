package dev.ballast.scene;

import dev.ballast.geometry.Dimension;
import dev.ballast.scene.internal.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;

/** The declaration of a component: its permanent name and its properties, in the order of files and the inspector. */
public final class ComponentType {
    private final String name;
    private final String label;
    private final String help;
    private final List<Property<?>> properties;
    private final boolean runtimeOnly;
    private final @Nullable Generator generator;
    private final @Nullable Property<String> partsFile;
    private final Map<Class<?>, Object> roles;
    private final Map<String, Property<?>> byKey = new HashMap<>();

    private ComponentType(
            String name,
            String label,
            String help,
            List<Property<?>> properties,
            boolean runtimeOnly,
            @Nullable Generator generator,
            @Nullable Property<String> partsFile,
            Map<Class<?>, Object> roles) {
        this.roles = roles;
        this.partsFile = partsFile;
        this.name = name;
        this.label = label;
        this.help = help;
        this.properties = properties;
        this.runtimeOnly = runtimeOnly;
        this.generator = generator;
        for (Property<?> property : properties) {
            if (!property.component().equals(name) || byKey.put(Spelling.fold(property.key()), property) != null) {
                throw new IllegalArgumentException(property + " is declared twice, or does not belong to " + name);
            }
            byKey.put(property.key(), property);
        }
    }

    /** Declares a component. The name is the one in files; the label and the help are for people. */
    public static ComponentType of(String name, String label, String help, Property<?>... properties) {
        return new ComponentType(name, label, help, List.of(properties), false, null, null, Map.of());
    }

    /** Returns this type as one that is never saved, such as state read back from a simulation. */
    public ComponentType asRuntimeOnly() {
        return new ComponentType(name, label, help, properties, true, generator, partsFile, roles);
    }

    /** Returns this type as one whose entity generates others below it. */
    public ComponentType withGenerator(Generator parts) {
        return new ComponentType(name, label, help, properties, runtimeOnly, parts, null, roles);
    }

    /** Returns this type as one whose entity generates the entities of the scene file that a key names. */
    public ComponentType withPartsFrom(Property<String> path) {
        return new ComponentType(name, label, help, properties, runtimeOnly, null, path, roles);
    }

    /** Returns this type as one whose entities are also checked so. The check is one of its {@linkplain #role roles}. */
    public ComponentType withCheck(ComponentCheck check) {
        return withRole(ComponentCheck.class, check);
    }

    /** Returns this type as one that is an error in the other world. */
    public ComponentType onlyIn(Dimension dimension) {
        return withRole(Dimension.class, dimension);
    }

    public boolean worksIn(Dimension dimension) {
        return role(Dimension.class).orElse(dimension) == dimension;
    }

    /** Returns this type with something that serves it, such as its {@code Appearance}, or the {@code BehaviourProvider} of a script. */
    public <T> ComponentType withRole(Class<T> role, T player) {
        return new ComponentType(
                name,
                label,
                help,
                properties,
                runtimeOnly,
                generator,
                partsFile,
                HashTreePMap.from(roles).plus(role, player));
    }

    /** Returns what {@link #withRole} was given for a role. */
    public <T> Optional<T> role(Class<T> role) {
        return Optional.ofNullable(roles.get(role)).map(role::cast);
    }

    public String name() {
        return name;
    }

    public String label() {
        return label;
    }

    public String help() {
        return help;
    }

    public List<Property<?>> properties() {
        return properties;
    }

    public boolean isRuntimeOnly() {
        return runtimeOnly;
    }

    public Optional<Generator> generator() {
        return Optional.ofNullable(generator);
    }

    Optional<Property<String>> partsFile() {
        return Optional.ofNullable(partsFile);
    }

    /** Finds a property by its key, in any letter case. */
    public Optional<Property<?>> property(String key) {
        Property<?> exact = byKey.get(key);
        return Optional.ofNullable(exact != null ? exact : byKey.get(Spelling.fold(key)));
    }

    /**
     * Lists what is wrong with a component's values: an error for each invalid one that applies, and a warning for each
     * other invalid one and each unknown key. The problems name no entity yet.
     */
    public List<Problem> check(Component values, Dimension dimension) {
        List<Problem> problems = new ArrayList<>();
        if (!worksIn(dimension)) {
            problems.add(Problem.error(
                    label + " does not work in the " + dimension.label() + " world, and has no effect here."));
        }
        values.data().forEach((key, data) -> {
            Property<?> property = byKey.get(key);
            if (property == null || !property.key().equals(key)) {
                problems.add(unknownKey(key));
                return;
            }
            try {
                property.check(data);
            } catch (InvalidValueException e) {
                String message = label + ": \"" + key + "\" " + e.getMessage() + ".";
                problems.add(property.appliesTo(values, dimension) ? Problem.error(message) : Problem.warning(message));
            }
        });
        return problems;
    }

    private Problem unknownKey(String key) {
        String advice = Names.nearest(
                        key, properties.stream().map(Property::key).toList())
                .map(nearest -> " The nearest known key is \"" + nearest + "\".")
                .orElse("");
        return Problem.warning(label + ": the key " + Data.describe(key) + " is unknown and has no effect." + advice);
    }

    @Override
    public String toString() {
        return name;
    }
}
