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
import java.util.List;
import org.junit.jupiter.api.Test;

class DuplicationTest {
    private static final Scene DOORWAY = Scene.of(
            Entity.of("frame").with(Collider.COMPONENT),
            Entity.of("door")
                    .with(Entity.NAME, "Door")
                    .with(RigidBody.COMPONENT)
                    .with(Collider.COMPONENT),
            Entity.of("hinge").with(Joint.BODY1, "frame").with(Joint.BODY2, "door"));

    private final Document document = new Document(Project.defaults());

    @Test
    void aDoorBringsItsHingeWhichHoldsTheCopyOnTheSameFrame() {
        duplicate(DOORWAY, "door");

        assertThat(names()).containsExactly("frame", "Door", "Door 2", "hinge", "hinge 2");
        assertThat(named("hinge 2").get(Joint.BODY2)).isEqualTo(named("Door 2").id());
        assertThat(named("hinge 2").get(Joint.BODY1)).isEqualTo("frame");
        assertThat(named("hinge")).isEqualTo(DOORWAY.entity("hinge"));
        assertThat(document.selection().ids())
                .containsExactly(named("hinge 2").id(), named("Door 2").id());
    }

    @Test
    void aFrameAloneDoesNotPutASecondHingeOnTheDoor() {
        duplicate(DOORWAY, "frame");

        assertThat(names()).containsExactly("frame", "frame 2", "Door", "hinge");
    }

    @Test
    void aJointBetweenTwoCopiedBodiesJoinsTheCopiesAndComesOnce() {
        duplicate(DOORWAY, "frame", "door", "hinge");

        assertThat(document.scene().size()).isEqualTo(6);
        assertThat(named("hinge 2").get(Joint.BODY1)).isEqualTo(named("frame 2").id());
        assertThat(named("hinge 2").get(Joint.BODY2)).isEqualTo(named("Door 2").id());
    }

    @Test
    void aChildThatIsSelectedWithItsParentIsCopiedOnce() {
        duplicate(Scene.of(Entity.of("Crate 7")).add(Entity.of("lid"), "Crate 7"), "lid", "Crate 7");

        assertThat(names()).containsExactly("Crate 7", "lid", "Crate 2", "lid");
    }

    private void duplicate(Scene scene, String... ids) {
        document.load(null, document.project(), scene);
        document.select(Selection.of(ids));
        new Repetition(document).duplicate();
    }

    private List<String> names() {
        return document.scene().entities().stream().map(Entity::displayName).toList();
    }

    private Entity named(String name) {
        return document.scene().entities().get(names().indexOf(name));
    }
}
