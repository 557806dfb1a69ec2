package dev.ballast.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Visual;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.field.Subject;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class InspectionTest {
    private final Document document = new Document(Project.defaults());

    private Inspection inspect(Entity... entities) {
        document.load(null, Project.defaults(), Scene.of(entities));
        document.select(Selection.of(Stream.of(entities).map(Entity::id).toList()));
        return current();
    }

    private Inspection current() {
        return new Inspection(document, () -> Blueprint.of(document.editable(), document.project()));
    }

    private static Entity crate(String id) {
        return Entity.of(id).with(Collider.COMPONENT).with(RigidBody.MASS, 5.0);
    }

    @Test
    void showsWhatAllHaveInDeclaredOrderAndThenTheUnknown() {
        Inspection both = inspect(
                crate("a").withData("audio", "volume", 1).with(Visual.COMPONENT),
                crate("b").withData("audio", "pitch", 2));

        assertThat(both.shared()).containsExactly("rigidBody", "collider", "audio");
        assertThat(both.partial()).containsExactly("visual");
        assertThat(both.addable()).contains(Visual.COMPONENT).doesNotContain(Collider.COMPONENT);
    }

    @Test
    void addingAComponentToSeveralIsOneStepAndKeepsTheValuesOfThoseThatHadIt() {
        inspect(crate("a"), Entity.of("b"), Entity.of("c")).add(RigidBody.COMPONENT);

        assertThat(document.scene().entities()).allMatch(entity -> entity.has(RigidBody.COMPONENT));
        assertThat(document.scene().entity("a").get(RigidBody.MASS)).isEqualTo(5);
        document.undo();
        assertThat(document.isModified()).isFalse();
    }

    @Test
    void aLateEditBringsBackNeitherADeletedEntityNorARemovedComponent() {
        Subject bodies = inspect(crate("a"), crate("b")).subject("rigidBody");
        document.edit("Tidy", scene -> scene.remove("a").update("b", entity -> entity.withoutComponent("rigidBody")));
        Scene tidied = document.scene();

        bodies.edit("Change Mass", (owner, values) -> values.with(RigidBody.MASS, 9.0));

        assertThat(document.scene()).isEqualTo(tidied);
    }

    @Test
    void aMisspeltComponentBecomesTheDeclaredOneWithAllItsValues() {
        Inspection inspection =
                inspect(Entity.of("a").withData("rigidBoddy", "mass", 7).withData("rigidBoddy", "note", "mine"));

        inspection.convert("rigidBoddy", inspection.meantAs("rigidBoddy").orElseThrow());

        assertThat(document.scene().entity("a"))
                .isEqualTo(Entity.of("a").with(RigidBody.MASS, 7.0).withData("rigidBody", "note", "mine"));
    }

    @Test
    void aComponentThatResemblesNoneIsNotTakenForATypo() {
        assertThat(inspect(Entity.of("a").withData("audio", "volume", 1)).meantAs("audio"))
                .isEmpty();
    }

    @Test
    void aDensityTakesThePlaceOfTheMass() {
        inspect(crate("a"))
                .subject("rigidBody")
                .edit("Change Density", (owner, values) -> values.with(RigidBody.DENSITY, 600.0));

        assertThat(document.scene().entity("a").find(RigidBody.MASS)).isEmpty();
        assertThat(current().problems()).isEmpty();
    }

    @Test
    void anotherShapeKeepsTheOldOnesSizeUntilItIsRemovedAsUnused() {
        inspect(crate("a").with(Collider.SIZE, new Vector3d(2)))
                .subject("collider")
                .edit("Change Shape", (owner, values) -> values.with(Collider.SHAPE, ShapeKind.SPHERE));
        assertThat(current().unused("collider")).containsExactly(Collider.SIZE);

        current().removeUnused("collider");

        assertThat(document.scene().entity("a")).isEqualTo(crate("a").with(Collider.SHAPE, ShapeKind.SPHERE));
    }

    @Test
    void amongSeveralEntitiesEachProblemSaysWhoseItIsErrorsFirst() {
        Inspection both =
                inspect(crate("a").withData("rigidBody", "mas", 1), crate("b").with(RigidBody.MASS, -1.0));

        assertThat(both.problems())
                .extracting(problem -> problem.message().substring(0, 2))
                .containsExactly("b:", "a:");
    }
}
