package dev.ballast.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import org.junit.jupiter.api.Test;

class DeletionTest {
    private static final Scene DOORWAY = Scene.of(
            Entity.of("frame").with(Collider.COMPONENT),
            Entity.of("door").with(RigidBody.COMPONENT).with(Collider.COMPONENT),
            Entity.of("hinge").with(Joint.BODY1, "frame").with(Joint.BODY2, "door"));

    private final Document document = new Document(Project.defaults());

    @Test
    void aDoorTakesItsHingeAlongInOneUndoStep() {
        assertThat(afterDeleting("door", DOORWAY).entities())
                .extracting(Entity::id)
                .containsExactly("frame");

        document.undo();

        assertThat(document.scene()).isEqualTo(DOORWAY);
    }

    @Test
    void aFrameLeavesTheHingeToBeFixedElsewhere() {
        assertThat(afterDeleting("frame", DOORWAY).contains("hinge")).isTrue();
    }

    @Test
    void anEntityThatIsMoreThanAJointLosesOnlyTheJoint() {
        Scene scene = DOORWAY.add(Entity.of("sign"), "hinge").update("frame", frame -> frame.with(Joint.BODY2, "door"));

        assertThat(afterDeleting("door", scene).entities())
                .noneMatch(entity -> entity.has(Joint.COMPONENT))
                .extracting(Entity::id)
                .containsExactly("frame", "hinge", "sign");
    }

    private Scene afterDeleting(String id, Scene scene) {
        document.load(null, document.project(), scene);
        document.select(Selection.of(id));
        Deletion.deleteSelection(document);
        return document.scene();
    }
}
