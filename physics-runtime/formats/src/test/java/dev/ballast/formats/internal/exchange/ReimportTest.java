package dev.ballast.formats.internal.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.asset.Assets;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Visual;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.file.SceneFile;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReimportTest {
    private static final ComponentRegistry REGISTRY = BuiltInComponents.installed();
    private static final String ROOT = "imported";

    private static String node(String name, double x, String physics, int... children) {
        return "{\"name\": \"%s\", \"translation\": [%s, 0, 0], \"children\": %s, \"extensions\": {\"KHR_physics_rigid_bodies\": {%s}}}"
                .formatted(name, x, Arrays.toString(children), physics);
    }

    private static String body(String name, double x, double mass, int... children) {
        return node(
                name,
                x,
                "\"motion\": {\"mass\": " + mass + "}, \"collider\": {\"geometry\": {\"shape\": 0}}",
                children);
    }

    private static Import file(String... nodes) throws IOException, InterruptedException {
        String text = """
{"asset": {"version": "2.0"}, "nodes": [%s], "extensions": {"KHR_implicit_shapes": {"shapes": [{"type": "sphere"}]},
"KHR_physics_rigid_bodies": {"physicsJoints": [{"limits": [{"linearAxes": [0, 1, 2], "max": 0}]}]}}}""".formatted(String.join(",", nodes));
        return Importer.of(Assets.from(path -> new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8))))
                .read("level.gltf");
    }

    private static Scene savedAndOpened(Scene scene) throws IOException {
        return SceneFile.read(
                new ByteArrayInputStream(SceneFile.toText(scene, REGISTRY).getBytes(StandardCharsets.UTF_8)),
                "level",
                REGISTRY);
    }

    private static Scene update(Scene scene, Import changed) throws IOException {
        return changed.updating(savedAndOpened(scene), ROOT).scene();
    }

    @Test
    void anUneditedImportBecomesTheNewFile() throws Exception {
        Import changed = file(body("Crate", 2, 7, 1), body("Lid", 1, 1), body("New", 5, 1));
        Scene merged = update(
                file(body("Crate", 1, 5), body("Lid", 0, 3), body("Old", 0, 1)).scene(), changed);
        assertThat(SceneFile.toText(merged, REGISTRY)).isEqualTo(SceneFile.toText(changed.scene(), REGISTRY));
    }

    @Test
    void theUsersValuesStayAndTheOthersFollowTheFile() throws Exception {
        Scene edited = file(body("Crate", 1, 5))
                .scene()
                .update(
                        "Crate",
                        crate -> crate.with(RigidBody.MASS, 9.0)
                                .with(Collider.FRICTION, 0.1)
                                .with(Entity.NAME, "Mine")
                                .with(Visual.COLOR, 0xff0000));
        Import merged = file(body("Crate", 2, 6)).updating(savedAndOpened(edited), ROOT);
        assertThat(merged.scene().entity("Crate")).satisfies(crate -> {
            assertThat(crate.get(Entity.POSITION).x()).isEqualTo(2);
            assertThat(List.of(
                            crate.get(RigidBody.MASS),
                            crate.get(Collider.FRICTION),
                            crate.displayName(),
                            crate.get(Visual.COLOR)))
                    .isEqualTo(List.of(9.0, 0.1, "Mine", 0xff0000));
        });
        assertThat(merged.notes())
                .containsExactly("Both you and the file changed these, and your values were kept. (\"Mine: mass\")");
        assertThat(update(merged.scene(), file(body("Crate", 3, 8)))
                        .entity("Crate")
                        .get(RigidBody.MASS))
                .isEqualTo(9);
    }

    @Test
    void whatTheUserTookAwayStaysAway() throws Exception {
        Scene edited = file(body("A", 1, 5), body("B", 1, 5), body("C", 1, 5))
                .scene()
                .remove("A")
                .update("B", entity -> entity.withoutComponent("rigidBody"))
                .update("C", entity -> entity.without(Entity.POSITION));
        Import changed = file(body("A", 2, 6, 3), body("B", 2, 6), body("C", 2, 6), body("Below", 0, 1));
        Scene merged = update(update(edited, changed), changed);
        assertThat(merged.entities()).map(Entity::id).containsExactly(ROOT, "B", "C");
        assertThat(merged.entity("B").has(RigidBody.COMPONENT)).isFalse();
        assertThat(merged.entity("C").get(Entity.POSITION).x()).isZero();
    }

    @Test
    void whatLeavesTheFileIsKeptIfTheUserHasEditedOrUsedIt() throws Exception {
        Scene edited = file(
                        body("Stays", 0, 1),
                        body("Edited", 0, 1),
                        body("Parent", 0, 1),
                        body("Jointed", 0, 1),
                        body("Untouched", 0, 1))
                .scene()
                .update("Edited", entity -> entity.with(RigidBody.CCD, true))
                .add(Entity.of("mine"), "Parent")
                .add(Entity.of("hinge").with(Joint.BODY2, "Jointed"));
        assertThat(update(edited, file(body("Stays", 0, 1))).entities())
                .map(Entity::id)
                .containsExactly(ROOT, "Stays", "Edited", "Parent", "mine", "Jointed", "hinge");
    }

    @Test
    void aComponentThatTheFileLosesStaysWholeIfItWasEdited() throws Exception {
        Scene edited =
                file(body("A", 0, 5), body("B", 0, 5)).scene().update("A", entity -> entity.with(RigidBody.CCD, true));
        Scene merged = update(edited, file(node("A", 0, ""), node("B", 0, "")));
        assertThat(merged.entity("A").components())
                .containsExactly(edited.entity("A").component("rigidBody").orElseThrow());
        assertThat(merged.entity("B").components()).isEmpty();
    }

    @Test
    void theUsersParentWinsAndMakesNoLoop() throws Exception {
        Scene edited = file(body("A", 0, 1), body("B", 0, 1)).scene().move("A", "B", 0);
        Scene merged = update(edited, file(body("A", 0, 1, 1), body("B", 0, 1)));
        assertThat(merged.path("A")).containsExactly(ROOT, "B", "A");
    }

    @Test
    void jointsFollowTheirBodiesUnderOtherIds() throws Exception {
        String hook = node("Hook", 0, "\"joint\": {\"connectedNode\": 1, \"joint\": 0}");
        Scene first = file(hook, body("A", 0, 1)).scene();
        Scene scene = Scene.of(Entity.of("B"));
        for (Entity entity : first.entities()) {
            scene = scene.add(
                    REGISTRY.repoint(entity, id -> "x" + id).withId("x" + entity.id()),
                    first.parent(entity.id()).map(id -> "x" + id).orElse(null));
        }
        Scene merged = file(hook, body("B", 0, 1)).updating(scene, "x" + ROOT).scene();
        assertThat(merged.entities()).map(Entity::id).containsExactly("B", "x" + ROOT, "xHook", "B 2");
        assertThat(merged.entity("xHook").get(Joint.BODY2)).isEqualTo("B 2");
    }

    @Test
    void aJointThatIsKeptKeepsItsBody() throws Exception {
        Scene edited = file(
                        node("Hook", 0, "\"joint\": {\"connectedNode\": 1, \"joint\": 0}"),
                        body("Lamp", 0, 1),
                        body("Stays", 3, 1))
                .scene()
                .update("Hook", hook -> hook.with(Joint.BREAK_FORCE, 50.0));
        assertThat(update(edited, file(body("Stays", 3, 1))).entities())
                .map(Entity::id)
                .containsExactly(ROOT, "Hook", "Lamp", "Stays");
    }
}
