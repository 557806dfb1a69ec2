package dev.ballast.file.internal;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.scene.internal.Spelling;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one scene file, an entity at a time. */
public final class SceneReader {
    public static final String FORMAT = "ballast-scene";
    public static final int VERSION = 1;

    private static final Set<String> TOP_KEYS = Set.of("format", "version", Scene.SETTINGS, "entities");
    private static final Set<String> ENTITY_KEYS = Set.of("id", "parent", "components", OverrideData.KEY);
    private static final String NOT_A_SCENE =
            "it is not a Ballast scene, which opens with { \"format\": \"ballast-scene\"";

    private final ComponentRegistry registry;
    private final Hierarchy hierarchy = new Hierarchy();

    public SceneReader(ComponentRegistry registry) {
        this.registry = registry;
    }

    public Scene read(JsonInput input) throws IOException {
        if (!input.read(SceneReader::isScene)) {
            throw new Refusal(1, NOT_A_SCENE);
        }
        input.read(SceneLimits::of).check(input.size());
        return hierarchy.addTo(input.read(this::body));
    }

    /** Looks ahead for the format and the version, since what else a newer file holds may make no sense to us. */
    private static boolean isScene(JsonParser parser) throws IOException {
        if (parser.nextToken() == null) {
            throw new Refusal(1, "it is empty");
        }
        Set<String> seen = new HashSet<>();
        boolean isObject = parser.currentToken() == JsonToken.START_OBJECT;
        while (isObject
                && !(seen.contains("format") && seen.contains("version"))
                && parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = Spelling.fold(parser.currentName());
            seen.add(key);
            parser.nextToken();
            if (key.equals("format") && !Spelling.fold(parser.getText()).equals(Spelling.fold(FORMAT))) {
                throw new Refusal(
                        JsonInput.lineOf(parser),
                        "its format is " + Data.describe(parser.getText()) + ", not \"" + FORMAT + "\"");
            }
            if (key.equals("version")) {
                checkVersion(parser);
            }
            parser.skipChildren();
        }
        return seen.contains("format") || seen.contains("entities");
    }

    private static boolean isNewer(JsonParser parser) throws IOException {
        return parser.getValueAsDouble() > VERSION;
    }

    private static void checkVersion(JsonParser parser) throws IOException {
        if (parser.getValueAsDouble() != VERSION) {
            throw new Refusal(
                    JsonInput.lineOf(parser),
                    "it has version " + parser.getText() + ", and this Ballast reads version " + VERSION
                            + (isNewer(parser) ? ". It needs a newer Ballast" : ""));
        }
    }

    /** Returns the scene without its entities, which go to the hierarchy. */
    private Scene body(JsonParser parser) throws IOException {
        Scene scene = Scene.empty();
        Set<String> seen = new HashSet<>();
        parser.nextToken();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = spelling(parser.currentName(), TOP_KEYS);
            int line = JsonInput.lineOf(parser);
            if (!seen.add(key)) {
                throw ComponentData.twice(key, line);
            }
            parser.nextToken();
            switch (key) {
                case "format", "version" -> parser.skipChildren();
                case "entities" -> entities(parser);
                case Scene.SETTINGS -> scene = scene.withSettings(settings(JsonInput.value(parser), line));
                default -> scene = scene.withExtra(key, JsonInput.value(parser));
            }
        }
        if (parser.nextToken() != null) {
            throw new Refusal(JsonInput.lineOf(parser), "more text follows the scene's closing brace");
        }
        return scene;
    }

    private static Component settings(Object data, int line) throws Refusal {
        return ComponentData.read(
                Scene.SETTINGS, Optional.of(PhysicsSettings.KEYS), isNothing(data) ? Map.of() : data, line);
    }

    private void entities(JsonParser parser) throws IOException {
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            throw new Refusal(JsonInput.lineOf(parser), "\"entities\" must be a list in square brackets");
        }
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            int line = JsonInput.lineOf(parser);
            if (parser.currentToken() != JsonToken.START_OBJECT) {
                throw new Refusal(line, "an entity must be an object in braces, such as { \"id\": \"crate\" }");
            }
            addEntity(JsonInput.object(parser), line);
        }
    }

    private void addEntity(Map<String, Object> typed, int line) throws Refusal {
        Map<String, Object> keys = new LinkedHashMap<>();
        for (Map.Entry<String, Object> entry : typed.entrySet()) {
            if (keys.put(spelling(entry.getKey(), ENTITY_KEYS), entry.getValue()) != null) {
                throw ComponentData.twice(entry.getKey(), line);
            }
        }
        Object idInFile = idOf(keys.remove("id"));
        keys.computeIfPresent("parent", (key, parent) -> isNothing(parent) ? null : idOf(parent));
        keys.computeIfPresent("components", (key, components) -> isNothing(components) ? null : components);

        Entity entity = Entity.of(idInFile instanceof String id && !id.isEmpty() ? id : "entity");
        if (keys.get("components") instanceof Map<?, ?> components) {
            keys.remove("components");
            for (Map.Entry<?, ?> entry : components.entrySet()) {
                entity = attach(entity, entry.getKey().toString(), entry.getValue(), line);
            }
        }
        if (keys.get(OverrideData.KEY) instanceof Map<?, ?> overrides) {
            keys.remove(OverrideData.KEY);
            entity = entity.with(new OverrideData(registry).read(overrides, line));
        }
        hierarchy.add(
                entity.with(ComponentData.read(Entity.OWN, Optional.of(Entity.OWN_KEYS), keys, line)), idInFile, line);
    }

    private Entity attach(Entity entity, String typed, Object data, int line) throws Refusal {
        if (typed.equals(Entity.OWN)) {
            throw new Refusal(line, "a component of " + Data.describe(entity.id()) + " has no name");
        }
        Optional<ComponentType> type = registry.find(typed);
        String name = type.map(ComponentType::name).orElse(typed);
        if (entity.component(name).isPresent()) {
            throw ComponentData.twice(name, line);
        }
        return entity.with(ComponentData.read(name, type, data, line));
    }

    /** An id may be typed as a number. */
    private static Object idOf(@Nullable Object data) {
        if (data instanceof Double number) {
            return Data.format(number);
        }
        return data instanceof BigDecimal ? data.toString() : Objects.requireNonNullElse(data, Data.NULL);
    }

    private static boolean isNothing(Object data) {
        return data == Data.NULL || data.equals("") || data.equals(List.of());
    }

    static String spelling(String typed, Set<String> known) {
        String lowerCase = typed.strip().toLowerCase(Locale.ROOT);
        return known.contains(lowerCase) ? lowerCase : typed;
    }
}
