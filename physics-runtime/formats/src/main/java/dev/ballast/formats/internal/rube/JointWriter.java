package dev.ballast.formats.internal.rube;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.blueprint.Motor;
import dev.ballast.formats.internal.draft.Notes;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;

/** Writes a joint as the one or two of Box2D's that leave the same axes free. */
final class JointWriter {
    private static final List<JointAxis> SLIDES = List.of(JointAxis.LINEAR_X, JointAxis.LINEAR_Y);
    private static final JointAxis TURN = JointAxis.ANGULAR_Z;
    private static final double NO_LIMIT = 1e7;
    /** A drive that resists with this many times the bodies' inertia in a step is as good as rigid. */
    private static final double RIGID = 10;

    /** A body and its index in the file. */
    record End(int index, Heft heft) {}

    private final JointPlan joint;
    private final String name;
    private final End first;
    private final End second;
    private final Notes notes;
    private final List<Values> written = new ArrayList<>();
    /** The first frame, moved to where the locked axes hold the second. */
    private final Pose frame;

    private final Vector2dc anchorB;

    JointWriter(JointPlan joint, String name, End first, End second, Notes notes) {
        this.joint = joint;
        this.name = name;
        this.first = first;
        this.second = second;
        this.notes = notes;
        frame = joint.frame1().mul(Pose.at(lockedAt(JointAxis.LINEAR_X), lockedAt(JointAxis.LINEAR_Y), 0));
        anchorB = Plane.of(joint.frame2().position());
    }

    List<Values> write(double stepSeconds) {
        List<JointAxis> slides = SLIDES.stream().filter(axis -> !isLocked(axis)).toList();
        if (joint.kind() == JointKind.DISTANCE) {
            distance();
        } else if (slides.size() == 2) {
            loose(stepSeconds);
        } else if (slides.size() == 1 && isLocked(TURN)) {
            prismatic(slides.get(0));
        } else if (slides.size() == 1) {
            wheel(slides.get(0));
        } else if (isLocked(TURN)) {
            start("weld", 0, 0).number("refAngle", reference(lockedAt(TURN), 0));
        } else {
            revolute();
        }
        if (Double.isFinite(joint.breakForce()) || Double.isFinite(joint.breakTorque())) {
            note("Box2D's joints do not break, so their strengths were left out.");
        }
        if (written.isEmpty()) {
            note("Joints that Box2D has nothing like were left out.");
        }
        if (written.size() > 1) {
            note("Some springs became a second joint of the same name.");
        }
        return written;
    }

    private void revolute() {
        Motor motor = joint.motor(TURN);
        Limit limit = joint.limit(TURN);
        if (!isSpring(motor) || !limit.isFree() || joint.friction(TURN) > 0) {
            Values hinge = start("revolute", 0, 0)
                    .number("refAngle", reference(0, limit.isFree() ? 0 : (limit.min() + limit.max()) / 2));
            limit(hinge, TURN);
            motor(hinge, TURN, "maxMotorTorque");
        }
        if (isSpring(motor)) {
            Spring spring = springOf(motor);
            double inertia = first.heft().inertiaAgainst(second.heft());
            start("weld", 0, 0)
                    .number("refAngle", reference(motor.target().orElse(0), 0))
                    .number("frequency", spring.frequency(inertia))
                    .number("dampingRatio", spring.dampingRatio(inertia));
            note("The springs of hinges became soft welds, which are rigid in a loader that skips a weld's frequency.");
        }
    }

    private void prismatic(JointAxis axis) {
        Values slider = start("prismatic", 0, 0)
                .vector("localAxisA", direction(axis))
                .number("refAngle", reference(lockedAt(TURN), 0));
        limit(slider, axis);
        motor(slider, axis, "maxMotorForce");
        if (isSpring(joint.motor(axis))) {
            suspension(axis);
        }
    }

    private void wheel(JointAxis axis) {
        motor(suspension(axis), TURN, "maxMotorTorque");
        Motor slide = joint.motor(axis);
        if (!joint.limit(axis).isFree()
                || !joint.limit(TURN).isFree()
                || joint.friction(axis) > 0
                || isSpring(joint.motor(TURN))
                || (slide.maxForce() > 0 && !isSpring(slide))) {
            note(
                    "Joints that slide and turn became wheel joints, with no limits, only a spring on the slide and only a motor on the turn.");
        }
    }

    private Values suspension(JointAxis axis) {
        Motor motor = joint.motor(axis);
        Spring spring = isSpring(motor) ? springOf(motor) : new Spring(0, 0);
        double rest = isSpring(motor) ? motor.target().orElse(0) : 0;
        double mass = first.heft()
                .massAlong(
                        second.heft(),
                        second.heft().inWorld(anchorB),
                        Heft.turned(direction(axis), first.heft().angle()));
        return start("wheel", axis == JointAxis.LINEAR_X ? rest : 0, axis == JointAxis.LINEAR_Y ? rest : 0)
                .vector("localAxisA", direction(axis))
                .number("springFrequency", spring.frequency(mass))
                .number("springDampingRatio", spring.dampingRatio(mass));
    }

    private void distance() {
        Limit range = joint.distance();
        Motor motor = joint.motor(JointAxis.LINEAR_X);
        double compliance = joint.compliance(JointAxis.LINEAR_X);
        if (range.isLocked()) {
            tether(start("distance", 0, 0), range.max(), new Spring(compliance > 0 ? 1 / compliance : 0, 0));
            if (compliance > 0) {
                note("Soft rods became springs with no damping.");
            }
            return;
        }
        if (isSpring(motor)) {
            tether(start("distance", 0, 0), motor.target().orElse(0), springOf(motor));
        }
        if (range.max() < NO_LIMIT) {
            start("rope", 0, 0).number("maxLength", range.max());
        }
        if (range.min() > 0
                || compliance > 0
                || joint.friction(JointAxis.LINEAR_X) > 0
                || (motor.maxForce() > 0 && !isSpring(motor))) {
            note("Ropes lost their least length, their give, their friction and their motors.");
        }
    }

    private void tether(Values values, double length, Spring spring) {
        Vector2d from = first.heft().inWorld(Plane.of(frame.position()));
        double mass = first.heft()
                .massAlong(second.heft(), from, second.heft().inWorld(anchorB).sub(from));
        values.number("length", length)
                .number("frequency", spring.frequency(mass))
                .number("dampingRatio", spring.dampingRatio(mass));
    }

    /** Writes a joint that may slide both ways, as whichever of a friction joint, a motor joint and a spring is nearest. */
    private void loose(double stepSeconds) {
        Motor x = joint.motor(JointAxis.LINEAR_X);
        Motor y = joint.motor(JointAxis.LINEAR_Y);
        Motor turn = joint.motor(TURN);
        Spring mean = new Spring((x.stiffness() + y.stiffness()) / 2, (x.damping() + y.damping()) / 2);
        double resistance = mean.damping() + mean.stiffness() * stepSeconds;
        double force = Math.max(x.maxForce(), y.maxForce()) + joint.friction(JointAxis.LINEAR_X);
        double torque = isLocked(TURN) ? Spring.UNLIMITED : turn.maxForce() + joint.friction(TURN);
        if (mean.stiffness() == 0) {
            start("friction", 0, 0).number("maxForce", force).number("maxTorque", torque);
            note("Six-axis joints that slide both ways became friction joints, with no limits and no speeds.");
        } else if (resistance * stepSeconds > RIGID * first.heft().massAlong(second.heft(), anchorB, new Vector2d())) {
            double angle = reference(turn.target().orElse(lockedAt(TURN)), 0);
            Vector2dc offset = Heft.turned(anchorB, angle)
                    .negate()
                    .add(Plane.at(frame, x.target().orElse(0), y.target().orElse(0)));
            start("motor", 0, 0)
                    .vector("anchorA", offset)
                    .vector("linearOffset", offset)
                    .vector("anchorB", new Vector2d())
                    .number("refAngle", angle)
                    .number("maxForce", force)
                    .number("maxTorque", torque)
                    .number("correctionFactor", mean.stiffness() * stepSeconds / resistance);
            note("Six-axis joints with stiff drives both ways became motor joints, with no limits and no speeds.");
        } else {
            tether(start("distance", x.target().orElse(0), y.target().orElse(0)), 0, mean);
            note(
                    "Six-axis joints with springs both ways became one spring of their mean stiffness, free to turn and with no limits.");
        }
    }

    private void limit(Values values, JointAxis axis) {
        Limit limit = joint.limit(axis);
        values.flag("enableLimit", !limit.isFree());
        if (!limit.isFree()) {
            values.number("lowerLimit", limit.min()).number("upperLimit", limit.max());
            if (joint.compliance(axis) > 0) {
                note("Soft limits became hard.");
            }
        }
    }

    /** Box2D's friction is a motor that holds a speed of zero. A spring is written elsewhere. */
    private void motor(Values values, JointAxis axis, String forceKey) {
        Motor motor = joint.motor(axis);
        double friction = joint.friction(axis);
        boolean driven = motor.maxForce() > 0 && !isSpring(motor);
        double force = driven ? motor.maxForce() : friction;
        values.flag("enableMotor", force > 0)
                .number("motorSpeed", driven ? motor.speed() : 0)
                .number(forceKey, force);
        if (driven && motor.target().isPresent()) {
            note("Servos became motors that hold still. Set their speed in your game.");
        } else if (driven && motor.damping() > 0) {
            note("Motors that give under load became ones that hold their speed.");
        }
        if (driven && friction > 0) {
            note("The friction of joints with a motor was left out.");
        }
    }

    private Spring springOf(Motor motor) {
        if (motor.maxForce() < Spring.UNLIMITED || motor.speed() != 0 || Double.isFinite(motor.topSpeed())) {
            note("Springs lost their greatest force and their speed.");
        }
        return new Spring(motor.stiffness(), motor.damping());
    }

    private static boolean isSpring(Motor motor) {
        return motor.maxForce() > 0 && motor.stiffness() > 0;
    }

    /** Starts a joint whose first anchor is at a place in the first frame. */
    private Values start(String type, double x, double y) {
        Values values = new Values()
                .text("type", type)
                .text("name", name)
                .integer("bodyA", first.index())
                .integer("bodyB", second.index())
                .vector("anchorA", Plane.at(frame, x, y))
                .vector("anchorB", anchorB)
                .flag("collideConnected", joint.collideConnected());
        written.add(values);
        return values;
    }

    /** Returns the reference angle that makes one of our angles Box2D's zero. Box2D counts turns, so it starts the joint near another. */
    private double reference(double zero, double near) {
        double between = second.heft().angle() - first.heft().angle();
        double reference = Plane.angleOf(frame) - Plane.angleOf(joint.frame2()) + zero;
        return between - near - Rotations.wrap(between - reference - near);
    }

    private Vector2dc direction(JointAxis axis) {
        return Plane.of(frame.rotate(new Vector3d().setComponent(axis.component(), 1)));
    }

    private boolean isLocked(JointAxis axis) {
        return joint.limit(axis).isLocked();
    }

    private double lockedAt(JointAxis axis) {
        return isLocked(axis) ? joint.limit(axis).min() : 0;
    }

    private void note(String sentence) {
        notes.add(sentence, name);
    }
}
