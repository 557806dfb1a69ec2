package dev.ballast.editor.ragdoll;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.editor.HeadlessEditor;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.ragdoll.Bone;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** An editor with no display, and two mannequins in it: Ann, and Bob at half her height. */
abstract class RagdollFixture {
    static final Path SAMPLES = Path.of(System.getProperty("ballast.root"), "scenes");

    final HeadlessEditor editor = new HeadlessEditor();
    final Document document = editor.document();
    final RagdollFocus focus = RagdollTools.declare(editor.workspace());

    RagdollFixture() {
        Entity ann = Entity.of("ann").with(Ragdoll.MODEL, "models/mannequin.glb");
        Entity bob = ann.withId("bob").with(Ragdoll.HEIGHT, 0.9).with(Entity.POSITION, new Vector3d(5, 0, 0));
        document.load(null, document.project().withRoot(SAMPLES), Scene.of(ann, bob));
    }

    static Interval degrees(double min, double max) {
        return new Interval(Math.toRadians(min), Math.toRadians(max));
    }

    Entity entity(String id) {
        return document.scene().entity(id);
    }

    Object data(String id, Property<?> key) {
        return entity(id).component(key.component()).orElseThrow().data(key);
    }

    <T> void set(String id, Property<T> key, T value) {
        edit(id, entity -> entity.with(key, value));
    }

    void edit(String id, UnaryOperator<Entity> edit) {
        document.edit("Edit", scene -> scene.update(id, edit));
    }

    void run(String action, String... selected) {
        document.select(Selection.of(selected));
        assertThat(editor.workspace().actions().get(action).enabled().getValue())
                .as(action)
                .isTrue();
        editor.workspace().actions().get(action).run();
    }

    boolean isTicked(String action) {
        return editor.workspace().actions().get(action).checked().orElseThrow().getValue();
    }

    /** Returns the id of a body part, which after baking is no longer made from its name. */
    String bone(String ragdoll, String part) {
        return Ragdolls.bonesOf(document.scene(), ragdoll).stream()
                .filter(id -> entity(id).get(Bone.PART).equals(part))
                .findFirst()
                .orElseThrow();
    }

    Frame simulate(int steps) {
        try (Simulation simulation = Simulation.start(document.editable(), document.project())) {
            IntStream.range(0, steps).forEach(step -> simulation.step());
            return simulation.frame();
        }
    }
}
