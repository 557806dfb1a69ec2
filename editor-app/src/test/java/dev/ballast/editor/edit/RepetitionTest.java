package dev.ballast.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Joint;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.geometry.Rotations;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class RepetitionTest {
    private final Document document = new Document(Project.defaults());
    private final Repetition repetition = new Repetition(document);

    private void duplicate(Scene scene) {
        document.load(null, document.project(), scene);
        document.select(Selection.of("plank"));
        repetition.duplicate();
    }

    private Entity latest() {
        return document.scene().entity(document.selection().primary().orElseThrow());
    }

    private void change(UnaryOperator<Entity> edit) {
        document.edit("Move", scene -> scene.replace(edit.apply(latest())));
    }

    @Test
    void tenPlanksLieInARowEachJoinedToTheOneBefore() {
        duplicate(Scene.of(
                Entity.of("post"),
                Entity.of("plank"),
                Entity.of("link").with(Joint.BODY1, "post").with(Joint.BODY2, "plank")));
        change(plank -> plank.with(Entity.POSITION, new Vector3d(0.3, 0, 0)));
        document.edit(
                "Join",
                scene -> scene.update(document.selection().ids().get(0), link -> link.with(Joint.BODY1, "plank")));

        IntStream.range(0, 8).forEach(each -> repetition.repeat());

        assertThat(latest().displayName()).isEqualTo("plank 10");
        assertThat(latest().get(Entity.POSITION).x()).isEqualTo(2.7);
        Entity link = document.scene().entity(document.selection().ids().get(0));
        assertThat(link.get(Joint.BODY2)).isEqualTo(latest().id());
        assertThat(document.scene().entity(link.get(Joint.BODY1)).displayName()).isEqualTo("plank 9");
    }

    @Test
    void aMoveAndATurnCloseIntoARing() {
        duplicate(Scene.of(Entity.of("plank")));
        change(plank -> plank.with(Entity.POSITION, new Vector3d(1, 0, 0))
                .with(Entity.ROTATION, Rotations.fromAngles(0, Math.PI / 3, 0)));

        IntStream.range(0, 5).forEach(each -> repetition.repeat());

        assertThat(latest().localMatrix().equals(new Matrix4d(), 1e-8)).isTrue();
    }

    @Test
    void afterUndoTheSeriesGoesOnFromWhatIsLeft() {
        duplicate(Scene.of(Entity.of("plank")));
        change(plank -> plank.with(Entity.POSITION, new Vector3d(1, 0, 0)));
        repetition.repeat();
        document.undo();
        repetition.repeat();
        assertThat(latest().get(Entity.POSITION).x()).isEqualTo(2);

        IntStream.range(0, 3).forEach(each -> document.undo());
        assertThat(repetition.canRepeat()).isFalse();
    }
}
