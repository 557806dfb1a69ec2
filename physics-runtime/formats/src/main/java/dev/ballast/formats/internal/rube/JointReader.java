package dev.ballast.formats.internal.rube;

import dev.ballast.backend.JointKind;
import dev.ballast.component.Joint;
import dev.ballast.component.SixDof;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.draft.Notes;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import java.util.List;
import java.util.Set;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Turns one of Box2D's joints into an entity at its first anchor, turned as its first body is. */
final class JointReader {
    private static final Set<String> TYPES =
            Set.of("revolute", "prismatic", "distance", "rope", "weld", "wheel", "friction", "motor");
    private static final Set<String> WITHOUT_COUNTERPART = Set.of("pulley", "gear", "mouse");
    private static final double SAME = 1e-5;
    /** How many times the bodies' own inertia a drive resists with, to stand in for Box2D's rigid motor joint. */
    private static final double RIGID = 1000;

    private final Fields joint;
    private final Notes notes;
    private final BodyReader.Added first;
    private final BodyReader.Added second;
    private final Keys keys;
    private final Vector2dc anchorB;
    private final Vector2dc from;
    private final Vector2dc to;

    private JointReader(Fields joint, BodyReader.Added first, BodyReader.Added second, Draft draft) {
        this.joint = joint;
        this.first = first;
        this.second = second;
        notes = draft.notes();
        String type = joint.text("type");
        keys = Keys.named(
                draft.claim(joint.text("name").isBlank() ? first.id() + "-" + second.id() : joint.text("name")),
                joint,
                notes);
        // Before version 1.7, the editor wrote a motor joint's offset as its first anchor.
        from = first.heft()
                .inWorld(joint.vector(type.equals("motor") && joint.has("linearOffset") ? "linearOffset" : "anchorA"));
        anchorB = type.equals("motor") ? new Vector2d() : joint.vector("anchorB");
        to = second.heft().inWorld(anchorB);
    }

    static void add(Fields joint, List<BodyReader.Added> bodies, double stepSeconds, Draft draft) {
        String type = joint.text("type");
        joint.noteCustomProperties(draft.notes());
        if (!TYPES.contains(type)) {
            draft.notes()
                    .add(
                            WITHOUT_COUNTERPART.contains(type)
                                    ? "Ballast has no " + type + " joints, so they were left out."
                                    : "Joints of an unknown type were left out.",
                            joint.label());
            return;
        }
        BodyReader.Added first = Flaw.item(bodies, joint.integer("bodyA", 0), "body", joint.owner());
        BodyReader.Added second = Flaw.item(bodies, joint.integer("bodyB", 0), "body", joint.owner());
        if (first.id().equals(second.id())) {
            draft.notes().add("Joints with both ends on one body were left out.", joint.label());
        } else if (!first.active() || !second.active()) {
            draft.notes().add("Joints of inactive bodies were left out.", joint.label());
        } else {
            draft.add(new JointReader(joint, first, second, draft).read(type, stepSeconds), Draft.ROOT);
        }
    }

    private Entity read(String type, double stepSeconds) {
        switch (type) {
            case "revolute" -> revolute();
            case "prismatic" -> prismatic();
            case "distance" -> distance();
            case "rope" ->
                keys.choose(Joint.KIND, JointKind.DISTANCE)
                        .numbers(Joint.LIMITS, 0, Math.max(0, joint.number("maxLength")));
            case "weld" -> weld();
            case "wheel" -> wheel();
            case "friction" -> drives();
            default -> motor(stepSeconds);
        }
        keys.vector(Entity.POSITION, from)
                .aboutZ(Entity.ROTATION, first.heft().angle())
                .choose(Joint.BODY2, second.id())
                .flag(Joint.COLLIDE_CONNECTED, joint.flag("collideConnected"));
        if (!first.marker()) {
            keys.choose(Joint.BODY1, first.id());
        }
        if (keys.entity().get(Joint.KIND) == JointKind.DISTANCE || from.distance(to) > SAME) {
            keys.vector(Joint.ANCHOR2, anchorB);
        }
        return keys.entity();
    }

    private void revolute() {
        keys.choose(Joint.KIND, JointKind.REVOLUTE);
        referenceAngle();
        if (joint.flag("enableLimit")) {
            Interval limits = limits();
            if (limits.max() - limits.min() < 2 * Math.PI) {
                keys.numbers(Joint.LIMITS, Floats.degrees(limits.min()), Floats.degrees(limits.max()));
            } else {
                notes.add(
                        "Limits that span a whole turn or more were left out, as joints do not count their turns.",
                        joint.label());
            }
        }
        if (joint.flag("enableMotor")) {
            keys.number(Joint.MOTOR_MAX_FORCE, joint.number("maxMotorTorque"))
                    .number(Joint.MOTOR_SPEED, Floats.degrees(joint.number("motorSpeed")));
        }
    }

    private void prismatic() {
        keys.choose(Joint.KIND, JointKind.PRISMATIC).vector(Joint.AXIS, axis());
        referenceAngle();
        if (joint.flag("enableLimit")) {
            Interval limits = limits();
            keys.numbers(Joint.LIMITS, limits.min(), limits.max());
        }
        if (joint.flag("enableMotor")) {
            keys.number(Joint.MOTOR_MAX_FORCE, joint.number("maxMotorForce"))
                    .number(Joint.MOTOR_SPEED, joint.number("motorSpeed"));
        }
    }

    private void distance() {
        keys.choose(Joint.KIND, JointKind.DISTANCE);
        double length = Math.max(0, joint.number("length"));
        if (joint.number("frequency") > 0) {
            spring(length, first.heft().massAlong(second.heft(), from, to.sub(from, new Vector2d())));
        } else {
            keys.numbers(Joint.LIMITS, length, length);
        }
    }

    /** A soft weld gives only by turning. */
    private void weld() {
        if (joint.number("frequency") > 0) {
            keys.choose(Joint.KIND, JointKind.REVOLUTE);
            spring(0, first.heft().inertiaAgainst(second.heft()));
        }
        referenceAngle();
    }

    private void spring(double target, double mass) {
        Spring spring = Spring.of(joint.number("frequency"), joint.number("dampingRatio"), mass);
        keys.number(Joint.MOTOR_MAX_FORCE, Spring.UNLIMITED)
                .number(Joint.MOTOR_TARGET, target)
                .number(Joint.MOTOR_STIFFNESS, spring.stiffness())
                .number(Joint.MOTOR_DAMPING, spring.damping());
    }

    private void wheel() {
        Vector2dc axis = axis();
        keys.choose(Joint.KIND, JointKind.SIX_DOF).vector(Joint.AXIS, axis).numbers(SixDof.LINEAR_Y, 0, 0);
        if (joint.number("springFrequency") > 0) {
            Spring spring = Spring.of(
                    joint.number("springFrequency"),
                    joint.number("springDampingRatio"),
                    first.heft()
                            .massAlong(
                                    second.heft(),
                                    to,
                                    Heft.turned(axis, first.heft().angle())));
            keys.numbers(SixDof.LINEAR_DRIVES.maxForce(), Spring.UNLIMITED, 0, 0)
                    .numbers(SixDof.LINEAR_DRIVES.stiffness(), spring.stiffness(), 0, 0)
                    .numbers(SixDof.LINEAR_DRIVES.damping(), spring.damping(), 0, 0);
        }
        if (joint.flag("enableMotor")) {
            keys.numbers(SixDof.ANGULAR_DRIVES.maxForce(), 0, 0, joint.number("maxMotorTorque"))
                    .aboutZ(SixDof.ANGULAR_DRIVES.speed(), joint.number("motorSpeed"));
        }
    }

    /** Drives that hold a speed of zero are friction. */
    private void drives() {
        double force = joint.number("maxForce");
        keys.choose(Joint.KIND, JointKind.SIX_DOF)
                .numbers(SixDof.LINEAR_DRIVES.maxForce(), force, force, 0)
                .numbers(SixDof.ANGULAR_DRIVES.maxForce(), 0, 0, joint.number("maxTorque"));
        if (force > 0) {
            notes.add(
                    "The most force of friction and motor joints holds for X and Y apart, so it is up to 41% more on a diagonal.",
                    joint.label());
        }
    }

    /** A motor joint takes away a share of its error in each step, as a very stiff, overdamped spring does. */
    private void motor(double stepSeconds) {
        drives();
        referenceAngle();
        double share = new Interval(0, 1).clamp(joint.number("correctionFactor"));
        double linear = RIGID * first.heft().massAlong(second.heft(), to, new Vector2d()) / stepSeconds;
        double angular = RIGID * first.heft().inertiaAgainst(second.heft()) / stepSeconds;
        keys.numbers(SixDof.LINEAR_DRIVES.stiffness(), share * linear / stepSeconds, share * linear / stepSeconds, 0)
                .numbers(SixDof.LINEAR_DRIVES.damping(), (1 - share) * linear, (1 - share) * linear, 0)
                .numbers(SixDof.ANGULAR_DRIVES.stiffness(), 0, 0, share * angular / stepSeconds)
                .numbers(SixDof.ANGULAR_DRIVES.damping(), 0, 0, (1 - share) * angular);
    }

    private void referenceAngle() {
        double reference = joint.number("refAngle");
        if (Math.abs(Rotations.wrap(second.heft().angle() - first.heft().angle() - reference)) > SAME) {
            keys.aboutZ(
                    Joint.REST_ROTATION,
                    reference + (first.marker() ? first.heft().angle() : 0));
        }
    }

    private Vector2dc axis() {
        Vector2dc axis = joint.vector(joint.has("localAxisA") ? "localAxisA" : "localAxis1");
        if (axis.length() > SAME) {
            return axis;
        }
        notes.add("Joints with no axis slide along their first body's X.", joint.label());
        return new Vector2d(1, 0);
    }

    private Interval limits() {
        double lower = joint.number("lowerLimit");
        double upper = joint.number("upperLimit");
        if (lower > upper) {
            notes.add("Lower limits that lay above the upper ones were swapped with them.", joint.label());
        }
        return new Interval(Math.min(lower, upper), Math.max(lower, upper));
    }
}
