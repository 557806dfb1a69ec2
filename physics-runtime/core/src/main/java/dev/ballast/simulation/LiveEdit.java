package dev.ballast.simulation;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Works out the authored scene that follows from an {@link Input#edit}. */
final class LiveEdit {
    private LiveEdit() {}

    static Scene apply(List<SceneChange> changes, Blueprint running, Predicate<Entity> admitted) {
        boolean reachesParts = changes.stream()
                .flatMap(LiveEdit::namedBy)
                .flatMap(id -> running.scene().find(id).stream())
                .anyMatch(Entity::isGenerated);
        Scene scene = reachesParts
                ? running.absorb(running.scene().apply(changes))
                : running.authored().apply(changes);
        for (SceneChange change : changes) {
            if (change instanceof SceneChange.Add add
                    && scene.contains(add.entity().id())
                    && !admitted.test(scene.entity(add.entity().id()))) {
                scene = scene.remove(add.entity().id());
            }
        }
        return scene;
    }

    /** Returns the entities that must be there for a change to fit. */
    private static Stream<String> namedBy(SceneChange change) {
        if (change instanceof SceneChange.SetKey set) {
            return Stream.of(set.entity());
        } else if (change instanceof SceneChange.UnsetKey unset) {
            return Stream.of(unset.entity());
        } else if (change instanceof SceneChange.Attach attach) {
            return Stream.of(attach.entity());
        } else if (change instanceof SceneChange.Detach detach) {
            return Stream.of(detach.entity());
        } else if (change instanceof SceneChange.Remove remove) {
            return Stream.of(remove.entity());
        } else if (change instanceof SceneChange.Move move) {
            return Stream.concat(Stream.of(move.entity()), Stream.ofNullable(move.parent()));
        }
        return change instanceof SceneChange.Add add ? Stream.ofNullable(add.parent()) : Stream.empty();
    }
}
