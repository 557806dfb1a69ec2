package dev.ballast.editor.edit;

import dev.ballast.component.Joint;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Overrides;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** The keys below an entity that name something outside it. A prefab cannot hold those, so they stay on its instance. */
record OutsideLinks(List<SceneChange.SetKey> keys) {
    /** These mean nothing without the body that they are measured from. */
    private static final List<Property<?>> WITH_BODY1 = List.of(Joint.ANCHOR1, Joint.REST_ROTATION);

    static OutsideLinks below(String owner, Scene scene, ComponentRegistry registry) {
        Predicate<String> outside =
                id -> scene.contains(id) && (id.equals(owner) || !scene.path(id).contains(owner));
        List<SceneChange.SetKey> keys = new ArrayList<>();
        for (Entity entity : scene.subtree(owner).stream().skip(1).toList()) {
            boolean heldFromOutside = entity.find(Joint.BODY1).filter(outside).isPresent();
            for (Component component : entity.components()) {
                component.data().forEach((key, data) -> {
                    SceneChange.SetKey set = new SceneChange.SetKey(entity.id(), component.name(), key, data);
                    boolean measuredFromOutside = heldFromOutside
                            && WITH_BODY1.stream()
                                    .anyMatch(with -> with.component().equals(component.name())
                                            && with.key().equals(key));
                    if (measuredFromOutside
                            || registry.referencesOf(holding(set)).stream().anyMatch(outside)) {
                        keys.add(set);
                    }
                });
            }
        }
        return new OutsideLinks(keys);
    }

    /** Takes the links out of an expanded scene. A part goes back to what it is generated with. */
    Scene cut(Scene start) {
        Scene scene = start;
        for (SceneChange.SetKey set : keys) {
            scene = scene.entity(set.entity()).isGenerated()
                    ? Overrides.revert(scene, set.entity(), set.component(), set.key())
                    : scene.update(set.entity(), entity -> entity.withoutKey(set.component(), set.key()));
        }
        return scene;
    }

    /** Puts the links back into a scene in which entities have other ids. */
    Scene restore(Scene start, Map<String, String> ids, ComponentRegistry registry) {
        Scene scene = start;
        for (SceneChange.SetKey set : keys) {
            String maker = set.entity().split("/", -1)[0];
            String id = ids.getOrDefault(
                    set.entity(), ids.getOrDefault(maker, maker) + set.entity().substring(maker.length()));
            Entity values = registry.repoint(holding(set), named -> ids.getOrDefault(named, named));
            Object data = Objects.requireNonNull(
                    values.component(set.component()).orElseThrow().data().get(set.key()));
            scene = scene.contains(id)
                    ? scene.update(id, entity -> entity.withData(set.component(), set.key(), data))
                    : scene;
        }
        return scene;
    }

    private static Entity holding(SceneChange.SetKey set) {
        return Entity.of(set.entity()).withData(set.component(), set.key(), set.data());
    }
}
