package dev.ballast.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Visual;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.component.internal.EditorFlags;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.field.Subject;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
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

    private List<Problem> problems() {
        return current().problemsAmong(current().blueprint().problems());
    }

    private static Entity crate(String id) {
        return Entity.of(id).with(Collider.COMPONENT).with(RigidBody.MASS, 5.0);
    }

    @Test
    void showsWhatAnyHasInDeclaredOrderAndThenTheUnknown() {
        Inspection both = inspect(
                crate("a").withData("audio", "volume", 1).with(Visual.COMPONENT),
                crate("b").withData("audio", "pitch", 2).with(EditorFlags.COMPONENT));

        assertThat(both.components()).containsExactly("rigidBody", "collider", "visual", "audio");
        assertThat(both.subject("visual").owners()).containsExactly("a");
        assertThat(both.addable()).contains(Visual.COMPONENT).doesNotContain(Collider.COMPONENT, EditorFlags.COMPONENT);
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

        bodies.edit("Change Mass", (owner, held) -> held.values().with(RigidBody.MASS, 9.0));

        assertThat(document.scene()).isEqualTo(tidied);
    }

    @Test
    void aMissingScriptIsTakenOnlyForOneOfALikeName() {
        ComponentType racer = ComponentType.of("script:Racer", "Racer", "Races.");
        Project project = Project.defaults().withComponents(BuiltInComponents.REGISTRY.with(racer));
        document.load(null, project, Scene.of(Entity.of("a")));

        assertThat(current().meantAs("script:Racr")).contains(racer);
        assertThat(current().meantAs("script:Gone")).isEmpty();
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
                .edit("Change Density", (owner, held) -> held.values().with(RigidBody.DENSITY, 600.0));

        assertThat(document.scene().entity("a").find(RigidBody.MASS)).isEmpty();
        assertThat(problems()).isEmpty();
    }

    @Test
    void anotherShapeKeepsTheOldOnesSizeUntilItIsRemovedAsUnused() {
        inspect(crate("a").with(Collider.SIZE, new Vector3d(2)))
                .subject("collider")
                .edit("Change Shape", (owner, held) -> held.values().with(Collider.SHAPE, ShapeKind.SPHERE));
        assertThat(current().subject("collider").unused()).containsExactly(Collider.SIZE);

        current().removeUnused("collider");

        assertThat(document.scene().entity("a")).isEqualTo(crate("a").with(Collider.SHAPE, ShapeKind.SPHERE));
    }

    @Test
    void amongSeveralEntitiesEachProblemSaysWhoseItIsErrorsFirst() {
        Inspection both =
                inspect(crate("a").withData("rigidBody", "mas", 1), crate("b").with(RigidBody.MASS, -1.0));

        assertThat(problems())
                .extracting(problem -> both.describe(problem).substring(0, 2))
                .containsExactly("b:", "a:");
    }

    @Test
    void aComponentThatOnlySomeHaveIsEditedAndRemovedOnThoseAlone() {
        inspect(crate("a"), Entity.of("b"), crate("c"))
                .subject("rigidBody")
                .edit("Change Mass", (owner, held) -> held.values().with(RigidBody.MASS, 9.0));
        assertThat(document.scene().entities())
                .extracting(entity -> entity.find(RigidBody.MASS))
                .containsExactly(Optional.of(9.0), Optional.empty(), Optional.of(9.0));

        current().remove("rigidBody");
        assertThat(current().components()).containsExactly("collider");
    }

    @Test
    void movingTheSelectionLeavesItsOtherSectionsNothingToRead() {
        Inspection before = inspect(crate("a"), crate("b"));

        document.edit("Move", scene -> scene.update("a", entity -> entity.with(Entity.POSITION, new Vector3d(1))));

        assertThat(current().subject("collider").holdsTheSameAs(before.subject("collider")))
                .isTrue();
        assertThat(current().subject(Entity.OWN).holdsTheSameAs(before.subject(Entity.OWN)))
                .isFalse();
        assertThat(current().subject("collider").samples()).hasSize(1);
    }
}
