package dev.ballast.editor.keep;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.edit.Reparenting;
import dev.ballast.editor.edit.Shots;
import dev.ballast.editor.play.Playback;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What play has come to.
 *
 * @param authored the scene that it began with
 * @param tuned that scene with the edits made in play
 * @param frame the moment that was shown; nothing if the engines never started
 */
record Outcome(Scene authored, Scene tuned, Optional<Frame> frame) {
    static Outcome of(Document document, Playback playback) {
        Scene authored = document.authored();
        return new Outcome(
                authored,
                withoutShots(authored, playback.tuned(), document.project().components()),
                playback.frameProperty().get());
    }

    boolean hasEdits() {
        return !authored.equals(tuned);
    }

    static Scene withoutShots(Scene authored, Scene tuned, ComponentRegistry registry) {
        Set<String> changed = tuned.entitiesDifferingFrom(authored);
        Set<String> shots = changed.stream()
                .filter(id -> Shots.isShot(id) && !authored.contains(id) && tuned.contains(id))
                .collect(Collectors.toSet());
        if (shots.isEmpty()) {
            return tuned;
        }
        Scene scene = tuned;
        for (String id : changed) {
            if (tuned.contains(id) && !shots.contains(id)) {
                if (tuned.parent(id).filter(shots::contains).isPresent()) {
                    scene = new Reparenting(null, null).move(scene, Selection.of(id));
                }
                scene = scene.update(id, entity -> notNaming(shots, entity, authored, registry));
            }
        }
        for (String shot : shots) {
            scene = scene.contains(shot) ? scene.remove(shot) : scene;
        }
        return scene;
    }

    /** A component that has come to name a shot, such as a joint to one, is taken as it was authored. */
    private static Entity notNaming(Set<String> shots, Entity entity, Scene authored, ComponentRegistry registry) {
        Entity result = entity;
        for (Component values : entity.components()) {
            if (!Collections.disjoint(registry.referencesOf(Entity.of("holder").with(values)), shots)) {
                Optional<Component> old = authored.find(entity.id()).flatMap(was -> was.component(values.name()));
                result = old.isPresent() ? result.with(old.get()) : result.withoutComponent(values.name());
            }
        }
        return result;
    }
}
