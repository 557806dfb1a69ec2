package dev.ballast.formats.internal.rube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.physics.box2d.Body;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Joint;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.exchange.Export;
import dev.ballast.geometry.Pose;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each joint must end where the formulas say: in a plain Box2D, imported on both engines, and exported again. */
class RubeJointsTest {
    private static final String LEVEL = "'refAngle':-1.5707964,";
    private static final double SAG_AT_1_HZ = 10 / (4 * Math.PI * Math.PI);

    /** A crate of 2 kg and 1/3 kg·m² starts at the origin, and hangs from a body there that is turned by 90°. */
    record Case(String joint, double gravity, String crate, int steps, double x, double y, double angle) {}

    static Stream<Case> cases() {
        return Stream.concat(hingesSlidersAndTethers(), drivenJoints());
    }

    private static Stream<Case> hingesSlidersAndTethers() {
        return Stream.of(
                new Case(
                        "'type':'revolute','enableMotor':true,'motorSpeed':2,'maxMotorTorque':1000",
                        0,
                        "",
                        60,
                        0,
                        0,
                        2),
                new Case(
                        "'type':'revolute','refAngle':-1.2707964,'enableLimit':true,'lowerLimit':-0.8,'upperLimit':0.1,'anchorA':{'x':0,'y':1},'anchorB':{'x':-1,'y':0}",
                        -10,
                        "",
                        90,
                        Math.cos(0.5) - 1,
                        -Math.sin(0.5),
                        -0.5),
                new Case(
                        "'type':'prismatic'," + LEVEL
                                + "'localAxisA':{'x':0.6,'y':-0.8},'enableMotor':true,'motorSpeed':1,'maxMotorForce':1000",
                        -10,
                        "",
                        60,
                        0.8,
                        0.6,
                        0),
                new Case(
                        "'type':'prismatic'," + LEVEL
                                + "'localAxisA':{'x':1,'y':0},'enableLimit':true,'lowerLimit':-0.7,'upperLimit':2",
                        -10,
                        "",
                        60,
                        0,
                        -0.7,
                        0),
                new Case("'type':'distance','anchorA':{'x':2,'y':0},'length':2.5", -10, "", 60, 0, -0.5, 0),
                new Case(
                        "'type':'distance','anchorA':{'x':2,'y':0},'length':2,'frequency':1,'dampingRatio':1",
                        -10,
                        "",
                        120,
                        0,
                        -SAG_AT_1_HZ,
                        0),
                new Case("'type':'rope','anchorA':{'x':2,'y':0},'maxLength':3", -10, "", 90, 0, -1, 0),
                new Case("'type':'weld','refAngle':-1.2707964", -10, "", 60, 0, 0, 0.3));
    }

    private static Stream<Case> drivenJoints() {
        return Stream.of(
                // 20 N at 0.1 m, on a spring of (2π)²/3 N·m/rad.
                new Case(
                        "'type':'weld'," + LEVEL
                                + "'frequency':1,'dampingRatio':1,'anchorA':{'x':0,'y':0.1},'anchorB':{'x':-0.1,'y':0}",
                        -10,
                        "",
                        120,
                        -0.001,
                        -0.015,
                        -0.150),
                new Case(
                        "'type':'wheel','localAxisA':{'x':1,'y':0},'springFrequency':1,'springDampingRatio':1,'enableMotor':true,'motorSpeed':-1,'maxMotorTorque':100",
                        -10,
                        "",
                        120,
                        0,
                        -SAG_AT_1_HZ,
                        -2),
                new Case(
                        "'type':'friction','maxForce':2,'maxTorque':0.3333",
                        0,
                        "'linearVelocity':{'x':1,'y':0},'angularVelocity':1,",
                        90,
                        0.492,
                        0,
                        0.492),
                new Case(
                        "'type':'motor','linearOffset':{'x':1,'y':-1},'refAngle':-1,'maxForce':1e5,'maxTorque':1e5,'correctionFactor':0.05",
                        0,
                        "",
                        20,
                        1 - Math.pow(0.95, 20),
                        1 - Math.pow(0.95, 20),
                        (Math.PI / 2 - 1) * (1 - Math.pow(0.95, 20))));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aJointMovesAsBox2dDefinesIt(Case joint) throws IOException {
        for (String fixtures : List.of("", "{'circle':{'radius':0.1}}")) {
            String file = Worlds.world(
                    joint.gravity(),
                    "{'type':0,'angle':1.5707964,'fixture':[" + fixtures + "]},"
                            + Worlds.crate("crate", 0, 0, joint.crate()),
                    "{'bodyA':0,'bodyB':1," + joint.joint() + "}");
            Blueprint imported = Worlds.plan(file);
            checkInBox2d(file, 1, joint);
            checkOnBothEngines(imported, joint);
            checkInBox2d(Worlds.text(Export.rube(imported)), imported.bodies().size() - 1, joint);
        }
    }

    @Test
    void aSlidersSpringAndFrictionAreExported() throws IOException {
        Entity slider = Entity.of("slider")
                .with(Joint.KIND, JointKind.PRISMATIC)
                .with(Joint.BODY2, "crate")
                .with(Joint.AXIS, new Vector3d(0, 1, 0));
        Entity sprung = slider.with(Joint.MOTOR_MAX_FORCE, 1e9)
                .withData("joint", "motorTarget", 1.0)
                .with(Joint.MOTOR_STIFFNESS, 80.0)
                .with(Joint.MOTOR_DAMPING, 25.0);
        checkInBox2d(exported(sprung), 0, new Case("", 0, "", 120, 0, 1 - 20.0 / 80, 0));
        checkInBox2d(exported(slider.with(Joint.FRICTION, 18.0)), 0, new Case("", 0, "", 60, 0, -0.508, 0));
    }

    @Test
    void limitsBeyondHalfATurnAreExportedForTheTurnThatTheBodyIsIn() throws IOException {
        Entity hinge = Entity.of("hinge")
                .with(Joint.KIND, JointKind.REVOLUTE)
                .with(Joint.BODY2, "crate")
                .withData("joint", "restRotation", List.of(0.0, 0.0, 160.0))
                .with(Joint.LIMITS, new Interval(Math.toRadians(170), Math.toRadians(230)))
                .with(Joint.MOTOR_MAX_FORCE, 10.0)
                .with(Joint.MOTOR_SPEED, 2.0);
        checkInBox2d(exported(hinge), 0, new Case("", 0, "", 60, 0, 0, Math.toRadians(30)));
    }

    private static String exported(Entity joint) throws IOException {
        Scene scene = Worlds.read(Worlds.world(-10, Worlds.crate("crate", 0, 0, ""), ""))
                .scene()
                .add(joint, Draft.ROOT);
        return Worlds.text(Export.rube(Blueprint.of(scene, Project.defaults())));
    }

    private static void checkOnBothEngines(Blueprint blueprint, Case joint) {
        for (String backend : List.of("box2d", "dyn4j")) {
            Pose pose = Worlds.run(blueprint, backend, joint.steps()).worldPose("crate");
            check(backend, pose.position().x(), pose.position().y(), Plane.angleOf(pose), joint);
        }
    }

    private static void checkInBox2d(String file, int index, Case joint) throws IOException {
        try (PlainBox2d game = new PlainBox2d(file, true)) {
            game.run(joint.steps());
            Body crate = game.body(index);
            check(file, crate.getPosition().x, crate.getPosition().y, crate.getAngle(), joint);
        }
    }

    /** Box2D lets a limit be passed by 2°. */
    private static void check(String where, double x, double y, double angle, Case joint) {
        double slack = joint.joint().isEmpty() || joint.joint().contains("enableLimit") ? 0.04 : 0.01;
        assertThat(new double[] {x, y, angle})
                .as(where)
                .containsExactly(new double[] {joint.x(), joint.y(), joint.angle()}, within(slack));
    }
}
