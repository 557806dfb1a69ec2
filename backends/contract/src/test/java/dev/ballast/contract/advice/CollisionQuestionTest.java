package dev.ballast.contract.advice;

import static dev.ballast.contract.advice.Patient.at;
import static dev.ballast.contract.advice.Patient.block;
import static dev.ballast.contract.advice.Patient.box;
import static dev.ballast.contract.advice.Patient.joint;
import static dev.ballast.contract.advice.Patient.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.advice.internal.CollisionQuestion;
import dev.ballast.advice.internal.Verdict;
import dev.ballast.backend.Backends;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import java.util.List;
import org.junit.jupiter.api.Test;

/** "a" is dropped on "b". The answer must say what the engine then does, and its fix must make "a" land. */
class CollisionQuestionTest {
    private static Patient dropping(Patient patient) {
        return patient.setting(PhysicsSettings.LAYERS, List.of("default", "player", "debris"))
                .add(box("a", 0, 1.5), block("b", 0, -0.5, 10, 1));
    }

    private static Verdict ask(Patient patient) {
        return CollisionQuestion.about("a", "b").answer(patient.blueprint());
    }

    private static boolean lands(Patient patient) {
        return Math.abs(patient.positionAfter(50, "a").y() - 0.5) < 0.03;
    }

    private static void refusedUntilFixed(Patient patient, String... words) {
        Verdict verdict = ask(patient);
        assertThat(verdict.sentence()).contains(words);
        assertThat(verdict.collide()).isFalse();
        assertThat(CollisionQuestion.about("b", "a").answer(patient.blueprint()).collide())
                .isFalse();
        assertThat(lands(patient)).isFalse();

        patient.apply(verdict.fixes().get(0));

        assertThat(ask(patient).collide()).as(ask(patient).sentence()).isTrue();
        assertThat(lands(patient)).isTrue();
    }

    @OnAllEngines
    void twoThatCollideAreToldHowFarApartTheyAreAlsoInPlay(Patient patient) {
        assertThat(ask(dropping(patient)).sentence()).isEqualTo("\"a\" and \"b\" do collide, and are 1 m apart.");
        assertThat(lands(patient)).isTrue();
        Verdict landed = patient.after(
                60, simulation -> CollisionQuestion.about("a", "b").answer(simulation.frame()));
        assertThat(landed.sentence()).endsWith("touch now.");
    }

    @OnAllEngines
    void theProjectsMatrix(Patient patient) {
        dropping(patient)
                .setting(PhysicsSettings.IGNORE, List.of(List.of("player", "debris")))
                .set("a", Collider.LAYERS, List.of("player"))
                .set("b", Collider.LAYERS, List.of("debris"));
        refusedUntilFixed(patient, "\"a\" is on layer \"player\" and \"b\" on layer \"debris\"", "Project Settings");
    }

    @OnAllEngines
    void oneSidesOwnList(Patient patient) {
        dropping(patient)
                .set("a", Collider.LAYERS, List.of("player", "7"))
                .set("b", Collider.COLLIDES_WITH, List.of("default"));
        refusedUntilFixed(patient, "\"a\" is on layers \"player\", 7, which \"b\" leaves out of its own");
    }

    @OnAllEngines
    void noLayerAtAll(Patient patient) {
        refusedUntilFixed(dropping(patient).set("b", Collider.LAYERS, List.of()), "\"b\" is on no layer");
    }

    @OnAllEngines
    void anIgnoreList(Patient patient) {
        refusedUntilFixed(dropping(patient).set("b", Collider.IGNORE, List.of("a")), "\"b\" has \"a\" on its");
    }

    @OnAllEngines
    void aSensor(Patient patient) {
        refusedUntilFixed(dropping(patient).set("b", Collider.SENSOR, true), "\"b\" is a sensor");
    }

    @OnAllEngines
    void bothStatic(Patient patient) {
        refusedUntilFixed(dropping(patient).set("a", RigidBody.TYPE, BodyType.STATIC), "both static");
    }

    @OnAllEngines
    void noDynamicSide(Patient patient) {
        dropping(patient).set("a", RigidBody.TYPE, BodyType.KINEMATIC).set("a", RigidBody.LINEAR_VELOCITY, v(0, -3, 0));
        refusedUntilFixed(patient, "\"a\" is kinematic and \"b\" is static");
    }

    @OnAllEngines
    void aJoint(Patient patient) {
        dropping(patient).add(joint("rail", JointKind.PRISMATIC, 0, 0, "b", "a").with(Joint.AXIS, v(0, 1, 0)));
        refusedUntilFixed(patient, "The joint \"rail\"");
    }

    @OnAllEngines
    void aJointThatHasBrokenPartsThemNoMore(Patient patient) {
        dropping(patient).add(joint("weld", JointKind.FIXED, 0, 1.5, "b", "a").with(Joint.BREAK_FORCE, 1.0));

        assertThat(ask(patient).collide()).isFalse();
        assertThat(patient.after(
                                50,
                                simulation -> CollisionQuestion.about("a", "b").answer(simulation.frame()))
                        .collide())
                .isTrue();
        assertThat(lands(patient)).isTrue();
    }

    @OnAllEngines
    void noCollider(Patient patient) {
        dropping(patient).scene = patient.scene.update("a", a -> a.withoutComponent("collider"));
        refusedUntilFixed(patient, "\"a\" has no collider");
    }

    @OnAllEngines
    void anError(Patient patient) {
        refusedUntilFixed(dropping(patient).set("a", RigidBody.MASS, -1.0), "An error keeps \"a\" out", "mass");
    }

    @OnAllEngines
    void oneBody(Patient patient) {
        patient.add(block("b", 0, -0.5, 10, 1).with(RigidBody.TYPE, BodyType.KINEMATIC))
                .addBelow("b", at("a", 0, 2).with(Collider.COMPONENT));
        refusedUntilFixed(patient, "parts of one body, \"b\"");
    }

    @OnAllEngines
    void everyPartOfACompoundIsFixed(Patient patient) {
        Entity leg = at("left", -1, 0).with(Collider.IGNORE, List.of("b"));
        patient.add(at("a", 0, 1.5).with(RigidBody.COMPONENT), block("b", 0, -0.5, 10, 1))
                .addBelow("a", leg, leg.withId("right").with(Entity.POSITION, v(1, 0, 0)));
        refusedUntilFixed(patient, "\"left\" has \"b\"");
    }

    @Test
    void differentWorlds() {
        Patient patient = dropping(new Patient("jolt")).set("b", Collider.FRICTION, 1.0);
        patient.project = patient.project.withBackends(Backends.installed());
        patient.scene = patient.scene.update("b", b -> b.with(Space2d.COMPONENT));

        assertThat(ask(patient).sentence()).startsWith("\"a\" is in the 3D world and \"b\" in the 2D world");
        assertThat(lands(patient)).isFalse();
    }

    @Test
    void aSensorThatTheLayersSilenceIsNotSaidToReport() {
        Patient patient = dropping(new Patient("jolt"))
                .set("b", Collider.SENSOR, true)
                .set("b", Collider.COLLIDES_WITH, List.of("player"));

        assertThat(ask(patient).sentence()).contains("leaves out");
        assertThat(patient.<List<String>>after(35, simulation -> simulation.overlapping("b")))
                .isEmpty();

        patient.apply(ask(patient).fixes().get(0));

        assertThat(ask(patient).sentence()).contains("is a sensor");
        assertThat(patient.<List<String>>after(35, simulation -> simulation.overlapping("b")))
                .containsExactly("a");
    }

    @Test
    void twoThatCollideMayStillTunnel() {
        Patient patient = dropping(new Patient("jolt")).set("a", RigidBody.LINEAR_VELOCITY, v(0, -240, 0));
        Verdict verdict = ask(patient);
        assertThat(verdict.sentence()).contains("do collide, but \"a\" arrives at 240 m/s");
        assertThat(lands(patient)).isFalse();

        patient.apply(verdict.fixes().get(0));

        assertThat(lands(patient)).isTrue();
    }
}
