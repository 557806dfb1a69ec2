package dev.ballast.formats.internal.glb;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Space2d;
import dev.ballast.formats.internal.draft.Notes;
import dev.ballast.formats.internal.gltf.GlbWriter;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The part of a scene that is written, the file that it goes into, and the notes on it. */
final class Output {
    /** Other tools count in floats. */
    private static final double FARTHEST = 1e15;

    private final Blueprint blueprint;
    private final GlbWriter file = new GlbWriter();
    private final Notes notes = new Notes();
    private final Map<String, Entity> entities = new LinkedHashMap<>();
    private final List<BodyPlan> bodies;
    private final List<JointPlan> joints;

    Output(Blueprint blueprint) {
        this.blueprint = blueprint;
        for (Entity entity : blueprint.scene().entities()) {
            String id = entity.id();
            if (entity.has(Space2d.COMPONENT)) {
                notes.add("The 2D world is left out.", entity.displayName());
            } else if (blueprint.scene().parent(id).map(entities::containsKey).orElse(true)) {
                if (blueprint.worldPose(id).position().length() < FARTHEST) {
                    entities.put(id, entity);
                } else {
                    notes.add("What is too far from the origin is left out.", entity.displayName());
                }
            }
        }
        bodies = blueprint.bodies().stream()
                .filter(body -> entities.containsKey(body.id()))
                .toList();
        joints = blueprint.joints().stream()
                .filter(joint -> entities.containsKey(joint.body2())
                        && joint.body1().map(entities::containsKey).orElse(true))
                .toList();
    }

    Blueprint blueprint() {
        return blueprint;
    }

    Scene scene() {
        return blueprint.scene();
    }

    GlbWriter file() {
        return file;
    }

    Notes notes() {
        return notes;
    }

    Collection<Entity> entities() {
        return entities.values();
    }

    boolean has(String id) {
        return entities.containsKey(id);
    }

    List<BodyPlan> bodies() {
        return bodies;
    }

    Stream<ColliderPlan> colliders() {
        return bodies.stream().flatMap(body -> body.colliders().stream());
    }

    List<JointPlan> joints() {
        return joints;
    }

    String nameOf(String id) {
        return scene().entity(id).displayName();
    }

    void note(String sentence, String id) {
        notes.add(sentence, nameOf(id));
    }
}
