package dev.ballast.editor.keep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.edit.EditActions;
import dev.ballast.editor.edit.Instances;
import dev.ballast.editor.edit.Reparenting;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever was edited and whatever is ticked, the result is a whole scene, made of old and new values and nothing else. */
class RandomTicksTest {
    private static final Scene START = Scene.of(
                    Lab.body("a"),
                    Lab.body("b"),
                    Lab.hinge("pin", "a", "b"),
                    Entity.of("shelf"),
                    Lab.INSTANCE,
                    Lab.INSTANCE.withId("cart2"))
            .add(Lab.body("c"), "shelf")
            .add(Entity.of("handle").with(Collider.COMPONENT), "c")
            .add(Lab.hinge("hitch", "c", "cart/chassis"));

    static LongStream seeds() {
        return LongStream.range(0, 12);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noChoiceOfTicksBreaksTheScene(long seed) {
        Random random = new Random(seed);
        for (int round = 0; round < 25; round++) {
            Lab lab = new Lab(START);
            Actions actions = new Actions();
            lab.document.setOnRefused(reason -> {});
            EditActions.declare(actions, lab.document);
            lab.document.endPlay();
            IntStream.range(0, random.nextInt(8)).forEach(turn -> editAtRandom(lab, actions, random));
            lab.document.beginPlay();
            IntStream.range(0, 1 + random.nextInt(16)).forEach(turn -> editAtRandom(lab, actions, random));
            check(lab, random);
        }
    }

    private static void check(Lab lab, Random random) {
        Scene before = lab.expanded(lab.document.authored());
        Scene after = lab.document.scene();
        Set<String> faultsInPlay = Stream.of(before, after)
                .flatMap(scene -> faults(lab, scene).stream())
                .collect(Collectors.toSet());
        Choice choice = lab.choice();
        List<Row> rows = choice.edits();

        choice.set(rows, true);
        assertThat(choice.result().changesTo(lab.document.editable())).isEmpty();
        choice.set(rows, false);
        assertThat(choice.result()).isSameAs(lab.document.authored());

        for (int turn = 0; turn < 3 * rows.size(); turn++) {
            choice.set(List.of(rows.get(random.nextInt(rows.size()))), random.nextBoolean());
            Scene kept = lab.expanded(choice.result());
            String ticked = rows.stream()
                    .map(row -> (choice.isTicked(row) ? "+" : "-") + row.id())
                    .toList()
                    .toString();
            assertThat(faults(lab, kept)).as(ticked).isSubsetOf(faultsInPlay);
            assertThat(before.entities())
                    .as(ticked)
                    .filteredOn(entity -> after.contains(entity.id()))
                    .allMatch(entity -> kept.contains(entity.id()));
            for (Entity entity : kept.entities()) {
                assertThat(shapeOf(entity))
                        .as(ticked)
                        .isIn(Stream.of(before, after)
                                .flatMap(scene -> scene.find(entity.id()).stream())
                                .map(RandomTicksTest::shapeOf)
                                .toList());
            }
        }
    }

    private static String shapeOf(Entity entity) {
        return entity.get(Collider.SHAPE) == ShapeKind.SPHERE ? "Sphere " + entity.get(Collider.RADIUS) : "Other";
    }

    private static List<String> faults(Lab lab, Scene scene) {
        return scene.entities().stream()
                .flatMap(entity -> entity.components().stream()
                        .flatMap(
                                values -> lab
                                        .document
                                        .project()
                                        .components()
                                        .referencesOf(Entity.of("holder").with(values))
                                        .stream())
                        .filter(id -> !id.isEmpty() && !scene.contains(id))
                        .map(id -> entity.id() + " names the missing " + id))
                .toList();
    }

    private static void editAtRandom(Lab lab, Actions actions, Random random) {
        Document document = lab.document;
        List<String> ids = document.scene().entities().stream().map(Entity::id).toList();
        String fresh = "new" + random.nextInt(Integer.MAX_VALUE);
        if (ids.isEmpty()) {
            lab.edit(scene -> scene.add(Lab.body(fresh)));
            return;
        }
        String one = ids.get(random.nextInt(ids.size()));
        String other = ids.get(random.nextInt(ids.size()));
        double number = 1 + random.nextInt(9);
        document.select(Selection.of(one));
        switch (random.nextInt(16)) {
            case 0, 1 ->
                actions.get(List.of("delete", "duplicate", "group", "ungroup").get(random.nextInt(4)))
                        .run();
            case 2, 3 -> {
                Reparenting place = new Reparenting(random.nextInt(4) == 0 ? null : other, null);
                if (place.accepts(document.scene(), document.selection())) {
                    lab.edit(scene -> place.move(scene, document.selection()));
                }
            }
            case 4 -> lab.edit(scene -> scene.add(Lab.body(fresh), one));
            case 5 -> lab.edit(scene -> scene.add(Lab.hinge(fresh, one, other)));
            case 6 -> lab.edit(scene -> scene.add(Lab.INSTANCE.withId(fresh), one));
            case 7 ->
                lab.edit(
                        one,
                        entity -> entity.with(Collider.SHAPE, ShapeKind.SPHERE).with(Collider.RADIUS, number));
            case 8 -> lab.edit(one, entity -> entity.with(Collider.IGNORE, List.of(other)));
            case 9 ->
                lab.edit(
                        one, entity -> entity.with(RigidBody.MASS, number).with(Entity.POSITION, new Vector3d(number)));
            case 10 ->
                lab.edit(one, entity -> entity.withoutComponent(random.nextBoolean() ? "collider" : "rigidBody"));
            case 11 -> lab.edit(one, entity -> entity.with(Entity.NAME, fresh).withData("collider", "unknown", number));
            case 12 -> lab.edit(scene -> scene.withSettings(scene.settings().with(PhysicsSettings.TIME_SCALE, number)));
            case 13 -> Instances.unpackSelection(document);
            case 14 -> Instances.revertSelection(document);
            default -> document.undo();
        }
    }
}
