package dev.ballast.editor.keep;

import dev.ballast.backend.BodyType;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.ValueType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Lists what changed in the components of an entity that is there before and after, be it authored or a part. */
final class ValueRows {
    /** How an edit of this entity is written into the authored scene. */
    interface Store {
        UnaryOperator<Scene> key(String component, String key);

        UnaryOperator<Scene> component(String component);
    }

    private static final int KEYS_PER_COMPONENT = 1000;
    private static final Set<String> PLACEMENT = Set.of(Entity.POSITION.key(), Entity.ROTATION.key());

    private final Listing listing;
    private final Versions versions;
    private final Links links;
    private final String id;
    private final Store store;
    private final Entity before;
    private final Entity after;
    private final Dimension dimension;

    ValueRows(Listing listing, String id, Store store) {
        this.listing = listing;
        this.id = id;
        this.store = store;
        versions = listing.versions();
        links = listing.links();
        before = versions.before().scene().entity(id);
        after = versions.after().scene().entity(id);
        dimension = versions.dimensionOf(id);
    }

    /** Lists these keys of a component, or the whole of it where it was attached or detached. */
    List<Row> list(String component, Collection<String> keys) {
        Optional<Component> old = before.component(component);
        Optional<Component> now = after.component(component);
        if (old.isEmpty() || now.isEmpty()) {
            return List.of(whole(component, old, now));
        }
        Map<Property<?>, Row> declared = new LinkedHashMap<>();
        List<Row> rows = new ArrayList<>();
        for (String key : keys) {
            Optional<Property<?>> property = versions.typeOf(component).flatMap(type -> type.property(key));
            Row row = property.map(known -> declaredKey(known, key, old.get(), now.get()))
                    .orElseGet(() -> undeclaredKey(key, old.get(), now.get()));
            listing.does(row, store.key(component, key));
            if (property.filter(known -> namesEntities(known.type())).isPresent()) {
                links.repoints(row, namedBy(old.get(), key), namedBy(now.get(), key));
            }
            property.ifPresent(known -> declared.put(known, row));
            rows.add(row);
        }
        if (declared.size() > 1) {
            tie(declared, old.get(), now.get());
        }
        return rows;
    }

    private Row whole(String component, Optional<Component> old, Optional<Component> now) {
        Row row = new Row(
                id + "-" + component,
                now.isPresent() ? Row.Kind.ADDITION : Row.Kind.REMOVAL,
                "",
                versions.labelOf(component),
                old.map(this::summary).orElse(Wording.quiet("Not attached")),
                now.map(values -> Wording.of("Attached: " + summary(values).text()))
                        .orElse(Wording.of("Detached")));
        listing.does(listing.list(id, rankOf(component), row), store.component(component));
        links.repoints(
                row,
                old.map(versions::namedBy).orElse(Set.of()),
                now.map(versions::namedBy).orElse(Set.of()));
        if (component.equals(RigidBody.COMPONENT.name())) {
            if (now.isPresent()) {
                links.makes(row, Links.Aspect.IS_A_BODY, id);
            } else {
                links.ends(row, Links.Aspect.IS_A_BODY, id);
            }
        } else if (component.equals(Space2d.COMPONENT.name())) {
            links.makes(row, Links.Aspect.IS_A_2D_SPACE, id);
        }
        return row;
    }

    private Wording summary(Component values) {
        String set = versions.typeOf(values.name()).stream()
                .flatMap(type -> type.properties().stream())
                .filter(values::isSet)
                .map(property -> property.label() + " "
                        + ValueWords.compare(
                                        property, Component.named(values.name()), values, dimension, versions::nameOf)
                                .get(1)
                                .text())
                .collect(Collectors.joining("; "));
        return Wording.of(set.isEmpty() ? "Defaults" : set);
    }

    private Row declaredKey(Property<?> property, String key, Component old, Component now) {
        String component = old.name();
        boolean own = component.equals(Entity.OWN);
        boolean placement = own
                && PLACEMENT.contains(key)
                && before.has(RigidBody.COMPONENT)
                && before.get(RigidBody.TYPE) != BodyType.STATIC;
        List<Wording> words = own && key.equals(Entity.NAME.key())
                ? List.of(Wording.of(before.displayName()), Wording.of(after.displayName()))
                : ValueWords.compare(property, old, now, dimension, versions::nameOf);
        int place = versions.typeOf(component).orElseThrow().properties().indexOf(property);
        return listing.list(
                id,
                rankOf(component) + place,
                new Row(
                        rowId(component, key),
                        placement ? Row.Kind.PLACEMENT : Row.Kind.VALUE,
                        own ? "" : versions.labelOf(component),
                        property.label(),
                        words.get(0),
                        words.get(1)));
    }

    private Row undeclaredKey(String key, Component old, Component now) {
        String component = old.name();
        return listing.list(
                id,
                rankOf(component) + KEYS_PER_COMPONENT - 1,
                new Row(
                        rowId(component, key),
                        Row.Kind.VALUE,
                        component.equals(Entity.OWN) ? "" : versions.labelOf(component),
                        key,
                        ValueWords.undeclared(old.data().get(key)),
                        ValueWords.undeclared(now.data().get(key))));
    }

    /** A key goes with those that decide whether it applies and what it measures, as a radius does with the shape. */
    private void tie(Map<Property<?>, Row> rows, Component old, Component now) {
        rows.forEach((deciding, row) -> {
            Component oldWithIt = copy(deciding.key(), now, old);
            Component nowWithoutIt = copy(deciding.key(), old, now);
            rows.forEach((other, otherRow) -> {
                boolean bothEnds = deciding.type().kind() == ValueType.Kind.ENTITY
                        && other.type().kind() == ValueType.Kind.ENTITY;
                if (bothEnds || meansOtherwise(other, old, oldWithIt) || meansOtherwise(other, now, nowWithoutIt)) {
                    links.tie(List.of(row, otherRow));
                }
            });
        });
    }

    private boolean meansOtherwise(Property<?> property, Component one, Component other) {
        return property.appliesTo(one, dimension) != property.appliesTo(other, dimension)
                || !property.unit(one, dimension)
                        .symbol()
                        .equals(property.unit(other, dimension).symbol());
    }

    private static Component copy(String key, Component from, Component onto) {
        Object data = from.data().get(key);
        return data == null ? onto.without(key) : onto.withData(key, data);
    }

    private Set<String> namedBy(Component values, String key) {
        return versions.namedBy(copy(key, values, Component.named(values.name())));
    }

    private static boolean namesEntities(ValueType<?> type) {
        return type.kind() == ValueType.Kind.ENTITY
                || type.element().filter(ValueRows::namesEntities).isPresent();
    }

    private String rowId(String component, String key) {
        return id + "-" + component + "-" + key;
    }

    private int rankOf(String component) {
        List<ComponentType> types = versions.project().components().types();
        int place = component.equals(Entity.OWN)
                ? -1
                : versions.typeOf(component).map(types::indexOf).orElse(types.size());
        return (place + 2) * KEYS_PER_COMPONENT;
    }
}
