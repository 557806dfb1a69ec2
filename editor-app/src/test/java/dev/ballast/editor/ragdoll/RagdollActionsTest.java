package dev.ballast.editor.ragdoll;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.edit.Matter;
import dev.ballast.editor.inspector.StartingValues;
import dev.ballast.file.SceneFile;
import dev.ballast.ragdoll.Animation;
import dev.ballast.ragdoll.Muscle;
import dev.ballast.ragdoll.Profiles;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.ragdoll.RagdollMode;
import dev.ballast.ragdoll.internal.Tuning;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RagdollActionsTest extends RagdollFixture {
    private final ProfileEdits profiles = new ProfileEdits(editor.workspace(), focus);

    private RagdollMode modeOf(String part) {
        return Muscle.inEffect(document.scene(), "ann/" + part, Muscle.MODE);
    }

    @Test
    void theFocusFollowsTheSelectionAndOutlastsIt() {
        document.select(Selection.of("bob/head"));
        document.select(Selection.NONE);
        assertThat(focus.id()).contains("bob");
        document.edit("Delete", scene -> scene.remove("bob"));
        assertThat(focus.id()).contains("ann");
        document.edit("Delete", scene -> scene.remove("ann"));
        assertThat(focus.id()).isEmpty();
    }

    @Test
    void aModeHoldsFromABoneDownOnOneSideUntilTheWholeGetsAnother() {
        run("ragdoll-powered", "ann/left-upper-arm");
        assertThat(Stream.of("left-hand", "right-hand", "chest").map(this::modeOf))
                .containsExactly(RagdollMode.POWERED, RagdollMode.LIMP, RagdollMode.LIMP);
        assertThat(isTicked("ragdoll-powered")).isTrue();
        document.select(Selection.of("ann"));
        assertThat(isTicked("ragdoll-powered") || isTicked("ragdoll-limp")).isFalse();

        run("ragdoll-animated", "ann");

        assertThat(modeOf("left-hand")).isEqualTo(RagdollMode.ANIMATED);
        assertThat(entity("ann").overrides().data()).isEmpty();
    }

    @Test
    void onlyTheSelectedLimbFalls() {
        Scene rest = document.scene();
        run("ragdoll-solo", "ann/left-upper-arm");

        Frame frame = simulate(45);
        Function<String, Double> moved =
                id -> frame.worldPose(id).position().distance(rest.worldPose(id).position());
        assertThat(moved.apply("ann/left-hand")).isGreaterThan(0.05);
        assertThat(Stream.of("ann/right-hand", "ann/head").map(moved)).allMatch(metres -> metres < 1e-3);
        assertThat(isTicked("ragdoll-solo")).isTrue();
        run("ragdoll-solo", "ann/left-upper-arm");
        assertThat(Modes.below(document.scene(), "ann")).containsExactly(RagdollMode.LIMP);
    }

    @Test
    void aRagdollHangsFromAPinnedHand() {
        Scene rest = document.scene();
        run("ragdoll-pin", "ann/left-hand");

        Frame frame = simulate(120);

        assertThat(frame.worldPose("ann/left-hand")
                        .position()
                        .distance(rest.worldPose("ann/left-hand").position()))
                .isLessThan(1e-3);
        assertThat(frame.worldPose("ann/right-hand").position().y())
                .isLessThan(rest.worldPose("ann/right-hand").position().y() - 0.3);
    }

    @ParameterizedTest
    @CsvSource({"left-hand, head, true", "left-shin, left-thigh, false"})
    void aPairIsSwitchedBothWaysAndOnBothSides(String a, String b, boolean atFirst) {
        for (boolean colliding : List.of(!atFirst, atFirst)) {
            run("ragdoll-pair", "ann/" + a, "ann/" + b);

            Blueprint blueprint = Blueprint.of(document.editable(), document.project());
            for (String side : List.of("left", "right")) {
                assertThat(Pairs.collide(
                                blueprint.scene(), "ann/" + a.replace("left", side), "ann/" + b.replace("left", side)))
                        .isEqualTo(colliding);
            }
        }
    }

    @Test
    void regeneratingKeepsTheTuning() {
        set("ann/left-shin", Joint.LIMITS, degrees(0, 40));
        double thigh = entity("ann/left-thigh").get(RigidBody.MASS);

        set("ann", Ragdoll.HEIGHT, 3.0);

        assertThat(entity("ann/left-thigh").get(RigidBody.MASS)).isGreaterThan(2 * thigh);
        assertThat(data("ann/left-shin", Joint.LIMITS)).isEqualTo(List.of(0.0, 40.0));
    }

    @Test
    void pastedTuningKeepsItsAnglesAndGrowsWithTheRig() {
        Entity small = entity("bob/left-shin");
        set("bob/head", RigidBody.MASS, 99.0);
        edit(
                "ann/left-shin",
                shin -> shin.with(Joint.LIMITS, degrees(0, 40))
                        .with(Collider.RADIUS, 1.5 * shin.get(Collider.RADIUS))
                        .with(RigidBody.MASS, 2 * shin.get(RigidBody.MASS))
                        .with(Collider.OFFSET, shin.get(Collider.OFFSET).add(0, 0.1, 0, new Vector3d())));
        run("ragdoll-pair", "ann/left-hand", "ann/head");
        run("ragdoll-powered", "ann");

        run("ragdoll-copy", "ann");
        run("ragdoll-paste", "bob");

        Entity shin = entity("bob/left-shin");
        assertThat(data("bob/left-shin", Joint.LIMITS)).isEqualTo(List.of(0.0, 40.0));
        assertThat(shin.get(Collider.RADIUS) / small.get(Collider.RADIUS)).isCloseTo(1.5, within(1e-3));
        assertThat(shin.get(RigidBody.MASS) / small.get(RigidBody.MASS)).isCloseTo(2, within(1e-3));
        assertThat(shin.get(Collider.OFFSET).y() - small.get(Collider.OFFSET).y())
                .isCloseTo(0.05, within(1e-3));
        assertThat(Pairs.collide(document.scene(), "bob/left-hand", "bob/head")).isFalse();
        assertThat(entity("bob").get(Muscle.MODE)).isEqualTo(RagdollMode.POWERED);
        assertThat(entity("bob").overrides().data())
                .containsOnlyKeys("left-shin", "right-shin", "left-hand", "right-hand");
    }

    @Test
    void swappingProfilesLosesNoTuning() throws IOException {
        document.select(Selection.of("ann"));
        set("ann/left-shin", Joint.LIMITS, degrees(0, 10));
        edit("ann/left-shin", shin -> shin.without(Joint.FRICTION));
        profiles.save("Stiff");
        Scene stiff = document.scene();
        run("ragdoll-reset", "ann");
        assertThat(entity("ann").overrides().data()).isEmpty();
        set("ann/left-shin", RigidBody.MASS, 9.0);
        assertThat(profiles.current()).isEmpty();
        byte[] file = SceneFile.toText(document.editable(), document.project().components())
                .getBytes(StandardCharsets.UTF_8);
        document.load(
                null,
                document.project(),
                SceneFile.read(
                        new ByteArrayInputStream(file),
                        "the file",
                        document.project().components()));
        document.select(Selection.of("ann"));

        profiles.swapTo("Stiff");

        assertThat(entity("ann").overrides()).isEqualTo(stiff.entity("ann").overrides());
        assertThat(profiles.current()).contains("Stiff");
        profiles.swapTo("Unsaved");
        assertThat(entity("ann/right-shin").get(RigidBody.MASS)).isEqualTo(9);
        profiles.delete("Stiff");
        assertThat(profiles.names()).containsExactly("Unsaved");
    }

    @Test
    void eachRagdollRemembersItsOwnLastProfile() {
        document.select(Selection.of("ann"));
        profiles.save("Dead");
        profiles.save("Stunned");
        document.select(Selection.of("bob"));
        profiles.save("Dead");

        document.select(Selection.of("ann"));

        assertThat(profiles.lastUsed()).contains("Stunned");
    }

    @Test
    void aGameSwapsAProfileWhileItRuns() {
        document.select(Selection.of("ann"));
        set("ann/left-shin", RigidBody.MASS, 9.0);
        profiles.save("Boots");
        run("ragdoll-reset", "ann");

        try (Simulation simulation = Simulation.start(document.editable(), document.project())) {
            simulation.step();
            Blueprint running = simulation.frame().blueprint();
            simulation.submit(Profiles.swap(running, "ann", "Boots"));

            assertThat(simulation
                            .frame()
                            .blueprint()
                            .body("ann/right-shin")
                            .orElseThrow()
                            .mass()
                            .mass())
                    .isCloseTo(9, within(1e-9));
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Profiles.swap(running, "ann", "Socks"))
                    .withMessageContaining("Boots");
        }
    }

    @Test
    void aBakedRagdollFallsAsItDidAndIsStillTuned() {
        set("ann/left-shin", Joint.LIMITS, degrees(0, 40));
        set("ann/left-hand", Muscle.PINNED, true);
        Tuning tuning = Tuning.of(document.scene(), "ann", document.project());
        Vector3dc head = simulate(20).worldPose("ann/head").position();

        run("ragdoll-bake", "ann");

        assertThat(document.scene().subtree("ann"))
                .hasSameSizeAs(document.scene().subtree("bob"))
                .noneMatch(Entity::isGenerated);
        assertThat(simulate(20).worldPose(bone("ann", "head")).position().distance(head))
                .isLessThan(0.005);
        assertThat(Tuning.of(document.scene(), "ann", document.project())).isEqualTo(tuning);
        set(bone("ann", "left-thigh"), RigidBody.MASS, 9.0);
        assertThat(entity(bone("ann", "right-thigh")).get(RigidBody.MASS)).isEqualTo(9);
    }

    @Test
    void leftOutKeysStartAtWhatTheyAmountTo() throws IOException {
        Blueprint blueprint = Blueprint.of(document.editable(), document.project());
        double mass = Ragdolls.bonesOf(document.scene(), "bob").stream()
                .mapToDouble(bone -> entity(bone).get(RigidBody.MASS))
                .sum();

        assertThat((Double) StartingValues.of(blueprint, "bob", Ragdoll.MASS)).isCloseTo(mass, within(1e-3));
        assertThat((Double) StartingValues.of(blueprint, "ann", Ragdoll.HEIGHT)).isCloseTo(1.8, within(0.01));
        assertThat(Animation.CLIP
                        .type()
                        .names()
                        .orElseThrow()
                        .about("ann", blueprint.scene(), document.project().assets()))
                .contains("Walk", "Wave");
        assertThat(new Matter(document.scene(), List.of("ann")).bodies())
                .containsExactlyInAnyOrderElementsOf(Ragdolls.bonesOf(document.scene(), "ann"));
    }
}
