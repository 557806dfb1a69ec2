package dev.ballast.room;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What a room syncs and takes, and its code. It is immutable, and each of its methods refuses a wrong one by name, with an {@link IllegalArgumentException}. */
public final class RoomDefinition {
    private static final int MOST_KINDS = 255;

    /** Brings an entity that was stored under another schema up to this one. */
    @FunctionalInterface
    public interface Migration {
        /**
         * Returns the kind that it is to have. One that the schema lacks drops it.
         *
         * @param fields its numbers and texts by name, to be changed in place; those that the kind lacks are dropped
         */
        String migrate(String kind, Map<String, Object> fields);
    }

    final String name;
    final Schema schema;
    final Optional<Kind> scenery;
    final Supplier<RoomCode> code;
    final Migration migration;

    private RoomDefinition(
            String name, Schema schema, Optional<Kind> scenery, Supplier<RoomCode> code, Migration migration) {
        this.name = name;
        this.schema = schema;
        this.scenery = scenery;
        this.code = code;
        this.migration = migration;
    }

    /** Declares a room with no code. A snapshot is taken up only by a room of the same name. */
    public static RoomDefinition of(String name, Kind... kinds) {
        Schema schema = new Schema(List.of(kinds));
        Set<String> names = new HashSet<>();
        for (Kind kind : kinds) {
            require(names.add(kind.name), name, "has two kinds \"" + kind.name + "\"");
        }
        require(kinds.length <= MOST_KINDS, name, "has more than " + MOST_KINDS + " kinds");
        require(
                Stream.of(kinds).anyMatch(Kind::hasBody),
                name,
                "syncs no body channel in any kind, so nothing would be seen to move");
        return new RoomDefinition(name, schema, Optional.empty(), () -> new RoomCode() {}, (kind, fields) -> kind);
    }

    /** Makes an entity of this kind for each dynamic and kinematic body of the scene itself, generated ones and those that scripts add too. */
    public RoomDefinition syncingSceneAs(String kind) {
        Optional<Kind> found = schema.find(kind).filter(Kind::hasBody);
        require(found.isPresent(), name, "has no kind \"" + kind + "\" with a body channel for the scene's bodies");
        return new RoomDefinition(name, schema, found, code, migration);
    }

    /** Sets what makes the room's code. It is asked anew each time that the room wakes. */
    public RoomDefinition withCode(Supplier<RoomCode> maker) {
        return new RoomDefinition(name, schema, scenery, maker, migration);
    }

    /** Sets what runs on each stored entity after a change of schema. With none, kinds and fields are matched by name. */
    public RoomDefinition withMigration(Migration change) {
        return new RoomDefinition(name, schema, scenery, code, change);
    }

    /** Returns what a client gives in order to be refused by a room whose kinds and fields differ. */
    public String schemaHash() {
        return schema.hash();
    }

    private static void require(boolean holds, String room, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException("The room \"" + room + "\" " + otherwise + ".");
        }
    }
}
