package dev.ballast.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.asset.Assets;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.Prefab;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Gesture;
import dev.ballast.editor.document.Selection;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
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

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void everyStateOfASceneWithInstancesIsSavedLoadedUndoneAndRedone(long seed) throws IOException {
        byte[] door = """
{entities: [{id: 'leaf', components: {rigidBody: {}, collider: {}}}, {id: 'knob', parent: 'leaf'},
            {id: 'hinge', components: {joint: {kind: 'revolute', body2: 'leaf'}}}]}
""".getBytes(StandardCharsets.UTF_8);
        Project project = Project.defaults().withAssets(Assets.from(path -> new ByteArrayInputStream(door)));
        List<Property<?>> keys = Stream.of(RigidBody.COMPONENT, Collider.COMPONENT, Joint.COMPONENT)
                .flatMap(type -> type.properties().stream())
                .toList();
        document.setOnRefused(reason -> {});
        document.load(
                null,
                project,
                Scene.of(Stream.of("a", "b", "c")
                        .map(id -> Entity.of(id).with(Prefab.SCENE, "door.scene.json"))
                        .toArray(Entity[]::new)));
        EditActions.declare(actions, document);
        AddActions.declare(actions, document, () -> Blueprint.of(document.editable(), project));
        Random random = new Random(seed);
        List<Scene> states = new ArrayList<>(List.of(document.scene()));
        for (int turn = 0; turn < 60; turn++) {
            List<Entity> all = document.scene().entities();
            Scene before = document.authored();
            if (all.isEmpty() || random.nextBoolean()) {
                editAtRandom(random);
            } else {
                String id = all.get(random.nextInt(all.size())).id();
                Property<?> key = keys.get(random.nextInt(keys.size()));
                document.select(Selection.of(id));
                switch (random.nextInt(5)) {
                    case 0 -> actions.get("group").run();
                    case 1 -> actions.get("ungroup").run();
                    case 2 -> document.edit("Reset", scene -> scene.update(id, entity -> entity.without(key)));
                    default ->
                        document.edit(
                                "Set",
                                scene -> scene.update(
                                        id,
                                        entity -> entity.withData(
                                                key.component(), key.key(), List.of(random.nextInt(9), 2, 3))));
                }
            }
            if (!document.authored().equals(before)) {
                states.add(document.scene());
            }
            String saved = SceneFile.toText(document.authored(), project.components());
            Scene loaded = SceneFile.read(
                    new ByteArrayInputStream(saved.getBytes(StandardCharsets.UTF_8)), "it", project.components());
            assertThat(SceneFile.toText(loaded, project.components())).isEqualTo(saved);
            assertThat(Blueprint.of(loaded, project).scene().entities().stream().map(Entity::id))
                    .containsExactlyElementsOf(
                            document.scene().entities().stream().map(Entity::id).toList());
        }

        assertThat(states).hasSizeGreaterThan(20);
        for (int state = states.size() - 2; state >= 0; state--) {
            document.undo();
            assertThat(document.scene()).isEqualTo(states.get(state));
        }
        assertThat(document.isModified()).isFalse();
        for (Scene state : states.subList(1, states.size())) {
            document.redo();
            assertThat(document.scene()).isEqualTo(state);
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
