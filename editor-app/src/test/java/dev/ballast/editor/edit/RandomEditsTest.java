package dev.ballast.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Gesture;
import dev.ballast.editor.document.Selection;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever the user does, undo walks back through exactly the scenes that they saw, and redo forward again. */
class RandomEditsTest {
    private final Document document = new Document(Project.defaults());
    private final Actions actions = new Actions();

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void undoAndRedoRetraceEveryState(long seed) {
        EditActions.declare(actions, document);
        AddActions.declare(actions, document, () -> Blueprint.of(document.editable(), document.project()));
        Random random = new Random(seed);
        List<Scene> states = new ArrayList<>(List.of(document.scene()));
        int present = 0;

        for (int turn = 0; turn < 150; turn++) {
            switch (random.nextInt(8)) {
                case 0 -> {
                    document.undo();
                    present = Math.max(0, present - 1);
                }
                case 1 -> {
                    document.redo();
                    present = Math.min(states.size() - 1, present + 1);
                }
                case 2 -> {
                    document.beginPlay();
                    editAtRandom(random);
                    document.undo();
                    document.undo();
                    editAtRandom(random);
                    document.endPlay();
                }
                default -> {
                    editAtRandom(random);
                    if (!document.scene().equals(states.get(present))) {
                        states.subList(++present, states.size()).clear();
                        states.add(document.scene());
                    }
                }
            }
            assertThat(document.scene()).as("turn %d", turn).isEqualTo(states.get(present));
            assertThat(document.selection().ids()).allMatch(document.scene()::contains);
            assertThat(document.isModified()).isEqualTo(document.scene().size() > 0);
        }

        assertThat(present).isGreaterThan(20);
        for (; present > 0; present--) {
            document.undo();
            assertThat(document.scene()).isEqualTo(states.get(present - 1));
        }
    }

    private void editAtRandom(Random random) {
        List<String> ids = document.scene().entities().stream().map(Entity::id).toList();
        if (ids.isEmpty()) {
            actions.get("add-hinged-door").run();
            return;
        }
        Supplier<String> any = () -> ids.get(random.nextInt(ids.size()));
        document.select(Selection.of(any.get(), any.get()));
        switch (random.nextInt(6)) {
            case 0 -> actions.get("delete").run();
            case 1 -> actions.get("duplicate").run();
            case 2 -> {
                Reparenting place = new Reparenting(any.get(), null);
                if (place.accepts(document.scene(), document.selection())) {
                    document.edit("Move", scene -> place.move(scene, document.selection()));
                }
            }
            case 3 -> {
                String id = any.get();
                Gesture drag = document.begin("Drag");
                drag.preview(scene ->
                        scene.update(id, entity -> entity.with(Entity.POSITION, new Vector3d(random.nextInt(3)))));
                (random.nextBoolean() ? (Runnable) drag::commit : (Runnable) drag::cancel).run();
            }
            default -> {
                List<Action> adds = actions.all().stream()
                        .filter(action -> action.id().startsWith("add-"))
                        .toList();
                adds.get(random.nextInt(adds.size())).run();
            }
        }
    }
}
