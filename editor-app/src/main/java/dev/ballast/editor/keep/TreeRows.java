package dev.ballast.editor.keep;

import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists the authored entities that were added, moved and deleted. */
final class TreeRows {
    private final Listing listing;
    private final Versions versions;
    private final Links links;
    private final Scene before;
    private final Scene after;
    private final Map<String, Row> rows = new HashMap<>();
    /** The topmost added entity above each added one, under whose heading it is listed. */
    private final Map<String, String> addedWith = new HashMap<>();

    /** Puts the rows under such a heading in the order of the scene. */
    private final Map<String, Integer> ranks = new HashMap<>();

    TreeRows(Listing listing) {
        this.listing = listing;
        versions = listing.versions();
        links = listing.links();
        before = versions.before().scene();
        after = versions.after().scene();
    }

    void add(SceneChange.Add add) {
        String id = add.entity().id();
        String top = add.parent() == null ? id : addedWith.getOrDefault(add.parent(), id);
        addedWith.put(id, top);
        if (top.equals(id)) {
            after.subtree(id).forEach(below -> ranks.put(below.id(), ranks.size()));
        }
        Row row = top.equals(id)
                ? new Row(id + "-added", Row.Kind.ADDITION, "", "Added", Wording.NOTHING, contentsOf(add.entity()))
                : new Row(
                        id + "-added",
                        Row.Kind.ADDITION,
                        "Added",
                        versions.nameOf(id),
                        Wording.NOTHING,
                        contentsOf(add.entity()));
        rows.put(id, listing.list(top, ranks.getOrDefault(id, 0), row));
        listing.does(row, add::applyTo);
        links.makes(row, Links.Aspect.IS_PLACED, id);
        after.parent(id).ifPresent(parent -> links.uses(row, Links.Aspect.EXISTS, parent));
        pathAbove(id).forEach(above -> links.uses(row, Links.Aspect.IS_A_2D_SPACE, above));
        appear(row, after.entity(id));
        PartRows.partsOf(after, id).forEach(part -> appear(row, part));
    }

    /** Returns the row that gives an entity its new place, which is made on first asking. */
    Row placeOf(String id) {
        return rows.computeIfAbsent(id, this::move);
    }

    void remove(SceneChange.Remove remove) {
        String id = remove.entity();
        List<Entity> gone = new ArrayList<>();
        collectGone(id, gone);
        Row row = new Row(
                id + "-deleted",
                Row.Kind.REMOVAL,
                "",
                "Deleted",
                gone.size() == 1
                        ? contentsOf(gone.get(0))
                        : Wording.of("With " + Wording.count(gone.size() - 1L, "entity", "entities") + " below it"),
                Wording.NOTHING);
        rows.put(id, listing.list(id, 0, row));
        listing.does(row, remove::applyTo);
        before.parent(id).ifPresent(parent -> links.releases(row, Links.Aspect.EXISTS, parent));
        gone.forEach(entity -> vanish(row, entity));
    }

    boolean isReparented(String id) {
        return !before.parent(id).equals(after.parent(id))
                || !versions.before()
                        .authored()
                        .parent(id)
                        .equals(versions.after().authored().parent(id));
    }

    /** Returns the rows of the entities that are, or were, below one. */
    List<Row> below(String id) {
        return Stream.of(before, after)
                .flatMap(scene -> scene.subtree(id).stream().skip(1))
                .flatMap(entity -> Stream.ofNullable(rows.get(entity.id())))
                .toList();
    }

    void appear(Row row, Entity entity) {
        links.makes(row, Links.Aspect.EXISTS, entity.id());
        links.repoints(row, Set.of(), versions.namedBy(entity));
    }

    void vanish(Row row, Entity entity) {
        links.ends(row, Links.Aspect.EXISTS, entity.id());
        links.repoints(row, versions.namedBy(entity), Set.of());
    }

    private Row move(String id) {
        if (!isReparented(id)) {
            return listing.list(
                    id,
                    0,
                    new Row(
                            id + "-moved",
                            Row.Kind.VALUE,
                            "",
                            "Order",
                            Wording.NOTHING,
                            Wording.of("Moved among its siblings")));
        }
        Row row = listing.list(
                id, 0, new Row(id + "-moved", Row.Kind.VALUE, "", "Parent", parentIn(before, id), parentIn(after, id)));
        links.makes(row, Links.Aspect.IS_PLACED, id);
        before.parent(id).ifPresent(parent -> links.releases(row, Links.Aspect.EXISTS, parent));
        // With all above it in their new places, it cannot end up below itself.
        for (String above : pathAbove(id)) {
            links.uses(row, Links.Aspect.EXISTS, above);
            links.uses(row, Links.Aspect.IS_PLACED, above);
            links.uses(row, Links.Aspect.IS_A_2D_SPACE, above);
        }
        return row;
    }

    private void collectGone(String id, List<Entity> gone) {
        Entity entity = before.entity(id);
        if (entity.isGenerated() || !versions.after().authored().contains(id)) {
            gone.add(entity);
            before.children(id).forEach(child -> collectGone(child, gone));
        }
    }

    private List<String> pathAbove(String id) {
        return after.parent(id).map(after::path).orElse(List.of());
    }

    private Wording parentIn(Scene scene, String id) {
        return scene.parent(id)
                .map(parent -> Wording.of(versions.nameOf(parent)))
                .orElse(Wording.quiet("Top level"));
    }

    private Wording contentsOf(Entity entity) {
        String labels = entity.components().stream()
                .map(values -> versions.labelOf(values.name()))
                .collect(Collectors.joining(", "));
        return labels.isEmpty() ? Wording.quiet("A group") : Wording.of(labels);
    }
}
