package dev.ballast.file.internal;

import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.scene.internal.SizeLimits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Builds the tree from a file's flat list, where a parent may come after its child. An entity whose parent is nobody, or
 * the first one in a cycle, goes to the top level and keeps "parent" among its own keys, to be reported and saved again.
 * In the same way, one whose id is missing or taken gets a fresh id, and keeps what the file said under "replacedId".
 */
final class Hierarchy {
    private static final String PARENT = "parent";
    private static final String REPLACED_ID = "replacedId";

    /** An entity in the file's order, and what the file gave as its id. */
    private record Listed(Entity entity, Object id, int line) {}

    private static final class Row {
        final Entity entity;
        final int line;
        final int index;
        final List<Row> children = new ArrayList<>(0);

        @Nullable
        Row parent;

        @Nullable
        Row reachedFrom;

        int depth = 1;

        Row(Entity entity, int line, int index) {
            this.entity = entity;
            this.line = line;
            this.index = index;
        }
    }

    private final List<Listed> listed = new ArrayList<>();
    private final Map<String, Row> rows = new LinkedHashMap<>();

    /** Takes an entity that still has "parent" among its own keys, and whose id is a stand-in unless it is this one. */
    void add(Entity entity, Object idInFile, int line) {
        listed.add(new Listed(entity, idInFile, line));
    }

    Scene addTo(Scene empty) throws Refusal {
        giveIds();
        for (Row row : rows.values()) {
            row.parent = row.entity.ownKeys().data().get(PARENT) instanceof String id ? rows.get(id) : null;
        }
        rows.values().forEach(Hierarchy::breakCycleAbove);
        Deque<Row> waiting = new ArrayDeque<>();
        rows.values().forEach(row -> (row.parent == null ? waiting : row.parent.children).add(row));

        Scene scene = empty;
        while (!waiting.isEmpty()) {
            Row row = waiting.remove();
            if (row.depth > SizeLimits.MAX_DEPTH) {
                throw new Refusal(row.line, SceneLimits.TOO_DEEP);
            }
            scene = row.parent == null
                    ? scene.add(row.entity)
                    : scene.add(row.entity.withoutKey(Entity.OWN, PARENT), row.parent.entity.id());
            row.children.forEach(child -> child.depth = row.depth + 1);
            waiting.addAll(row.children);
        }
        return scene;
    }

    /** The first entity with an id keeps it. Fresh ids count up, and pass over every id that the file has. */
    private void giveIds() {
        Set<Object> inFile = listed.stream().map(Listed::id).collect(Collectors.toSet());
        Map<String, Integer> counts = new HashMap<>();
        for (Listed next : listed) {
            Entity entity = next.entity();
            if (!entity.id().equals(next.id()) || rows.containsKey(entity.id())) {
                String fresh;
                do {
                    fresh = entity.id() + "~" + counts.merge(entity.id(), 1, Integer::sum);
                } while (inFile.contains(fresh));
                entity = entity.withId(fresh)
                        .withData(
                                Entity.OWN, REPLACED_ID, entity.ownKeys().data().getOrDefault(REPLACED_ID, next.id()));
            }
            rows.put(entity.id(), new Row(entity, next.line(), rows.size()));
        }
    }

    /** Each row is climbed through once in all. A climb that meets its own trail has found a cycle. */
    private static void breakCycleAbove(Row start) {
        List<Row> trail = new ArrayList<>();
        Row at = start;
        while (at != null && at.reachedFrom == null) {
            at.reachedFrom = start;
            trail.add(at);
            at = at.parent;
        }
        if (at != null && at.reachedFrom == start) {
            List<Row> cycle = trail.subList(trail.indexOf(at), trail.size());
            Collections.min(cycle, Comparator.comparingInt(row -> row.index)).parent = null;
        }
    }
}
