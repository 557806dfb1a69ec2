package dev.ballast.formats.internal.nodes;

import static dev.ballast.formats.internal.nodes.Trial.GRAVITY;
import static dev.ballast.formats.internal.nodes.Trial.assertNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.JointKind;
import dev.ballast.component.Joint;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Each body weighs 2 kg, and hangs from the world at x = 0, y = 0. */
@ParameterizedClass
@ValueSource(strings = {"jolt", "bullet"})
record KhrJointsTest(String engine) {
    private static final double WEIGHT = 2 * GRAVITY;

    @Test
    void eachLimitStopsItsBodyWhereItSays() throws Exception {
        try (Trial trial = new Trial("limits", engine).run(4)) {
            assertNear(trial.at("weld"), 1, 0, 0, 0.01);
            assertNear(trial.turn("hinge"), 0, 0, -30, 1);
            assertNear(trial.turn("backward"), 0, 0, -30, 1);
            assertNear(trial.at("slider"), 0, -0.75, 15, 0.01);
            assertNear(trial.at("rope"), 0, -2, 20, 0.02);
            assertNear(trial.turn("cone"), 0, 0, -20, 1);
            assertNear(trial.at("soft"), 0, -0.5 - WEIGHT / 200, 30, 0.01);
            assertNear(trial.at("spring"), 0, -WEIGHT / 100, 35, 0.01);
            assertNear(trial.at("apart"), 0, 0, 40, 0.01);
            assertNear(trial.turn("apart"), 0, -20, 0, 1);
            assertNear(trial.at("plane"), -0.2, -0.4, 45, 0.05);
            assertNear(trial.at("tilted"), -Math.cos(Math.PI / 6), -0.5, 50, 0.01);
        }
    }

    @Test
    void aJointIsOfThePlainestKindThatFits() throws Exception {
        try (Trial trial = new Trial("limits", engine)) {
            assertThat(Stream.of("weld", "hinge", "slider", "rope", "cone", "plane")
                            .map(id -> trial.entity(id + " hook").get(Joint.KIND)))
                    .containsExactly(
                            JointKind.FIXED,
                            JointKind.REVOLUTE,
                            JointKind.PRISMATIC,
                            JointKind.DISTANCE,
                            JointKind.SPHERICAL,
                            JointKind.SIX_DOF);
            assertThat(trial.entity("hinge hook")
                            .component("joint")
                            .orElseThrow()
                            .data())
                    .containsEntry("limits", List.of(-30.0, 10.0));
        }
    }

    @Test
    void aDriveIsADampedSpringWithAGreatestForce() throws Exception {
        try (Trial trial = new Trial("drives", engine).run(3)) {
            assertNear(trial.state("motor").angularVelocity(), 0, 3, 0, 0.02);
            assertThat(trial.at("lift").y()).isCloseTo(1 - WEIGHT / 200, within(0.01));
            assertThat(trial.at("accelerated").y()).isCloseTo(1 - GRAVITY / 200, within(0.01));
            assertThat(trial.state("weak").linearVelocity().y()).isCloseTo(-3 * GRAVITY / 2, withinPercentage(2));
            assertThat(trial.at("both").y()).isCloseTo(1 + (40 * 0.5 - WEIGHT) / 200, within(0.01));
            assertNear(trial.turn("gimbal"), 0, 0, 40, 1);
        }
    }

    @Test
    void joinedBodiesCollideOnlyWhereThatIsEnabled() throws Exception {
        try (Trial trial = new Trial("collision", engine).run(2)) {
            assertThat(trial.at("blocked").y()).isCloseTo(1, within(0.01));
            assertThat(trial.at("passing").y()).isCloseTo(-2, within(0.01));
        }
    }
}
