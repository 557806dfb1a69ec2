package dev.ballast.editor.field;

import dev.ballast.geometry.Axes;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Property;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * What of a value has a meaning for the entities that are being edited.
 *
 * @param axes the parts that have an effect on at least one of them
 * @param foreignChoices the choices that belong to a world that one of them is not in
 * @param flat whether all of them are 2D
 */
record Scope(Axes axes, Map<String, Dimension> foreignChoices, boolean flat) {
    static final Scope WHOLE = new Scope(Axes.ALL, Map.of(), false);

    static Scope of(Property<?> property, Set<Axes> each, Set<Dimension> worlds) {
        Map<String, Dimension> foreign = new HashMap<>();
        for (String choice : property.type().choices()) {
            property.worldOf(choice)
                    .filter(world -> !worlds.equals(Set.of(world)))
                    .ifPresent(world -> foreign.put(choice, world));
        }
        return new Scope(
                new Axes(
                        each.stream().anyMatch(Axes::x),
                        each.stream().anyMatch(Axes::y),
                        each.stream().anyMatch(Axes::z)),
                foreign,
                worlds.equals(Set.of(Dimension.TWO_D)));
    }
}
