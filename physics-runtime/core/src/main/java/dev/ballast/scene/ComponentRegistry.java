package dev.ballast.scene;

import dev.ballast.scene.internal.PartIds;
import dev.ballast.scene.internal.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/** The component types that one project knows. It is immutable. */
public final class ComponentRegistry {
    private final List<ComponentType> types;
    private final List<String> runtimePrefixes;
    private final PMap<String, List<Problem>> missing;
    private final Map<String, ComponentType> byName = new HashMap<>();

    private ComponentRegistry(
            List<ComponentType> types, List<String> runtimePrefixes, PMap<String, List<Problem>> missing) {
        this.missing = missing;
        this.types = types;
        this.runtimePrefixes = runtimePrefixes;
        for (ComponentType type : types) {
            if (byName.put(Spelling.fold(type.name()), type) != null) {
                throw new IllegalArgumentException("The component name \"" + type.name() + "\" is already taken.");
            }
            byName.put(type.name(), type);
        }
    }

    /** Returns a registry of these types, in the order of files and the inspector. */
    public static ComponentRegistry of(ComponentType... types) {
        return new ComponentRegistry(
                List.of(types), List.of("jolt:", "bullet:", "box2d:", "dyn4j:"), HashTreePMap.empty());
    }

    /** Returns a registry with one more type, refusing a name that is taken. */
    public ComponentRegistry with(ComponentType type) {
        return new ComponentRegistry(
                Stream.concat(types.stream(), Stream.of(type)).toList(), runtimePrefixes, missing);
    }

    /** Returns a registry that knows why a component is not there, as when its script does not compile. Entities that have it get these problems. */
    public ComponentRegistry withMissing(String name, List<Problem> why) {
        return new ComponentRegistry(types, runtimePrefixes, missing.plus(name, List.copyOf(why)));
    }

    /** Returns a registry that knows nothing of the components whose names start so. */
    public ComponentRegistry withoutPrefix(String prefix) {
        List<ComponentType> kept =
                types.stream().filter(type -> !type.name().startsWith(prefix)).toList();
        List<String> excused = missing.keySet().stream()
                .filter(name -> name.startsWith(prefix))
                .toList();
        return kept.size() == types.size() && excused.isEmpty()
                ? this
                : new ComponentRegistry(kept, runtimePrefixes, missing.minusAll(excused));
    }

    /** Returns what {@link #withMissing} was told of a component. */
    public List<Problem> whyMissing(String name) {
        return missing.getOrDefault(name, List.of());
    }

    /** Returns all that {@link #withMissing} was told, each once, in the order of the components' names. */
    public List<Problem> whyMissing() {
        return missing.keySet().stream()
                .sorted()
                .flatMap(name -> whyMissing(name).stream())
                .distinct()
                .toList();
    }

    /** Returns a registry in which components whose names start so are a backend's own, and are never saved. */
    public ComponentRegistry withRuntimePrefix(String prefix) {
        return runtimePrefixes.contains(prefix)
                ? this
                : new ComponentRegistry(
                        types,
                        Stream.concat(runtimePrefixes.stream(), Stream.of(prefix))
                                .toList(),
                        missing);
    }

    public List<ComponentType> types() {
        return types;
    }

    /** Finds a type by its name, in any letter case. */
    public Optional<ComponentType> find(String name) {
        ComponentType exact = byName.get(name);
        return Optional.ofNullable(exact != null ? exact : byName.get(Spelling.fold(name)));
    }

    /** Tells whether a component of this name is left out of every file. */
    public boolean isRuntimeOnly(String name) {
        return runtimePrefixes.stream().anyMatch(prefix -> name.regionMatches(true, 0, prefix, 0, prefix.length()))
                || find(name).map(ComponentType::isRuntimeOnly).orElse(false);
    }

    /** Returns the ids that an entity's declared properties name. */
    public SortedSet<String> referencesOf(Entity entity) {
        SortedSet<String> ids = new TreeSet<>();
        mapEntityIds(entity, id -> {
            ids.add(id);
            return id;
        });
        return ids;
    }

    /**
     * Returns the entity with every id in its declared properties and its overrides replaced. An id {@code owner/part}
     * that the function leaves as it is follows its owner.
     */
    public Entity repoint(Entity entity, UnaryOperator<String> replacement) {
        return mapEntityIds(entity, id -> PartIds.follow(id, replacement));
    }

    /** Returns the asset paths that an entity's declared properties and its overrides name. */
    public SortedSet<String> assetsOf(Entity entity) {
        SortedSet<String> paths = new TreeSet<>();
        relocate(entity, (sort, path) -> {
            paths.add(path);
            return path;
        });
        return paths;
    }

    /** Returns the entity with every asset path in its declared properties and its overrides replaced. */
    public Entity relocate(Entity entity, BiFunction<String, String, String> pathBySortAndPath) {
        return mapValues(
                entity,
                type -> type.assetSort().isPresent(),
                (type, path) -> path.equals("")
                        ? path
                        : pathBySortAndPath.apply(type.assetSort().orElseThrow(), (String) path));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ComponentRegistry that
                && types.equals(that.types)
                && runtimePrefixes.equals(that.runtimePrefixes)
                && missing.equals(that.missing);
    }

    @Override
    public int hashCode() {
        return types.hashCode();
    }

    private Entity mapEntityIds(Entity entity, UnaryOperator<String> replacement) {
        return mapValues(
                entity, ComponentRegistry::holdsEntityIds, (type, data) -> type.mapEntityIds(data, replacement));
    }

    private Entity mapValues(
            Entity entity, Predicate<ValueType<?>> wanted, BiFunction<ValueType<?>, Object, Object> change) {
        UnaryOperator<Component> changed = values -> {
            Component result = values;
            for (Property<?> property :
                    find(values.name()).map(ComponentType::properties).orElse(List.of())) {
                if (wanted.test(property.type()) && values.find(property).isPresent()) {
                    result = result.withData(
                            property.key(), change.apply(property.type(), property.check(values.data(property))));
                }
            }
            return result;
        };
        Entity result = entity;
        for (Component component : entity.components()) {
            result = result.with(changed.apply(component));
        }
        for (String part : entity.overrides().data().keySet()) {
            if (PartOverride.isWellFormed(entity, part)) {
                result = PartOverride.of(entity, part).mapComponents(changed).storeOn(result);
            }
        }
        return result;
    }

    private static boolean holdsEntityIds(ValueType<?> type) {
        return type.kind() == ValueType.Kind.ENTITY
                || type.element().map(ComponentRegistry::holdsEntityIds).orElse(false);
    }
}
