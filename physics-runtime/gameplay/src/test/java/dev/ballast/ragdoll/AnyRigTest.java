package dev.ballast.ragdoll;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.geometry.Rotations;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Rigs of seeded proportions, poses, units and axes, with and without telling names. */
class AnyRigTest {
    private static final int ROUNDS = Integer.getInteger("ballast.rigRounds", 1);

    private @TempDir Path folder;

    static Stream<Creature> people() {
        Random random = new Random(6);
        return IntStream.range(0, 2 * ROUNDS)
                .boxed()
                .flatMap(round -> Stream.of(People.Style.values()).map(style -> {
                    Creature person = exported(People.of(style, random), random);
                    // Where a long bone is in two, or hangs from the root, only its name says which one is the limb.
                    return round % 2 == 1 && style != People.Style.RIGIFY && style != People.Style.TWISTS
                            ? person.nameless()
                            : person;
                }));
    }

    static Stream<Creature> beasts() {
        Random random = new Random(7);
        return Stream.concat(
                IntStream.range(0, 4 * ROUNDS)
                        .mapToObj(i -> i % 2 == 0
                                ? Beasts.quadruped(random)
                                : Beasts.quadruped(random).nameless())
                        .map(beast -> exported(beast, random)),
                Stream.of(Beasts.spider(), Beasts.raptor(), Beasts.snake(), Beasts.tube(1), Beasts.tube(3)));
    }

    private static Creature exported(Creature creature, Random random) {
        creature.file()
                .rolled(random.nextDouble(2))
                .scaled(random.nextBoolean() ? 1 : 100)
                .turned(Rotations.about(1, 0, 0, random.nextInt(2) * Math.PI / 2)
                        .rotateY(random.nextInt(4) * Math.PI / 2));
        return creature;
    }

    @ParameterizedTest
    @MethodSource("people")
    void aPersonIsRecognisedAndFalls(Creature person) throws IOException {
        Generated ragdoll = Generated.from(person.file(), folder);
        assertThat(ragdoll.nodes()).containsAllEntriesOf(person.expectedNodes()).hasSizeLessThanOrEqualTo(17);
        for (String side : List.of("left-", "right-")) {
            assertThat(ragdoll.foldOf(side + "shin").z)
                    .as("a knee folds backward")
                    .isLessThan(-0.9);
            assertThat(ragdoll.foldOf(side + "forearm").z)
                    .as("an elbow folds forward")
                    .isGreaterThan(0.5);
        }
        assertFalls(ragdoll);
    }

    @ParameterizedTest
    @MethodSource("beasts")
    void aBeastIsRecognisedAndFalls(Creature beast) throws IOException {
        Generated ragdoll = Generated.from(beast.file(), folder);
        assertThat(ragdoll.nodes()).containsAllEntriesOf(beast.expectedNodes());
        assertFalls(ragdoll);
    }

    @Test
    void aSkinThatFollowsOnlyPropsIsRefusedInWords() throws IOException {
        Creature cloth = new Creature("cloth");
        String root = cloth.helper("root", "", new Vector3d());
        for (int i = 0; i < 3; i++) {
            cloth.bone("cape_" + i, root, new Vector3d(0, i, 0), new Vector3d(0, i + 1, 0), 0.1);
        }
        cloth.file().writeTo(folder.resolve("cloth.glb"));
        Scene scene = Scene.of(Entity.of("doll").with(Ragdoll.MODEL, "cloth.glb"));

        assertThat(Blueprint.of(scene, Project.defaults().withRoot(folder)).problems())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("follows none of its bones");
    }

    private static void assertFalls(Generated ragdoll) {
        for (String engine : List.of("jolt", "bullet")) {
            Fall fall = ragdoll.fall(engine);
            assertThat(fall.faults()).as(engine).isEmpty();
            assertThat(fall.pop()).as(engine).isLessThan(0.01);
            // Some end slumped over their legs, and do not lie flat.
            assertThat(fall.trunkHeight()).as(engine).isLessThan(0.35);
        }
    }
}
