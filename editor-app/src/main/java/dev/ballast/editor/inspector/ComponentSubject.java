package dev.ballast.editor.inspector;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Gesture;
import dev.ballast.editor.field.Preview;
import dev.ballast.editor.field.Sample;
import dev.ballast.editor.field.Subject;
import dev.ballast.scene.Component;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Overrides;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One component of those selected entities that have it, as something that rows can edit. */
final class ComponentSubject implements Subject {
    private final Document document;
    private final Supplier<Blueprint> blueprint;
    private final String component;
    private final List<Property<?>> declared;
    private final List<String> owners;
    private final List<Sample> each;
    private final Set<String> overridden;
    private @Nullable List<Sample> distinct;

    /** Takes the owners' ids and, in the same order, what each holds. */
    ComponentSubject(
            Document document,
            Supplier<Blueprint> blueprint,
            List<Property<?>> declared,
            List<String> owners,
            List<Sample> each) {
        this.document = document;
        this.blueprint = blueprint;
        this.declared = declared;
        this.owners = owners;
        this.each = each;
        component = each.get(0).values().name();
        overridden = overriddenKeys(document.scene());
    }

    /** Tells whether rows would show the same for both. It is quick, since an edit shares what it does not change. */
    boolean holdsTheSameAs(ComponentSubject other) {
        return owners.equals(other.owners) && each.equals(other.each) && overridden.equals(other.overridden);
    }

    @Override
    public List<String> owners() {
        return owners;
    }

    @Override
    public List<Sample> samples() {
        if (distinct == null) {
            // Hardly any two entities have the same name and place, so looking for those would only cost time.
            distinct = component.equals(Entity.OWN)
                    ? each
                    : each.stream().distinct().toList();
        }
        return distinct;
    }

    @Override
    public Object startingData(String id, Property<?> property) {
        return StartingValues.of(blueprint.get(), id, property);
    }

    @Override
    public void edit(String label, Change change) {
        document.edit(label, applying(change));
    }

    @Override
    public Preview<Change> preview(String label) {
        Gesture gesture = document.begin(label);
        return new Preview<>(change -> gesture.preview(applying(change)), gesture::commit, gesture::cancel);
    }

    @Override
    public boolean isOverridden(String key) {
        return overridden.contains(key);
    }

    /** A key that this one took the place of, as a density does of the mass, comes back with it. */
    @Override
    public void revert(String key) {
        Optional<Property<?>> property =
                declared.stream().filter(known -> known.key().equals(key)).findFirst();
        boolean replaces = property.flatMap(Property::whenLeftOut).isPresent();
        document.edit("Revert " + property.map(Property::label).orElse(key), before -> {
            Scene after = before;
            for (int i = 0; i < owners.size(); i++) {
                Sample held = each.get(i);
                Sample without = new Sample(held.values().without(key), held.dimension());
                for (Property<?> other : declared) {
                    if (replaces && !held.uses(other) && without.uses(other)) {
                        after = Overrides.revert(after, owners.get(i), component, other.key());
                    }
                }
                after = Overrides.revert(after, owners.get(i), component, key);
            }
            return after;
        });
    }

    /** Returns the properties that hold a value but apply to none of the owners, such as a sphere's former size. */
    List<Property<?>> unused() {
        return declared.stream()
                .filter(property -> samples().stream().noneMatch(sample -> sample.uses(property)))
                .filter(property ->
                        samples().stream().anyMatch(sample -> sample.values().isSet(property)))
                .toList();
    }

    private Set<String> overriddenKeys(Scene scene) {
        Set<String> keys = new HashSet<>();
        for (String id : owners) {
            if (id.contains("/") && Overrides.isOverridden(scene, id, component)) {
                declared.stream()
                        .map(Property::key)
                        .filter(key -> !keys.contains(key) && Overrides.isOverridden(scene, id, component, key))
                        .forEach(keys::add);
            }
        }
        return keys;
    }

    /** Passes over what has gone since: a field may commit just after its entity was deleted. */
    private UnaryOperator<Scene> applying(Change change) {
        return before -> {
            Scene after = before;
            for (int i = 0; i < owners.size(); i++) {
                Entity entity = before.find(owners.get(i)).orElse(null);
                Component old =
                        entity == null ? null : entity.component(component).orElse(null);
                if (entity != null && old != null) {
                    Sample held = new Sample(old, each.get(i).dimension());
                    Component changed =
                            keepingMass(entity.id(), old, withoutReplaced(held, change.apply(entity.id(), held)));
                    after = after.replace(entity.with(Examples.follow(declared, held.dimension(), old, changed)));
                }
            }
            return after;
        };
    }

    /** A left-out key that is set takes the place of those it switches off, as a density does of the mass. */
    private Component withoutReplaced(Sample before, Component after) {
        Component result = after;
        if (declared.stream()
                .anyMatch(
                        key -> key.whenLeftOut().isPresent() && !before.values().isSet(key) && after.isSet(key))) {
            for (Property<?> key : declared) {
                boolean replaced = before.uses(key) && !key.appliesTo(after, before.dimension());
                result = replaced ? result.without(key.key()) : result;
            }
        }
        return result;
    }

    /** A body whose density is taken away goes on weighing what it did, and not the default kilogram. */
    private Component keepingMass(String id, Component before, Component after) {
        boolean dropped = component.equals(RigidBody.COMPONENT.name())
                && before.isSet(RigidBody.DENSITY)
                && !after.isSet(RigidBody.DENSITY)
                && !after.isSet(RigidBody.MASS);
        return dropped
                ? blueprint
                        .get()
                        .body(id)
                        .map(body -> after.with(
                                RigidBody.MASS,
                                MaterialSummary.rounded(body.mass().mass())))
                        .orElse(after)
                : after;
    }
}
