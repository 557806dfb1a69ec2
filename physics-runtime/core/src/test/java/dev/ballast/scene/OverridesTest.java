package dev.ballast.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.Prefab;
import dev.ballast.component.RigidBody;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.file.SceneFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverridesTest {
    private static final ComponentRegistry REGISTRY = BuiltInComponents.REGISTRY;
    private static final Scene DOOR = Scene.of(
                    Entity.of("frame").with(Collider.COMPONENT),
                    Entity.of("leaf").with(RigidBody.MASS, 20.0).with(Collider.COMPONENT),
                    Entity.of("hinge").with(Joint.BODY1, "frame").with(Joint.BODY2, "leaf"))
            .add(Entity.of("knob").with(Collider.RADIUS, 0.1), "leaf");
    private static final Scene ROOM = Scene.of(
            Entity.of("wall").with(Collider.COMPONENT),
            instance("door", "door"),
            Entity.of("spring").with(Joint.BODY1, "wall").with(Joint.BODY2, "door/leaf"));

    private final Map<String, Scene> files = new HashMap<>(Map.of("door", DOOR, "room", ROOM));
    private final SceneSource source =
            path -> Optional.ofNullable(files.get(path)).orElseThrow(() -> new IOException("No " + path + "."));
    private Expansion expansion =
            expand(Scene.of(instance("a", "door"), instance("b", "door"), instance("r", "room"), Entity.of("wall")));

    private static Entity instance(String id, String path) {
        return Entity.of(id).with(Prefab.SCENE, path);
    }

    private Expansion expand(Scene scene) {
        return Expansion.of(scene, REGISTRY, source);
    }

    /** Also holds every edit to the law that saving and opening again gives what is shown. */
    private void edit(UnaryOperator<Scene> edit) {
        expansion = expansion.update(expansion.absorb(edit.apply(expansion.scene())));
        assertThat(expand(expansion.authored()).scene()).isEqualTo(expansion.scene());
        assertThat(read(text()).entities())
                .extracting(Entity::overrides)
                .isEqualTo(expansion.authored().entities().stream()
                        .map(Entity::overrides)
                        .toList());
    }

    private <T> void set(String id, Property<T> key, T value) {
        edit(scene -> scene.update(id, entity -> entity.with(key, value)));
    }

    private String text() {
        return SceneFile.toText(expansion.authored(), REGISTRY);
    }

    private static Scene read(String text) {
        try {
            return SceneFile.read(
                    new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "the text", REGISTRY);
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    private Entity entity(String id) {
        return expansion.scene().entity(id);
    }

    @Test
    void anOverrideThatEqualsTheDefaultIsStoredOnItsOwnerAlone() {
        set("a/leaf", RigidBody.MASS, 1.0);

        assertThat(text()).contains("\"leaf\": { \"components\": { \"rigidBody\": { \"mass\": 1 } } }");
        assertThat(entity("a/leaf").get(RigidBody.MASS)).isEqualTo(1);
        assertThat(entity("b/leaf").get(RigidBody.MASS)).isEqualTo(20);
    }

    @Test
    void changingAValueChangesOneLine() {
        set("a/leaf", RigidBody.MASS, 2.0);
        set("a/knob", Collider.RADIUS, 0.3);
        List<String> before = text().lines().toList();

        set("a/leaf", Entity.POSITION, new Vector3d(1, 2, 3));

        assertThat(text().lines())
                .hasSameSizeAs(before)
                .filteredOn(line -> !before.contains(line))
                .hasSize(1);
    }

    @Test
    void revertingTheLastOverrideLeavesNoTrace() {
        Scene start = expansion.authored();
        edit(scene ->
                scene.update("a/leaf", leaf -> leaf.without(RigidBody.MASS).withoutComponent("collider")));
        assertThat(Overrides.isOverridden(expansion.scene(), "a/leaf", "rigidBody", "mass"))
                .isTrue();
        assertThat(Overrides.isOverridden(expansion.scene(), "a/leaf", "rigidBody", "ccd"))
                .isFalse();
        assertThat(entity("a/leaf").has(Collider.COMPONENT)).isFalse();

        edit(scene -> Overrides.revert(Overrides.revert(scene, "a/leaf", "rigidBody", "mass"), "a/leaf", "collider"));

        assertThat(expansion.authored()).isEqualTo(start);
    }

    @Test
    void aComponentThatIsAttachedAgainHasNoneOfItsOldValues() {
        edit(scene -> scene.update("a/leaf", leaf -> leaf.withoutComponent("rigidBody")));
        edit(scene -> scene.update("a/leaf", leaf -> leaf.with(RigidBody.COMPONENT)));

        assertThat(entity("a/leaf").component("rigidBody")).contains(Component.named("rigidBody"));
    }

    @Test
    void aNestedPartIsOverriddenOnTheOutermostOwnerAndMayNameAnEntityOutside() {
        assertThat(entity("r/spring").get(Joint.BODY2)).isEqualTo("r/door/leaf");

        set("r/door/hinge", Joint.BODY1, "wall");
        set("r/door/hinge", Joint.BODY2, "r/wall");

        assertThat(entity("r/door/hinge").get(Joint.BODY1)).isEqualTo("wall");
        assertThat(entity("r/door/hinge").get(Joint.BODY2)).isEqualTo("r/wall");
        assertThat(entity("r").overrides().data()).containsOnlyKeys("door/hinge");
    }

    @Test
    void anEntityBelowAPartKeepsItsIdAndGoesWithThePart() {
        edit(scene -> scene.add(Entity.of("sign"), "r/door/leaf"));
        assertThat(expansion.scene().parent("sign")).contains("r/door/leaf");
        assertThat(entity("sign")).isEqualTo(Entity.of("sign"));

        edit(scene -> scene.remove("r/door/leaf"));
        assertThat(expansion.authored().contains("sign")).isFalse();
    }

    @Test
    void aPartCannotLeaveItsOwner() {
        assertThatThrownBy(() -> expansion.absorb(expansion.scene().move("a/leaf", "b", 0)))
                .hasMessageContaining("\"leaf\" is a part of \"a\"");
    }

    @Test
    void anOverrideWhosePartIsGoneIsKeptAndReportedAndComesBack() {
        set("a/knob", Collider.RADIUS, 0.3);
        files.put("door", DOOR.remove("knob"));
        expansion = expansion.withScenes(source);

        assertThat(expansion.problems())
                .singleElement()
                .asString()
                .startsWith("warning: a: Its override of \"knob\" is kept");

        Scene fixed = expansion
                .scene()
                .apply(expansion.problems().get(0).fixes().get(0).changes(expansion.scene()));
        assertThat(expansion.absorb(fixed).entity("a").overrides().data()).isEmpty();

        files.put("door", DOOR);
        assertThat(expansion.withScenes(source).scene().entity("a/knob").get(Collider.RADIUS))
                .isEqualTo(0.3);
    }

    @Test
    void aLoopLeavesItsInstancesEmptyAndNamesTheFiles() {
        files.put("door", DOOR.add(instance("beyond", "room")));
        expansion = expansion.withScenes(source);

        assertThat(expansion.scene().size()).isEqualTo(4);
        assertThat(expansion.problemsOf("r"))
                .singleElement()
                .asString()
                .contains("contains itself: room → door → room");
    }

    @Test
    void aMissingNestedPrefabIsAnErrorOnItsInstanceAndTheRestIsThere() {
        files.remove("door");
        expansion = expansion.withScenes(source);

        assertThat(expansion.problemsOf("r/door"))
                .containsExactly(Problem.error("No door.").on("r/door"));
        assertThat(expansion.scene().contains("r/wall")).isTrue();
    }

    @Test
    void anOverrideReadsAsPeopleTypeItAndAMalformedOneIsKept() {
        expansion = expand(read("""
{ "format": "ballast-scene", "entities": [ { "id": "a", "components": { "prefab": { "scene": "door" } },
  "Overrides": { "leaf": { "components": { "RigidBody": { "Mass": "3" } } }, "knob": 7 } } ] }"""));

        assertThat(entity("a/leaf").get(RigidBody.MASS)).isEqualTo(3);
        assertThat(expansion.unusedOverridesOf("a")).containsExactly("knob");
        assertThat(text()).contains("\"knob\": 7");
    }

    @Test
    void anEditOfAPartOrAMoveOfItsOwnerTouchesNoOtherPart() {
        Scene before = expansion.scene();

        set("a/leaf", RigidBody.MASS, 2.0);
        set("r", Entity.POSITION, new Vector3d(1, 0, 0));

        assertThat(expansion.scene().entitiesDifferingFrom(before)).containsExactly("a", "a/leaf", "r");
    }

    @Test
    void anyEditGivesTheEntitiesAndParentsThatItAskedFor() {
        Expansion start = expansion;
        Random random = new Random(4);
        for (int step = 0; step < 400; step++) {
            expansion = step % 25 == 0 || expansion.scene().size() == 0 ? start : expansion;
            Scene wanted;
            try {
                wanted = randomEdit(expansion.scene(), random, "new" + step);
                expansion.absorb(wanted);
            } catch (IllegalArgumentException refused) {
                assertThat(refused).message().containsAnyOf("below itself", "is a part of");
                continue;
            }
            edit(scene -> wanted);
            assertThat(summary(expansion.scene())).isEqualTo(summary(wanted));
        }
    }

    private static Scene randomEdit(Scene scene, Random random, String freshId) {
        List<Entity> all = scene.entities();
        int index = random.nextInt(all.size());
        String id = all.get(index).id();
        String near = all.get(Math.floorMod(index + random.nextInt(7) - 3, all.size()))
                .id();
        return switch (random.nextInt(10)) {
            case 0 -> scene.remove(id);
            case 1 -> scene.add(Entity.of(freshId), id);
            case 2 -> scene.update(id, entity -> entity.withoutComponent("collider"));
            case 3 -> scene.update(id, entity -> entity.with(Collider.RADIUS, 0.5));
            case 4 -> scene.update(id, entity -> entity.with(Joint.BODY1, near));
            default -> scene.move(id, near, 0);
        };
    }

    private static Map<String, String> summary(Scene scene) {
        return scene.entities().stream()
                .collect(Collectors.toMap(
                        Entity::id,
                        entity -> scene.parent(entity.id()) + " " + entity.ownKeys() + entity.components()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    { "parent": "frame" }            | list it in the "children" of
    { "Parent": "7" }                | list it in the "children" of
    { "children": ["nope", "hinge"] } | "nope" among its "children"
    { "removed": "true" }            | Write "removed" as true or false, without quotes
    { "children": "hinge" }          | Write "children" as a list
    { "components": { "joint": 1 } } | Write "components" as
    true                             | Write it in braces
    """)
    void aMiswrittenOverrideIsReportedWithItsRemedyAndAFix(String written, String remedy) {
        expansion = withKnob(written);

        assertThat(expansion.problems())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("\"knob\"", remedy);
        Fix fix = expansion.problems().get(0).fixes().get(0);
        edit(scene -> scene.apply(fix.changes(scene)));
        assertThat(expansion.problems()).isEmpty();
    }

    @Test
    void theKeysOfAnOverrideAreReadInAnyLetterCase() {
        assertThat(withKnob("{ \"Removed\": true }").scene().contains("a/knob")).isFalse();
        Scene scene = withKnob("{ \"CHILDREN\": [\"hinge\"], \"Components\": { \"collider\": null } }")
                .scene();
        assertThat(scene.parent("a/hinge")).contains("a/knob");
        assertThat(scene.entity("a/knob").has(Collider.COMPONENT)).isFalse();
    }

    private Expansion withKnob(String override) {
        Entity marked = instance("a", "door").withData(Entity.OVERRIDES, "knob", "HERE");
        return expand(read(SceneFile.toText(Scene.of(marked), REGISTRY).replace("\"HERE\"", override)));
    }
}
