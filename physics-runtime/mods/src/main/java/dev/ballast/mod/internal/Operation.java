package dev.ballast.mod.internal;

import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Names;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import dev.ballast.scene.internal.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One operation of a patch, as changes to the scene that it meets. One that does not fit is a {@link Misfit}. */
final class Operation {
    static final String ADD_ENTITY = "addEntity";
    static final String REMOVE_ENTITY = "removeEntity";
    static final String MODIFY_ENTITY = "modifyEntity";
    static final String MODIFY_COMPONENT = "modifyComponent";
    static final String ATTACH_COMPONENT = "attachComponent";
    static final String DETACH_COMPONENT = "detachComponent";

    private static final List<String> KINDS =
            List.of(ADD_ENTITY, REMOVE_ENTITY, MODIFY_ENTITY, MODIFY_COMPONENT, ATTACH_COMPONENT, DETACH_COMPONENT);
    private static final List<String> OF_COMPONENTS = List.of("op", "entity", "id", "component", "properties");
    private static final List<String> OF_ENTITIES =
            List.of("op", "entity", "id", "parent", "after", "properties", "components", "overrides");

    private final Keys keys;
    private final Scene scene;
    private final ComponentRegistry registry;

    private Operation(Keys keys, Scene scene, ComponentRegistry registry) {
        this.keys = keys;
        this.scene = scene;
        this.registry = registry;
    }

    static List<SceneChange> changesOf(Object typed, Scene scene, ComponentRegistry registry) {
        Keys keys = Keys.of("an operation", typed);
        if (keys.find("entity").orElse("") instanceof Map<?, ?> asInAScene) {
            Map<Object, Object> flat = new LinkedHashMap<>(keys.others(List.of("entity")));
            flat.putAll(asInAScene);
            keys = new Keys(flat);
        }
        return new Operation(keys, scene, registry).changes();
    }

    /** Returns an operation for each property that one modifies. */
    static Stream<Object> byProperty(Object typed) {
        try {
            Keys keys = Keys.of("", typed);
            return keys.requiredText("op").startsWith("modify")
                    ? keys.members("properties").entrySet().stream().map(property -> {
                        Map<String, Object> one = keys.others(List.of("properties"));
                        one.put("properties", Map.ofEntries(property));
                        return one;
                    })
                    : Stream.empty();
        } catch (Misfit isNoOperation) {
            return Stream.empty();
        }
    }

    /** Returns what an operation calls itself and its entity, for a message. */
    static String titleOf(Object typed) {
        try {
            Keys keys = Keys.of("", typed);
            return " (" + keys.requiredText("op")
                    + keys.find("entity")
                            .filter(String.class::isInstance)
                            .map(id -> " on " + Data.describe(id))
                            .orElse("")
                    + ")";
        } catch (Misfit hasNone) {
            return "";
        }
    }

    private List<SceneChange> changes() {
        String typed = keys.requiredText("op");
        String kind = KINDS.stream()
                .filter(known -> Spelling.fold(known).equals(Spelling.fold(typed)))
                .findFirst()
                .orElseThrow(() -> new Misfit("there is no such operation; the nearest is "
                        + Names.nearest(typed, KINDS).orElseThrow()));
        if (kind.equals(REMOVE_ENTITY)) {
            keys.others(List.of("op", "entity", "id")).keySet().forEach(key -> {
                throw new Misfit("it would remove the whole entity, and takes no " + Data.describe(key)
                        + "; a component is taken off by " + DETACH_COMPONENT);
            });
        } else if (kind.endsWith("Component")) {
            keys.others(OF_COMPONENTS).keySet().forEach(key -> {
                throw new Misfit("it has the unknown key " + Data.describe(key)
                        + "; a component's values go inside \"properties\"");
            });
        }
        return switch (kind) {
            case ADD_ENTITY -> add();
            case REMOVE_ENTITY -> List.of(new SceneChange.Remove(entity().id()));
            case MODIFY_ENTITY -> modifyEntity();
            case MODIFY_COMPONENT -> isAboutSettings() ? modifySettings() : modifyComponent();
            case ATTACH_COMPONENT ->
                List.of(new SceneChange.Attach(entity().id(), whole(componentName(), keys.members("properties"))));
            default -> List.of(new SceneChange.Detach(entity().id(), attached().name()));
        };
    }

    private List<SceneChange> add() {
        String id = id();
        if (id.isEmpty() || id.contains("/") || scene.contains(id)) {
            throw new Misfit(
                    scene.contains(id)
                            ? "the scene has an entity with that id already"
                            : "an id must not be empty, or contain a slash");
        }
        Entity entity = Entity.of(id).with(new Values(Entity.OWN, Optional.of(Entity.OWN_KEYS)).whole(ownKeys()));
        for (Map.Entry<String, Object> component : keys.members("components").entrySet()) {
            entity = entity.with(whole(
                    nameOf(component.getKey()),
                    Keys.of("\"" + component.getKey() + "\"", component.getValue())
                            .others(List.of())));
        }
        for (Map.Entry<String, Object> part : keys.members("overrides").entrySet()) {
            entity = entity.withData(Entity.OVERRIDES, part.getKey(), part.getValue());
        }
        String parent = parent().orElse(null);
        return List.of(new SceneChange.Add(entity, parent, after(id, parent)));
    }

    private List<SceneChange> modifyEntity() {
        Entity entity = entity();
        if (keys.find("components").isPresent()) {
            throw new Misfit("components are changed by " + MODIFY_COMPONENT + " and " + ATTACH_COMPONENT);
        }
        List<SceneChange> changes = new ArrayList<>();
        if (keys.find("parent").isPresent() || keys.find("after").isPresent()) {
            String parent = (keys.find("parent").isPresent() ? parent() : scene.parent(entity.id())).orElse(null);
            if (parent != null && scene.path(parent).contains(entity.id())) {
                throw new Misfit("an entity cannot be put below itself");
            }
            changes.add(new SceneChange.Move(entity.id(), parent, after(entity.id(), parent)));
        }
        changes.addAll(setting(
                entity.id(),
                Entity.OWN,
                new Values(Entity.OWN, Optional.of(Entity.OWN_KEYS)).changes(ownKeys(), entity.ownKeys())));
        Map<String, Object> parts = new LinkedHashMap<>(keys.members("overrides"));
        parts.replaceAll(
                (part, laid) -> PartOverride.merged(entity.overrides().data().get(part), laid));
        changes.addAll(setting(entity.id(), Entity.OVERRIDES, parts));
        return changes;
    }

    private List<SceneChange> modifyComponent() {
        Component present = attached();
        return setting(
                id(),
                present.name(),
                new Values(present.name(), registry.find(present.name())).changes(properties(), present));
    }

    private List<SceneChange> modifySettings() {
        return new Values(Scene.SETTINGS, Optional.of(PhysicsSettings.KEYS))
                .changes(properties(), scene.settings()).entrySet().stream()
                        .<SceneChange>map(key -> new SceneChange.SetSetting(
                                key.getKey(), key.getValue() == Data.NULL ? null : key.getValue()))
                        .toList();
    }

    private static List<SceneChange> setting(String id, String component, Map<String, Object> values) {
        return values.entrySet().stream()
                .<SceneChange>map(key -> key.getValue() == Data.NULL
                        ? new SceneChange.UnsetKey(id, component, key.getKey())
                        : new SceneChange.SetKey(id, component, key.getKey(), key.getValue()))
                .toList();
    }

    private boolean isAboutSettings() {
        return keys.find("entity").isEmpty()
                && Spelling.fold(keys.requiredText("component")).equals(Scene.SETTINGS);
    }

    private Map<String, Object> properties() {
        if (keys.find("properties").isEmpty()) {
            throw new Misfit("it has no \"properties\"");
        }
        return keys.members("properties");
    }

    /** A name and a transform may stand in the operation itself, as they do in a scene's entity. */
    private Map<String, Object> ownKeys() {
        Map<String, Object> own = keys.others(OF_ENTITIES);
        own.putAll(keys.members("properties"));
        return own;
    }

    private Component whole(String name, Map<String, Object> typed) {
        return new Values(name, registry.find(name)).whole(typed);
    }

    private String id() {
        return keys.text("id").orElseGet(() -> keys.requiredText("entity"));
    }

    private Entity entity() {
        return scene.entity(existing(id()));
    }

    private Optional<String> parent() {
        return keys.text("parent").filter(id -> !id.isEmpty()).map(this::existing);
    }

    /** Null puts it first. Left out, or naming one that is no sibling, puts it last. */
    private @Nullable String after(String id, @Nullable String parent) {
        if (keys.find("after").isPresent()) {
            return keys.text("after").orElse(null);
        }
        List<String> siblings = scene.children(parent);
        int last = siblings.size()
                - (siblings.size() > 0 && siblings.get(siblings.size() - 1).equals(id) ? 2 : 1);
        return last < 0 ? null : siblings.get(last);
    }

    private String existing(String id) {
        if (!scene.contains(id)) {
            throw new Misfit(
                    id.contains("/")
                            ? Data.describe(id) + " is generated; change it through its owner's \"overrides\""
                            : "the scene has no entity " + Data.describe(id) + idOfNamesake(id),
                    id);
        }
        return id;
    }

    private String idOfNamesake(String name) {
        return scene.entities().stream()
                .filter(entity -> entity.displayName().equalsIgnoreCase(name))
                .findFirst()
                .map(entity -> "; the one with that name has the id " + Data.describe(entity.id()))
                .orElse("");
    }

    private String componentName() {
        return nameOf(keys.requiredText("component"));
    }

    /** A component is found by its name or its label. An unknown one keeps the name that it was given. */
    private String nameOf(String typed) {
        if (typed.equals(Entity.OWN) || typed.equals(Entity.OVERRIDES)) {
            throw new Misfit("a component needs a name");
        }
        return registry.find(typed)
                .or(() -> registry.types().stream()
                        .filter(type -> Spelling.fold(type.label()).equals(Spelling.fold(typed)))
                        .findFirst())
                .map(ComponentType::name)
                .orElse(typed);
    }

    private Component attached() {
        String name = componentName();
        return entity().component(name)
                .orElseThrow(() -> new Misfit("that entity has no component " + Data.describe(name), id(), name));
    }
}
