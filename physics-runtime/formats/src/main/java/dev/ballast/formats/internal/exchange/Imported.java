package dev.ballast.formats.internal.exchange;

import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.ValueType;
import java.util.List;
import java.util.Map;

/** Marks the entity that holds an import, and remembers what the file gave, so that a later import can tell the user's edits from it. */
public final class Imported {
    private static final String NAME = Draft.RECORD;

    public static final Property<String> SOURCE = Property.of(NAME, "source", ValueType.TEXT, "")
            .help(
                    "The file that these entities came from: its path in the project, or only its name if it lies outside.");
    public static final Property<Double> PIXELS_PER_METRE = Property.of(NAME, "pixelsPerMetre", ValueType.NUMBER, 32.0)
            .range(0.001, 1e6)
            .when(imported -> imported.data().containsKey("pixelsPerMetre"))
            .whenLeftOut("A tile's width")
            .help("The scale at which a Tiled map is imported again.");
    static final Property<Map<String, String>> ENTITIES = Property.of(
                    NAME, "entities", ValueType.mapOf(ValueType.ENTITY), Map.<String, String>of())
            .hidden()
            .help("The entity that each thing in the file became.");
    static final Property<Map<String, String>> STAMPS = Property.of(
                    NAME, "stamps", ValueType.mapOf(ValueType.TEXT), Map.<String, String>of())
            .hidden()
            .help("Checksums of the values that each thing in the file gave its entity.");

    public static final ComponentType COMPONENT = ComponentType.of(
            NAME,
            "Imported",
            "Entities from another tool's file. Importing that again updates them, and keeps your edits.",
            SOURCE,
            PIXELS_PER_METRE,
            ENTITIES,
            STAMPS);

    private Imported() {}

    /** Returns the entities that hold an earlier import of a file. Of one from outside the project, only the name is known. */
    public static List<Entity> from(String path, Scene scene) {
        return scene.entities().stream()
                .filter(entity -> entity.has(COMPONENT) && !entity.isGenerated())
                .filter(entity -> {
                    String source = entity.get(SOURCE);
                    return source.equals(path) || source.endsWith("/" + path) || path.endsWith("/" + source);
                })
                .toList();
    }
}
