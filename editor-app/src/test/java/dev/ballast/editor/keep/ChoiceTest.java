package dev.ballast.editor.keep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.edit.Reparenting;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Overrides;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ChoiceTest {
    private static final Scene YARD = Scene.of(
            Lab.body("ball").with(Collider.FRICTION, 0.9),
            Lab.body("crate"),
            Lab.hinge("pin", "ball", "crate"),
            Lab.INSTANCE);

    private final Lab lab = new Lab(YARD);

    @Test
    void valuesAreShownWithTheInspectorsLabelsAndUnits() {
        lab.edit(
                "ball",
                ball -> ball.with(RigidBody.MASS, 12.0)
                        .without(Collider.FRICTION)
                        .with(Entity.NAME, "Shot Put")
                        .with(Collider.SENSOR, true));
        lab.edit(
                scene -> scene.withSettings(scene.settings().with(PhysicsSettings.GRAVITY, new Vector3d(0, -1.62, 0))));

        assertThat(lines(lab.choice()))
                .containsExactly(
                        "Scene settings: Gravity: 0, -9.81, 0 m/s² (the project's) > 0, -1.62, 0 m/s²",
                        "Shot Put: Name: ball > Shot Put",
                        "Shot Put: Rigid Body › Mass: 1 kg (default) > 12 kg",
                        "Shot Put: Collider › Friction: 0.9 > 0.5 (default)",
                        "Shot Put: Collider › Sensor: Off (default) > On");
    }

    @Test
    void aMassThatADensityReplacesIsNotShownAsTheDefault() {
        lab.edit("cart/chassis", chassis -> chassis.without(RigidBody.MASS).with(RigidBody.DENSITY, 7800.0));
        Choice choice = lab.choice();

        assertThat(lines(choice))
                .containsExactly(
                        "chassis: Rigid Body › Mass: 40 kg > Not used",
                        "chassis: Rigid Body › Density: Use the mass > 7800 kg/m³");
        assertThat(Lab.tickOnly(choice, "cart/chassis-rigidBody-mass")).hasSize(2);
    }

    @Test
    void roundingNeverHidesADifference() {
        lab.edit("ball", ball -> ball.with(Collider.FRICTION, 0.9000001));

        assertThat(lines(lab.choice())).containsExactly("ball: Collider › Friction: 0.9 > 0.9000001");
    }

    @Test
    void tuningStartsTickedAndAMovingBodysPlaceDoesNot() {
        lab.edit("ball", ball -> ball.with(RigidBody.MASS, 12.0).with(Entity.POSITION, new Vector3d(1, 2, 3)));
        lab.edit("pin", pin -> pin.with(Entity.POSITION, new Vector3d(1)));

        assertThat(lab.choice().result())
                .isEqualTo(YARD.update("ball", ball -> ball.with(RigidBody.MASS, 12.0))
                        .update("pin", pin -> pin.with(Entity.POSITION, new Vector3d(1))));
    }

    @Test
    void aShapeGoesWithItsSizeButNotWithItsFriction() {
        lab.edit(
                "crate",
                crate -> crate.with(Collider.SHAPE, ShapeKind.SPHERE)
                        .with(Collider.RADIUS, 2.0)
                        .with(Collider.FRICTION, 0.1));
        Choice choice = lab.choice();

        assertThat(Lab.tickOnly(choice, "crate-collider-shape"))
                .containsExactly("crate-collider-shape", "crate-collider-radius");
        assertThat(Lab.tickOnly(choice, "crate-collider-friction")).containsExactly("crate-collider-friction");
    }

    @Test
    void aChildNeedsItsNewParentAndAJointItsNewBody() {
        lab.edit(scene ->
                scene.add(Entity.of("shed")).add(Lab.body("door"), "shed").add(Lab.hinge("hinge", "crate", "door")));
        Choice choice = lab.choice();

        assertThat(Lab.tickOnly(choice, "shed-added")).containsExactly("shed-added");
        assertThat(Lab.tickOnly(choice, "hinge-added")).containsExactly("shed-added", "door-added", "hinge-added");
        assertThat(choice.set(List.of(Lab.row(choice, "shed-added")), false))
                .extracting(Row::id)
                .containsExactly("door-added", "hinge-added");
    }

    @Test
    void deletingABodyNeedsItsJointDeletedToo() {
        lab.edit(scene -> scene.remove("crate").remove("pin"));
        Choice choice = lab.choice();

        assertThat(Lab.tickOnly(choice, "crate-deleted")).containsExactly("crate-deleted", "pin-deleted");
        assertThat(Lab.tickOnly(choice, "pin-deleted")).containsExactly("pin-deleted");
    }

    @Test
    void aNewParentGoesWithTheTransformThatCountsFromIt() {
        lab.edit("crate", crate -> crate.with(Entity.POSITION, new Vector3d(5, 0, 0)));
        lab.edit(scene -> new Reparenting("crate", null).move(scene, Selection.of("ball")));

        assertThat(Lab.tickOnly(lab.choice(), "ball-moved")).containsExactly("ball-moved", "ball--position");
    }

    @Test
    void aPrefabsPartsAreShownAndKeptKeyByKey() {
        lab.edit("cart/chassis", chassis -> chassis.with(RigidBody.MASS, 90.0).with(Collider.FRICTION, 0.1));
        lab.edit(scene -> scene.remove("cart/lamp"));
        Choice choice = lab.choice();

        assertThat(lines(choice))
                .containsExactly(
                        "chassis: Rigid Body › Mass: 40 kg > 90 kg",
                        "chassis: Collider › Friction: 0.5 (default) > 0.1",
                        "lamp: Deleted: A part of the prefab > ");
        Lab.tickOnly(choice, "cart/chassis-rigidBody-mass");
        assertThat(choice.result().entity("cart").overrides().data())
                .isEqualTo(Map.of("chassis", Map.of("components", Map.of("rigidBody", Map.of("mass", 90.0)))));
    }

    @Test
    void aRevertedOverrideIsKeptAsARevert() {
        Lab overridden = new Lab(Scene.of(Lab.INSTANCE.withData(
                Entity.OVERRIDES, "chassis", Map.of("components", Map.of("rigidBody", Map.of("mass", 90.0))))));
        overridden.edit(scene -> Overrides.revert(scene, "cart/chassis"));

        assertThat(lines(overridden.choice())).containsExactly("chassis: Rigid Body › Mass: 90 kg > 40 kg");
        assertThat(overridden.choice().result()).isEqualTo(Scene.of(Lab.INSTANCE));
    }

    @Test
    void firedBallsAreNoEditsButAnAuthoredNamesakeIs() {
        Lab range = new Lab(Scene.of(Lab.body("shot-put"), Lab.hinge("pin", "", "shot-put")));
        range.edit(scene -> scene.add(Entity.of("shot-group")).add(Lab.body("shot-1"), "shot-group"));
        range.edit("pin", pin -> pin.with(Joint.BODY1, "shot-1"));
        assertThat(range.outcome().hasEdits()).isFalse();

        range.edit(scene -> scene.move("shot-put", "shot-1", 0).move("pin", null, 0));
        range.edit("shot-put", put -> put.with(RigidBody.MASS, 7.0));
        assertThat(range.choice().result().entities())
                .extracting(Entity::id)
                .containsExactlyInAnyOrder("pin", "shot-put");
        assertThat(range.choice().result().entity("shot-put").get(RigidBody.MASS))
                .isEqualTo(7);
    }

    @Test
    void aLaterReviewLeavesLaterEditsAloneAndDropsWhatNoLongerFits() {
        lab.edit("cart/chassis", chassis -> chassis.with(RigidBody.MASS, 90.0));
        lab.edit("crate", crate -> crate.with(RigidBody.MASS, 3.0));
        lab.edit(scene -> scene.add(Lab.hinge("hitch", "crate", "cart/chassis")));
        Outcome outcome = lab.outcome();
        lab.document.endPlay();
        lab.edit("cart/chassis", chassis -> chassis.with(Collider.FRICTION, 0.1));
        lab.edit(scene -> scene.remove("crate").remove("pin"));

        Choice choice = lab.choiceFrom(outcome);

        assertThat(lines(choice)).containsExactly("chassis: Rigid Body › Mass: 40 kg > 90 kg");
        assertThat(lab.expanded(choice.result()).entity("cart/chassis").get(Collider.FRICTION))
                .isEqualTo(0.1);
    }

    @Test
    void fiveThousandEditsAreKeptOneByOne() {
        List<String> ids = IntStream.range(0, 5000).mapToObj(i -> "box-" + i).toList();
        Lab pile = new Lab(Scene.of(ids.stream().map(Lab::body).toArray(Entity[]::new)));
        pile.edit(scene -> scene.apply(ids.stream()
                .map(id -> new SceneChange.SetKey(id, "rigidBody", "mass", 2.0))
                .toList()));
        Choice choice = pile.choice();

        choice.set(List.of(Lab.row(choice, "box-77-rigidBody-mass")), false);

        assertThat(choice.summary()).isEqualTo("4,999 edits");
        assertThat(choice.result()).isEqualTo(pile.document.editable().replace(Lab.body("box-77")));
    }

    private static List<String> lines(Choice choice) {
        return choice.editGroups().stream()
                .flatMap(group -> group.rows().stream()
                        .map(row -> group.title() + ": " + row.title() + ": "
                                + row.before().text() + " > " + row.after().text()))
                .toList();
    }
}
