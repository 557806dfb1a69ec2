package dev.ballast.editor.edit;

import dev.ballast.editor.document.Document;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Duplicates, and then lays further copies, each as far from the last as the user has put the first from its original. */
final class Repetition {
    private final Document document;

    /** The latest first. Undo takes copies away, and then an earlier duplicate is the one to go on from. */
    private final Deque<Duplication> series = new ArrayDeque<>();

    Repetition(Document document) {
        this.document = document;
        document.loadsProperty().subscribe(count -> series.clear());
    }

    void duplicate() {
        Duplication first = new Duplication(document, document.selection());
        series.clear();
        series.push(first);
        document.edit("Duplicate", scene -> first.addCopies(scene, Map.of()), first.copies());
    }

    boolean canRepeat() {
        return latest().isPresent();
    }

    void repeat() {
        latest().ifPresent(last -> {
            Duplication next = new Duplication(document, last.copies());
            series.push(next);
            // A plank that was joined to the one before it gives a plank that is joined to it in turn.
            document.edit(
                    "Repeat Duplicate",
                    scene -> advanced(next.addCopies(scene, last.copyIds()), last, next),
                    next.copies());
        });
    }

    private Optional<Duplication> latest() {
        return series.stream()
                .filter(made -> made.roots().stream().map(made::copyOf).anyMatch(document.scene()::contains))
                .findFirst();
    }

    private static Scene advanced(Scene start, Duplication last, Duplication next) {
        Scene scene = start;
        for (String root : last.roots()) {
            String copy = last.copyOf(root);
            if (next.copyIds().containsKey(copy)
                    && start.parent(copy).equals(last.original().parent(root))) {
                scene = scene.update(
                        next.copyOf(copy), entity -> oneStepOn(last.original().entity(root), entity));
            }
        }
        return scene;
    }

    /** The step turns along with the entity, so that a move and a turn make an arc. */
    private static Entity oneStepOn(Entity before, Entity entity) {
        Vector3dc position = entity.get(Entity.POSITION);
        Quaterniondc rotation = entity.get(Entity.ROTATION);
        Vector3dc scale = entity.get(Entity.SCALE);
        Quaterniond turn =
                new Quaterniond(rotation).mul(before.get(Entity.ROTATION).conjugate(new Quaterniond()));
        Vector3d step = turn.transform(position.sub(before.get(Entity.POSITION), new Vector3d()));
        Vector3d grown = scale.div(before.get(Entity.SCALE), new Vector3d()).mul(scale);

        Entity result = position.equals(before.get(Entity.POSITION))
                ? entity
                : entity.with(Entity.POSITION, Reparenting.tidy(step.add(position)));
        result = rotation.equals(before.get(Entity.ROTATION))
                ? result
                : result.with(Entity.ROTATION, turn.mul(rotation).normalize());
        return scale.equals(before.get(Entity.SCALE)) || !grown.isFinite()
                ? result
                : result.with(Entity.SCALE, Reparenting.tidy(grown));
    }
}
