package dev.ballast.editor.keep;

import dev.ballast.scene.Expansion;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The rows found so far between two versions of a scene, with what each does and needs. */
final class Listing {
    /** The group of the scene's own settings. No entity has this id. */
    static final String SETTINGS = "";

    private record Step(Row row, UnaryOperator<Scene> edit) {}

    private record Entry(Row row, int rank) {}

    private final Versions versions;
    private final Links links = new Links();
    private final List<Step> steps = new ArrayList<>();
    private final Map<String, List<Entry>> byEntity = new LinkedHashMap<>();

    Listing(Versions versions) {
        this.versions = versions;
    }

    Versions versions() {
        return versions;
    }

    Links links() {
        return links;
    }

    /** Shows a row under an entity, after those of a lower rank. */
    Row list(String entity, int rank, Row row) {
        byEntity.computeIfAbsent(entity, id -> new ArrayList<>()).add(new Entry(row, rank));
        return row;
    }

    /** Adds to what keeping a row does to the authored scene. Steps run in the order in which they are given. */
    void does(Row row, UnaryOperator<Scene> edit) {
        steps.add(new Step(row, edit));
    }

    Scene apply(Scene start, Predicate<Row> kept) {
        Scene scene = start;
        for (Step step : steps) {
            scene = kept.test(step.row()) ? step.edit().apply(scene) : scene;
        }
        return scene;
    }

    /** Applies every row that still fits to a scene that has been edited since. */
    Scene applyWhatFits(Expansion later) {
        Set<Row> unfit = links.withWhatNeedsThem(links.stranded(
                id -> versions.before().scene().contains(id) && !later.scene().contains(id)));
        Scene scene = later.authored();
        for (Step step : steps) {
            try {
                scene = unfit.contains(step.row()) ? scene : step.edit().apply(scene);
            } catch (IllegalArgumentException gone) {
                // It has been kept already, or its entity has been deleted since.
            }
        }
        return scene;
    }

    /** Returns the settings, then the entities that were tuned, added and deleted, each in the order of the scene. */
    List<Group> groups() {
        if (byEntity.isEmpty()) {
            return List.of();
        }
        Scene before = versions.before().scene();
        Scene after = versions.after().scene();
        Map<String, Integer> order = new LinkedHashMap<>(Map.of(SETTINGS, 0));
        Stream.of(
                        after.entities().stream().filter(entity -> before.contains(entity.id())),
                        after.entities().stream(),
                        before.entities().stream())
                .flatMap(entities -> entities)
                .forEach(entity -> order.putIfAbsent(entity.id(), order.size()));
        return order.keySet().stream()
                .filter(byEntity::containsKey)
                .map(this::group)
                .toList();
    }

    private Group group(String id) {
        List<Row> rows = byEntity.getOrDefault(id, List.of()).stream()
                .sorted(Comparator.comparingInt(Entry::rank))
                .map(Entry::row)
                .toList();
        return id.equals(SETTINGS)
                ? new Group("scene-settings", "Scene settings", "", rows)
                : new Group(id, versions.nameOf(id), versions.whereIs(id), rows);
    }
}
