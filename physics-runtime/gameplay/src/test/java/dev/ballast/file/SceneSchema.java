package dev.ballast.file;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.ballast.component.ComponentReference;
import dev.ballast.file.internal.JsonText;
import dev.ballast.file.internal.SceneReader;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.internal.SizeLimits;
import java.io.IOException;
import java.util.function.Function;

/** Writes {@code docs/scene.schema.json} from the declarations. It describes a file as Ballast writes one. */
final class SceneSchema {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** A component with a prefix, such as {@code acme:health}, belongs to a plugin, and may hold anything. */
    private static final String PREFIXED = ":";

    private SceneSchema() {}

    static String text() throws IOException {
        ObjectNode schema = JSON.createObjectNode()
                .put("$schema", "http://json-schema.org/draft-07/schema#")
                .put("title", "Ballast scene")
                .setAll(closed("In metres, kilograms, seconds and degrees. Y is up, and the axes are right-handed."));
        schema.putArray("required").add("format").add("version").add("entities");
        schema.putObject("patternProperties").putObject("^\\$");
        ObjectNode keys = schema.withObjectProperty("properties");
        keys.putObject("format").put("const", SceneReader.FORMAT);
        keys.putObject("version").put("const", SceneReader.VERSION);
        keys.set(
                Scene.SETTINGS,
                keysOf(PhysicsSettings.KEYS).put("description", "Overrides the project's physics settings."));
        keys.set(
                "entities",
                typed("array", "Siblings keep the order of this list.")
                        .put("maxItems", SizeLimits.MAX_ENTITIES)
                        .set("items", reference("entity")));
        ObjectNode definitions = schema.putObject("definitions");
        definitions.set("entity", entity());
        definitions.set("override", override());
        Declarations.components().forEach(type -> definitions.set(type.name(), keysOf(type)));
        return JSON.writer(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                                        .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                                        .withObjectEmptySeparator("")
                                        .withArrayEmptySeparator(""))
                                .withObjectIndenter(new DefaultIndenter("  ", "\n")))
                        .writeValueAsString(schema)
                + "\n";
    }

    private static ObjectNode entity() {
        ObjectNode entity = keysOf(Entity.OWN_KEYS).put("description", "A thing in the scene.");
        entity.putArray("required").add("id");
        ObjectNode keys = entity.withObjectProperty("properties");
        keys.set(
                "id",
                typed("string", "Unique in the scene. \"/\" is reserved for generated entities.")
                        .put("pattern", "^[^/]+$"));
        keys.set("parent", typed("string", "The id of the entity above, anywhere in the list."));
        keys.set(
                "below",
                typed("string", "The part, among those that the parent generates, that this entity lies below."));
        keys.set("components", components(type -> reference(type.name())));
        keys.set(
                "overrides",
                typed("object", "What was changed on the parts that this entity generates, by part.")
                        .set("additionalProperties", reference("override")));
        return entity;
    }

    private static ObjectNode override() {
        ObjectNode override = unsettable(Entity.OWN_KEYS, "entity")
                .put("type", "object")
                .put("description", "The changes to one part. It goes without what is null.");
        ObjectNode keys = override.withObjectProperty("properties");
        keys.set("removed", typed("boolean", "Leaves the part out, with all below it."));
        keys.set(
                "children",
                typed("array", "The parts that lie below this one, first and in this order.")
                        .set("items", JSON.createObjectNode().put("type", "string")));
        keys.set("components", components(type -> unsettable(type, type.name())));
        return override;
    }

    private static ObjectNode components(Function<ComponentType, ObjectNode> each) {
        ObjectNode components = closed("The entity's components, by name.");
        components.putObject("patternProperties").putObject(PREFIXED);
        Declarations.components()
                .forEach(type -> components.withObjectProperty("properties").set(type.name(), each.apply(type)));
        return components;
    }

    private static ObjectNode unsettable(ComponentType type, String definition) {
        ObjectNode schema = closed(type.help());
        schema.putArray("type").add("object").add("null");
        for (Property<?> property : type.properties()) {
            schema.withObjectProperty("properties")
                    .putObject(property.key())
                    .putArray("anyOf")
                    .add(reference(definition + "/properties/" + property.key()))
                    .addObject()
                    .put("type", "null");
        }
        return schema;
    }

    private static ObjectNode keysOf(ComponentType type) {
        ObjectNode schema = closed(type.help());
        for (Property<?> property : type.properties()) {
            ObjectNode key = schema.withObjectProperty("properties")
                    .putObject(property.key())
                    .put("description", ComponentReference.describe(type, property));
            key.setAll(ValueSchema.of(property.type(), property.range()));
            if (property.whenLeftOut().isEmpty()) {
                key.putRawValue("default", new RawValue(JsonText.of(property.defaultData())));
            }
        }
        return schema;
    }

    private static ObjectNode closed(String description) {
        return typed("object", description).put("additionalProperties", false);
    }

    private static ObjectNode typed(String type, String description) {
        return JSON.createObjectNode().put("description", description).put("type", type);
    }

    private static ObjectNode reference(String definition) {
        return JSON.createObjectNode().put("$ref", "#/definitions/" + definition);
    }
}
