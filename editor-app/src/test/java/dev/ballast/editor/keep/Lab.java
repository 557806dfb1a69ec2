package dev.ballast.editor.keep;

import dev.ballast.asset.Assets;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.Prefab;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A document in play with no simulation, in a project that has a cart prefab. */
final class Lab {
    static final Scene CART = Scene.of(
                    body("chassis").with(RigidBody.MASS, 40.0), body("wheel"), hinge("axle", "chassis", "wheel"))
            .add(Entity.of("lamp").with(Collider.COMPONENT), "chassis");
    static final Entity INSTANCE = Entity.of("cart").with(Prefab.SCENE, "cart.scene.json");

    final Document document;

    Lab(Scene scene) {
        Project plain = Project.defaults();
        byte[] cart = SceneFile.toText(CART, plain.components()).getBytes(StandardCharsets.UTF_8);
        document = new Document(plain.withAssets(Assets.from(path -> new ByteArrayInputStream(cart))));
        document.load(null, document.project(), scene);
        document.beginPlay();
    }

    static Entity body(String id) {
        return Entity.of(id).with(RigidBody.COMPONENT).with(Collider.COMPONENT);
    }

    static Entity hinge(String id, String first, String second) {
        return Entity.of(id)
                .with(Joint.KIND, JointKind.REVOLUTE)
                .with(Joint.BODY1, first)
                .with(Joint.BODY2, second);
    }

    static Row row(Choice choice, String id) {
        return Stream.concat(choice.edits().stream(), choice.poses().stream())
                .filter(row -> row.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** Ticks one row and no other, and returns the ids of all that are then ticked. */
    static List<String> tickOnly(Choice choice, String id) {
        choice.set(choice.edits(), false);
        choice.set(List.of(row(choice, id)), true);
        return choice.edits().stream().filter(choice::isTicked).map(Row::id).toList();
    }

    void edit(UnaryOperator<Scene> edit) {
        document.edit("Edit", edit);
    }

    void edit(String id, UnaryOperator<Entity> edit) {
        edit(scene -> scene.update(id, edit));
    }

    Outcome outcome() {
        Scene authored = document.authored();
        return new Outcome(
                authored,
                Outcome.withoutShots(
                        authored, document.editable(), document.project().components()),
                Optional.empty());
    }

    Choice choice() {
        return choiceFrom(outcome());
    }

    Choice choiceFrom(Outcome outcome) {
        return new Choice(
                outcome, document.expansion().update(document.authored()), document.project(), Selection.NONE);
    }

    Scene expanded(Scene authored) {
        return document.expansion().update(authored).scene();
    }
}
