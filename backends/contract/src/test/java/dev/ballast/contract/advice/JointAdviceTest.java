package dev.ballast.contract.advice;

import static dev.ballast.contract.advice.Patient.at;
import static dev.ballast.contract.advice.Patient.ball;
import static dev.ballast.contract.advice.Patient.box;
import static dev.ballast.contract.advice.Patient.floor;
import static dev.ballast.contract.advice.Patient.joint;
import static dev.ballast.contract.advice.Patient.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each warning about a joint comes true on the engines, and its fixes end that. */
class JointAdviceTest {
    @OnAllEngines
    void anchorsThatAreApartJerkTheBodyUntilEitherFix(Patient patient) {
        patient.withoutGravity()
                .add(
                        box("door", 2, 0).with(Entity.SCALE, v(2, 1, 1)),
                        joint("hinge", JointKind.REVOLUTE, 0, 0, "", "door").with(Joint.ANCHOR2, v(-0.5, 0, 0)));
        Problem problem = patient.onlyProblem("hinge", "1 m apart");
        assertThat(patient.drift(30, "door")).isGreaterThan(0.9);

        Scene broken = patient.scene;
        for (String fix : List.of("Join the anchors", "Move the body")) {
            patient.scene = broken;
            patient.cure(problem, fix);
            assertThat(patient.drift(30, "door")).isLessThan(0.005);
        }
    }

    @OnAllEngines
    void aRopeThatIsTooShortJerksItsLoadButASoftOneIsASpring(Patient patient) {
        patient.withoutGravity()
                .add(
                        box("load", 0, -3),
                        joint("rope", JointKind.DISTANCE, 0, 0, "", "load").with(Joint.LIMITS, new Interval(0, 2)));
        Problem problem = patient.onlyProblem("rope", "1 m outside its limits");
        assertThat(patient.drift(30, "load")).isGreaterThan(0.9);

        Scene broken = patient.scene;
        for (String fix : List.of("Fit the limits", "Move the body")) {
            patient.scene = broken;
            patient.cure(problem, fix);
            assertThat(patient.drift(30, "load")).isLessThan(0.01);
        }
        patient.scene = broken;
        assertThat(patient.set("rope", Joint.COMPLIANCE, 0.01).problems()).isEmpty();
    }

    @OnAllEngines
    void aSliderThatStartsBeyondItsStopIsGivenWiderLimits(Patient patient) {
        patient.withoutGravity()
                .add(
                        box("drawer", 0, 0),
                        joint("rail", JointKind.PRISMATIC, 0, 0, "", "drawer")
                                .with(Joint.LIMITS, new Interval(0.5, 1)));
        Problem problem = patient.onlyProblem("rail", "50 cm outside");
        assertThat(problem.fixes()).hasSize(1);
        assertThat(patient.drift(30, "drawer")).isGreaterThan(0.45);

        patient.cure(problem, "Fit the limits");

        assertThat(patient.drift(30, "drawer")).isLessThan(0.01);
    }

    @OnAllEngines
    void aHeavyLoadStretchesALightChainUntilEitherFix(Patient patient) {
        String above = "";
        for (int i = 0; i < 5; i++) {
            String link = i < 4 ? "link" + i : "load";
            patient.add(
                    box(link, 0, -0.5 - i).with(RigidBody.MASS, i < 4 ? 1.0 : 2000.0),
                    joint("pin" + i, JointKind.SPHERICAL, 0, -i, above, link));
            above = link;
        }
        Problem problem = patient.onlyProblem("pin4", "\"load\" (2000 kg) to \"link3\" (1 kg)", "2000 times");
        double stretched = worstSag(patient);
        assertThat(stretched).isGreaterThan(0.05);

        Scene broken = patient.scene;
        for (String fix : List.of("Add mass", "Lighten")) {
            patient.scene = broken;
            patient.cure(problem, fix);
            assertThat(worstSag(patient)).isLessThan(stretched / 5).isLessThan(0.03);
        }
    }

    private static double worstSag(Patient patient) {
        return patient.after(
                0,
                simulation -> IntStream.range(0, 60)
                        .mapToDouble(step -> {
                            simulation.step();
                            return -4.5
                                    - simulation
                                            .frame()
                                            .worldPose("load")
                                            .position()
                                            .y();
                        })
                        .max()
                        .orElseThrow());
    }

    @Test
    void aRatioOfJust100OrAHeavyKinematicBodyIsFine() {
        Patient patient = new Patient("jolt")
                .add(
                        box("heavy", 0, 0).with(RigidBody.MASS, 70.0),
                        box("light", 2, 0).with(RigidBody.MASS, 0.7),
                        joint("weld", JointKind.FIXED, 1, 0, "heavy", "light"));
        assertThat(patient.problems()).isEmpty();

        patient.set("heavy", RigidBody.MASS, 71.0).onlyProblem("weld", "101 times");

        assertThat(patient.set("heavy", RigidBody.TYPE, BodyType.KINEMATIC).problems())
                .isEmpty();
    }

    @OnAllEngines
    void aJointToNobodyHoldsNothingUntilItHangsFromTheWorld(Patient patient) {
        patient.add(
                box("lamp", 0, 0),
                joint("hook", JointKind.SPHERICAL, 0, 1, "gone", "lamp").with(Joint.ANCHOR1, v(9, 9, 0)));
        Problem problem = patient.onlyProblem("hook", "not in the scene");
        assertThat(patient.drift(30, "lamp")).isGreaterThan(1);

        patient.cure(problem, "Hang it");

        assertThat(patient.drift(30, "lamp")).isLessThan(0.01);
    }

    @Test
    void removingAJointKeepsWhateverElseItsEntityIs() {
        Patient patient = new Patient("jolt")
                .add(
                        joint("bare", JointKind.FIXED, 0, 0, "", "gone"),
                        joint("holder", JointKind.FIXED, 0, 0, "", "gone"));
        List<Problem> problems = patient.problems();
        patient.addBelow("holder", floor());

        problems.forEach(problem -> patient.apply(problem.fixes().get(0)));

        assertThat(patient.problems()).isEmpty();
        assertThat(patient.scene.entities()).extracting(Entity::id).containsExactly("root", "holder", "floor");
    }

    @OnAllEngines
    void aJointOnSceneryMovesNothingUntilThatIsDynamic(Patient patient) {
        patient.add(at("bob", 1, 0).with(Collider.COMPONENT), joint("pivot", JointKind.SPHERICAL, 0, 0, "", "bob"));

        patient.cure(patient.onlyProblem("pivot", "nothing to move"), "Make body 2");

        assertThat(patient.drift(30, "bob")).isBetween(0.5, 2.0);
    }

    @OnAllEngines
    void aHingeThatWasLeftBehindSwingsItsWheelAwayUntilItIsBroughtBack(Patient patient) {
        patient.add(
                at("post", 5, 0.6).with(Collider.COMPONENT),
                ball("wheel", 5, 0, 0.3),
                joint("axle", JointKind.REVOLUTE, 0, 0, "post", "wheel").with(Joint.AXIS, v(0, 0, 1)));

        Problem problem = patient.onlyProblem("axle", "4.5 m from the nearer");
        assertThat(patient.drift(30, "wheel")).isGreaterThan(1);

        patient.cure(problem, "Move it to");
        assertThat(patient.blueprint().worldPose("axle").position().distance(5, 0, 0))
                .isLessThan(1e-6);
        assertThat(patient.drift(30, "wheel")).isLessThan(0.01);
    }

    @OnAllEngines
    void pendulumsRodsSlidersAndWeldsMayBeAnchoredAtADistance(Patient patient) {
        patient.add(floor(), ball("a", 0, 1, 0.2), ball("b", 6, 1, 0.2), ball("c", 6.5, 1, 0.2));
        Scene bare = patient.scene;

        for (Entity joint : List.of(
                joint("toTheWorld", JointKind.REVOLUTE, 0, 9, "", "a"),
                joint("aboveTheFloor", JointKind.SPHERICAL, 0, 3, "floor", "a"),
                joint("halfway", JointKind.REVOLUTE, 3, 1, "a", "b"),
                joint("rod", JointKind.DISTANCE, 0, 9, "b", "c"),
                joint("slider", JointKind.PRISMATIC, 0, 9, "b", "c"),
                joint("weld", JointKind.FIXED, 0, 9, "b", "c"),
                joint("meant", JointKind.REVOLUTE, 0, 0, "b", "c").with(Joint.ANCHOR1, v(0, 9, 0)))) {
            patient.scene = bare;
            assertThat(patient.add(joint).problems()).as(joint.id()).isEmpty();
        }
    }
}
