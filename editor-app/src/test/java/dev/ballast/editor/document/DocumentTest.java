package dev.ballast.editor.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.component.RigidBody;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DocumentTest {
    private static final Scene START = Scene.of(Entity.of("crate").with(RigidBody.MASS, 1.0), Entity.of("floor"));

    private final Document document = new Document(Project.defaults());

    @BeforeEach
    void loadScene() {
        document.load(null, document.project(), START);
    }

    @Test
    void anEditThatChangesNothingLeavesNoEntry() {
        document.edit("Mass", scene -> mass(1).apply(mass(2).apply(scene)));

        assertThat(document.undoLabelProperty().get()).isEmpty();
        assertThat(document.isModified()).isFalse();
    }

    @Test
    void anEditThatThrowsChangesNothing() {
        assertThatThrownBy(() -> document.edit("Delete", scene -> scene.remove("nobody")))
                .isInstanceOf(IllegalArgumentException.class);

        assertThat(document.scene()).isSameAs(START);
        assertThat(document.undoLabelProperty().get()).isEmpty();
    }

    @Test
    void undoingADeleteSelectsWhatComesBack() {
        document.select(Selection.of("crate"));
        document.edit("Delete", scene -> scene.remove("crate"));
        assertThat(document.selection()).isEqualTo(Selection.NONE);

        document.undo();

        assertThat(document.selection()).isEqualTo(Selection.of("crate"));
    }

    @Test
    void listenersNeverFindASelectedEntityMissing() {
        List<Boolean> consistent = new ArrayList<>();
        Runnable check =
                () -> consistent.add(document.selection().ids().stream().allMatch(document.scene()::contains));
        document.sceneProperty().subscribe(scene -> check.run());
        document.selectionProperty().subscribe(selection -> check.run());

        document.edit("Add", scene -> scene.add(Entity.of("ball")), Selection.of("ball"));
        document.undo();
        document.redo();
        document.load(null, document.project(), Scene.empty());

        assertThat(consistent).containsOnly(true);
    }

    @Test
    void aGestureIsOneStepHoweverOftenItIsPreviewed() {
        Gesture scrub = document.begin("Mass");
        scrub.preview(mass(2));
        scrub.preview(mass(3));
        assertThat(document.scene()).isEqualTo(mass(3).apply(START));
        assertThat(document.authored()).isSameAs(START);
        scrub.commit();

        document.undo();

        assertThat(document.scene()).isSameAs(START);
        assertThat(document.undoLabelProperty().get()).isEmpty();
    }

    @Test
    void anotherEditCancelsAGestureForGood() {
        Gesture scrub = document.begin("Mass");
        scrub.preview(mass(2));
        document.edit("Delete", scene -> scene.remove("floor"));
        scrub.preview(mass(3));
        scrub.commit();

        assertThat(document.scene()).isEqualTo(START.remove("floor"));
    }

    @Test
    void undoingBackToTheSavedSceneClearsTheMark() {
        document.edit("Mass", mass(2));
        document.markSaved(Path.of("a.scene.json"), document.authored());
        document.undo();
        assertThat(document.isModified()).isTrue();

        document.redo();

        assertThat(document.isModified()).isFalse();
    }

    @Test
    void playHasItsOwnHistoryAndStopGivesBackTheAuthoredOne() {
        document.edit("Authored", mass(2));
        Scene authored = document.scene();
        document.beginPlay();
        document.edit("In play", mass(3));
        document.undo();
        document.undo();
        assertThat(document.scene()).isSameAs(authored);
        document.redo();
        assertThat(document.authored()).isSameAs(authored);

        document.endPlay();

        assertThat(document.scene()).isSameAs(authored);
        assertThat(document.undoLabelProperty().get()).isEqualTo("Authored");
        assertThat(document.redoLabelProperty().get()).isEmpty();
    }

    @Test
    void panelsSeeGeneratedEntitiesAndSaveDoesNot() {
        ComponentType spawner = ComponentType.of("spawner", "Spawner", "Makes a part.")
                .withGenerator((owner, assets) -> Scene.of(Entity.of("part")));
        document.load(
                null,
                document.project()
                        .withComponents(document.project().components().with(spawner)),
                START);

        document.edit("Attach", scene -> scene.update("crate", crate -> crate.with(spawner)));

        assertThat(document.scene().contains("crate/part")).isTrue();
        assertThat(document.authored().contains("crate/part")).isFalse();
    }

    private static UnaryOperator<Scene> mass(double kilograms) {
        return scene -> scene.update("crate", crate -> crate.with(RigidBody.MASS, kilograms));
    }
}
