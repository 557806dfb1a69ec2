package dev.ballast.editor.keep;

import dev.ballast.component.Prefab;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the edits to one owner's parts, which it stores as overrides, part by part and key by key. */
final class PartRows {
    private static final Set<String> NOT_OWN_KEYS =
            Set.of(OverridePath.COMPONENTS, OverridePath.CHILDREN, OverridePath.REMOVED);
    private static final int LAST = Integer.MAX_VALUE;

    private final Listing listing;
    private final Versions versions;
    private final TreeRows tree;
    private final String owner;
    private final Scene before;
    private final Scene after;
    private final List<Row> rows = new ArrayList<>();
    /** The rows of the deleted and the restored parts, by the topmost one's id. */
    private final Map<String, Row> comingsAndGoings = new LinkedHashMap<>();

    private @Nullable Row arrangement;

    PartRows(Listing listing, TreeRows tree, String owner) {
        this.listing = listing;
        this.tree = tree;
        this.owner = owner;
        versions = listing.versions();
        before = versions.before().scene();
        after = versions.after().scene();
    }

    static List<Entity> partsOf(Scene scene, String owner) {
        List<Entity> parts = new ArrayList<>();
        collectParts(scene, owner, parts);
        return parts;
    }

    /** Lists the changed entries. Where the owner now generates other parts, they are all tied to its component rows. */
    void list(Collection<String> changedEntries, List<Row> componentRows) {
        List<Entity> gone = partsOnlyIn(before, after);
        List<Entity> come = partsOnlyIn(after, before);
        List<Entity> lost = gone.stream().filter(part -> !explain(part, before)).toList();
        List<Entity> gained =
                come.stream().filter(part -> !explain(part, after)).toList();
        changedEntries.forEach(this::listEntry);
        if (arrangement != null) {
            // A part may have been moved out of one that was then deleted.
            listing.links()
                    .tie(Stream.concat(Stream.of(arrangement), comingsAndGoings.values().stream())
                            .toList());
        }
        List<Row> all = Stream.of(componentRows, rows).flatMap(List::stream).toList();
        if (!all.isEmpty() && (isSwapped() || !lost.isEmpty() || !gained.isEmpty())) {
            listing.links()
                    .tie(Stream.concat(all.stream(), tree.below(owner).stream()).toList());
            lost.forEach(part -> tree.vanish(all.get(0), part));
            gained.forEach(part -> tree.appear(all.get(0), part));
        }
    }

    private boolean isSwapped() {
        return !before.entity(owner)
                .find(Prefab.SCENE)
                .equals(after.entity(owner).find(Prefab.SCENE));
    }

    /** Tells whether a part that only this scene has was deleted or restored, and gives it to the row that says so. */
    private boolean explain(Entity part, Scene scene) {
        Optional<Row> row = comingOrGoing(part.id(), scene);
        row.ifPresent(found -> {
            if (found.kind() == Row.Kind.REMOVAL) {
                tree.vanish(found, part);
            } else {
                tree.appear(found, part);
            }
        });
        return row.isPresent();
    }

    private Optional<Row> comingOrGoing(String part, Scene scene) {
        return scene.path(part).stream()
                .dropWhile(id -> !id.equals(owner))
                .filter(id -> id.startsWith(owner + "/")
                        && isPart(before, id) != isPart(after, id)
                        && entryOf(id).then(OverridePath.REMOVED).differs(versions))
                .findFirst()
                .map(top -> comingsAndGoings.computeIfAbsent(
                        top,
                        id -> listed(
                                id,
                                0,
                                isPart(after, id)
                                        ? new Row(
                                                id + "-added",
                                                Row.Kind.ADDITION,
                                                "",
                                                "Restored",
                                                Wording.quiet("Deleted"),
                                                Wording.of("Back in its prefab"))
                                        : new Row(
                                                id + "-deleted",
                                                Row.Kind.REMOVAL,
                                                "",
                                                "Deleted",
                                                Wording.of("A part of the prefab"),
                                                Wording.NOTHING))));
    }

    private void listEntry(String key) {
        String id = owner + "/" + key;
        OverridePath entry = OverridePath.of(owner, key);
        boolean was = isPart(before, id);
        boolean is = isPart(after, id);
        int rowsSoFar = rows.size();
        boolean rearranged = entry.then(OverridePath.CHILDREN).differs(versions);
        if (rearranged) {
            listing.does(arrangement(), entry.then(OverridePath.CHILDREN).keep(versions));
        }
        if (was && is) {
            listValues(id, entry);
            if (rows.size() > rowsSoFar || rearranged) {
                return;
            }
        } else if (rearranged && entry.differingKeys(versions).size() == 1) {
            return;
        }
        Optional<Row> whole = was == is ? Optional.empty() : comingOrGoing(id, was ? before : after);
        listing.does(
                whole.orElseGet(() -> listed(
                        owner,
                        LAST,
                        new Row(
                                owner + "-overrides-" + key,
                                Row.Kind.VALUE,
                                "Overrides",
                                key,
                                ValueWords.undeclared(
                                        before.entity(owner).overrides().data().get(key)),
                                ValueWords.undeclared(
                                        after.entity(owner).overrides().data().get(key))))),
                entry.keep(versions));
    }

    private void listValues(String id, OverridePath entry) {
        ValueRows values = new ValueRows(listing, id, new ValueRows.Store() {
            @Override
            public UnaryOperator<Scene> key(String component, String key) {
                return entry.component(component).then(key).keep(versions);
            }

            @Override
            public UnaryOperator<Scene> component(String component) {
                return entry.component(component).keep(versions);
            }
        });
        rows.addAll(values.list(
                Entity.OWN,
                entry.differingKeys(versions).stream()
                        .filter(key -> !NOT_OWN_KEYS.contains(key))
                        .toList()));
        for (String component : entry.then(OverridePath.COMPONENTS).differingKeys(versions)) {
            rows.addAll(values.list(component, entry.component(component).differingKeys(versions)));
        }
        if (!before.parent(id).equals(after.parent(id))) {
            // Its position now counts from another parent.
            List<Row> own = rows.stream()
                    .filter(row -> row.id().startsWith(id + "-" + Entity.OWN + "-"))
                    .toList();
            listing.links()
                    .tie(Stream.concat(Stream.of(arrangement()), own.stream()).toList());
        }
    }

    private Row arrangement() {
        if (arrangement == null) {
            arrangement = listed(
                    owner,
                    LAST,
                    new Row(owner + "-parts", Row.Kind.VALUE, "", "Parts", Wording.NOTHING, Wording.of("Rearranged")));
        }
        return arrangement;
    }

    private Row listed(String entity, int rank, Row row) {
        rows.add(row);
        return listing.list(entity, rank, row);
    }

    private OverridePath entryOf(String part) {
        return OverridePath.of(owner, part.substring(owner.length() + 1));
    }

    private List<Entity> partsOnlyIn(Scene scene, Scene other) {
        return partsOf(scene, owner).stream()
                .filter(part -> !isPart(other, part.id()))
                .toList();
    }

    private static boolean isPart(Scene scene, String id) {
        return scene.find(id).filter(Entity::isGenerated).isPresent();
    }

    private static void collectParts(Scene scene, String parent, List<Entity> parts) {
        for (String child : scene.children(parent)) {
            if (isPart(scene, child)) {
                parts.add(scene.entity(child));
                collectParts(scene, child, parts);
            }
        }
    }
}
