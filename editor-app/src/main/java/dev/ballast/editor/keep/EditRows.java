package dev.ballast.editor.keep;

import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Component;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Sorts the changes between two versions of a scene into rows. */
final class EditRows {
    /** The own key that says below which of its owner's parts an entity lies. */
    private static final String BELOW = "below";

    private final Listing listing;
    private final Versions versions;
    private final TreeRows tree;
    /** The changed keys, by entity and component. */
    private final Map<String, Map<String, List<String>>> keys = new LinkedHashMap<>();

    private EditRows(Listing listing) {
        this.listing = listing;
        versions = listing.versions();
        tree = new TreeRows(listing);
    }

    static void list(Listing listing) {
        EditRows rows = new EditRows(listing);
        rows.versions
                .before()
                .authored()
                .changesTo(rows.versions.after().authored())
                .forEach(rows::sort);
        rows.keys.forEach(rows::listEntity);
    }

    private void sort(SceneChange change) {
        if (change instanceof SceneChange.Add add) {
            tree.add(add);
        } else if (change instanceof SceneChange.Move move) {
            listing.does(tree.placeOf(move.entity()), move::applyTo);
        } else if (change instanceof SceneChange.Remove remove) {
            tree.remove(remove);
        } else if (change instanceof SceneChange.SetSetting setting) {
            listing.does(settingRow(setting.key()), setting::applyTo);
        } else if (change instanceof SceneChange.SetKey set) {
            noteKey(set.entity(), set.component(), set.key(), change);
        } else if (change instanceof SceneChange.UnsetKey unset) {
            noteKey(unset.entity(), unset.component(), unset.key(), change);
        } else if (change instanceof SceneChange.Attach attach) {
            keysOf(attach.entity(), attach.component().name());
        } else if (change instanceof SceneChange.Detach detach) {
            keysOf(detach.entity(), detach.component());
        }
    }

    private void noteKey(String id, String component, String key, SceneChange change) {
        if (component.equals(Entity.OWN) && key.equals(BELOW)) {
            listing.does(tree.placeOf(id), change::applyTo);
        } else {
            keysOf(id, component).add(key);
        }
    }

    private List<String> keysOf(String id, String component) {
        return keys.computeIfAbsent(id, absent -> new LinkedHashMap<>())
                .computeIfAbsent(component, absent -> new ArrayList<>());
    }

    private void listEntity(String id, Map<String, List<String>> changed) {
        ValueRows values = new ValueRows(
                listing, id, new OwnStore(versions.after().authored().entity(id)));
        List<Row> componentRows = new ArrayList<>();
        changed.forEach((component, names) -> {
            if (component.equals(Entity.OWN)) {
                List<Row> own = values.list(component, names);
                if (tree.isReparented(id)) {
                    // Its transform now counts from another parent.
                    Stream<Row> transform =
                            own.stream().filter(row -> !row.label().equals(Entity.NAME.label()));
                    listing.links()
                            .tie(Stream.concat(Stream.of(tree.placeOf(id)), transform)
                                    .toList());
                }
            } else if (!component.equals(Entity.OVERRIDES)) {
                componentRows.addAll(values.list(component, names));
            }
        });
        new PartRows(listing, tree, id).list(changed.getOrDefault(Entity.OVERRIDES, List.of()), componentRows);
    }

    private Row settingRow(String key) {
        Component old = versions.before().authored().settings();
        Component now = versions.after().authored().settings();
        Optional<Property<?>> property = PhysicsSettings.KEYS.property(key);
        return listing.list(
                Listing.SETTINGS,
                0,
                new Row(
                        "scene-" + Scene.SETTINGS + "-" + key,
                        Row.Kind.VALUE,
                        "",
                        property.map(Property::label).orElse(key),
                        property.map(known -> setting(known, old))
                                .orElseGet(
                                        () -> ValueWords.undeclared(old.data().get(key))),
                        property.map(known -> setting(known, now))
                                .orElseGet(
                                        () -> ValueWords.undeclared(now.data().get(key)))));
    }

    private Wording setting(Property<?> property, Component own) {
        Component unset = Component.named(own.name());
        Object data = (own.isSet(property) ? own : versions.project().settings().values()).data(property);
        String text = ValueWords.compare(
                        property, unset, unset.withData(property.key(), data), Dimension.THREE_D, versions::nameOf)
                .get(1)
                .text();
        return own.isSet(property) ? Wording.of(text) : Wording.quiet(text + " (the project's)");
    }

    /** An authored entity holds its values itself. */
    private record OwnStore(Entity tuned) implements ValueRows.Store {
        @Override
        public UnaryOperator<Scene> key(String component, String key) {
            Object data = tuned.component(component).orElseThrow().data().get(key);
            return scene -> scene.update(
                    tuned.id(),
                    old -> data == null ? old.withoutKey(component, key) : old.withData(component, key, data));
        }

        @Override
        public UnaryOperator<Scene> component(String component) {
            return scene -> scene.update(
                    tuned.id(),
                    old -> tuned.component(component).map(old::with).orElseGet(() -> old.withoutComponent(component)));
        }
    }
}
