package dev.ballast.formats.internal.glb;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.blueprint.Motor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** A joint's limits and drives, which both dialects write alike. */
final class JointSettings {
    /** A drive that holds a speed is a damper, which gives its whole force this far from that speed. */
    private static final double CREEP = 1e-3;
    /** A servo is a spring, which gives its whole force this far from its target. */
    private static final double SERVO_GIVE = 0.02;

    private static final double SERVO_SECONDS = 0.1;
    private static final double SOFT_LIMIT_DAMPING_RATIO = 0.4;
    private static final double STIFFEST = 1e12;
    /** A distance limit beyond this stands for none. */
    private static final double FARTHEST = 1e7;

    private final JointLayout layout;
    private final JointPlan plan;
    private final Output out;
    private final ObjectNode json = Json.object();

    JointSettings(JointLayout layout, Output out) {
        this.layout = layout;
        this.out = out;
        plan = layout.plan();
        if (plan.kind() == JointKind.DISTANCE && !layout.telescope()) {
            addDistance();
        } else {
            addLimits(List.of(JointAxis.LINEAR_X, JointAxis.LINEAR_Y, JointAxis.LINEAR_Z));
            addLimits(List.of(JointAxis.ANGULAR_X, JointAxis.ANGULAR_Y, JointAxis.ANGULAR_Z));
            Stream.of(JointAxis.values()).forEach(this::addDrive);
        }
    }

    ObjectNode toJson() {
        return json;
    }

    private void addDistance() {
        List<JointAxis> everyWay = List.of(JointAxis.LINEAR_X, JointAxis.LINEAR_Y, JointAxis.LINEAR_Z);
        if (plan.distance().min() > 0 || plan.distance().max() <= FARTHEST) {
            addLimit(everyWay, plan.distance());
        }
        Motor spring = plan.motor(JointAxis.LINEAR_X);
        if (spring.maxForce() > 0) {
            double length = Json.signed(Math.max(0, spring.target().orElseThrow()));
            addAxes(everyWay)
                    .put("min", length)
                    .put("max", length)
                    .put("stiffness", spring.stiffness())
                    .put("damping", spring.damping());
            out.note("Springs between two points became soft limits, with no greatest force or top speed.", plan.id());
        }
        if (plan.friction(JointAxis.LINEAR_X) > 0) {
            out.note("The friction of distance joints is left out.", plan.id());
        }
    }

    private void addLimits(List<JointAxis> axes) {
        List<JointAxis> pinned = axes.stream()
                .filter(axis -> layout.limit(axis).equals(Limit.LOCKED) && plan.compliance(axis) == 0)
                .toList();
        if (!pinned.isEmpty()) {
            addLimit(pinned, Limit.LOCKED);
        }
        List<JointAxis> others = new ArrayList<>(axes);
        others.removeIf(axis -> pinned.contains(axis) || layout.limit(axis).isFree());
        if (axes.contains(JointAxis.ANGULAR_Y) && layout.hasCone()) {
            addCone(others);
        }
        others.forEach(axis -> addLimit(List.of(axis), layout.limit(axis)));
    }

    /** Adds the round cone that holds the swing, if it is centred, and takes the axes that it fits out of those that need a limit. */
    private void addCone(List<JointAxis> unlimited) {
        List<JointAxis> cone = List.of(JointAxis.ANGULAR_Y, JointAxis.ANGULAR_Z);
        if (cone.stream().map(layout::limit).allMatch(limit -> limit.min() == -limit.max())) {
            // A cone's angle is never negative. The minimum is for readers that take each axis by itself.
            Limit widest = Limit.within(cone.stream()
                    .mapToDouble(axis -> layout.limit(axis).max())
                    .max()
                    .orElseThrow());
            addLimit(cone, widest);
            unlimited.removeIf(axis -> cone.contains(axis) && layout.limit(axis).equals(widest));
        }
        if (!Collections.disjoint(unlimited, cone)) {
            out.note("Oval cones became limits about each axis, which leave more room.", plan.id());
        }
    }

    private void addLimit(List<JointAxis> axes, Limit range) {
        ObjectNode limit = addAxes(axes).put("min", Json.signed(range.min()));
        if (range.max() <= FARTHEST) {
            limit.put("max", Json.signed(range.max()));
        }
        double compliance = plan.compliance(axes.get(0));
        if (compliance > 0) {
            double stiffness = Math.min(STIFFEST, 1 / compliance);
            limit.put("stiffness", Json.number(stiffness))
                    .put(
                            "damping",
                            Json.number(2 * SOFT_LIMIT_DAMPING_RATIO * Math.sqrt(stiffness * inertiaOf(axes.get(0)))));
        }
    }

    private ObjectNode addAxes(List<JointAxis> axes) {
        ObjectNode limit = json.withArrayProperty("limits").addObject();
        ArrayNode list = limit.putArray(axes.get(0).isAngular() ? "angularAxes" : "linearAxes");
        axes.forEach(axis -> list.add(axis.component()));
        return limit;
    }

    private void addDrive(JointAxis axis) {
        Motor motor = plan.motor(axis);
        double friction = plan.friction(axis);
        if (motor.maxForce() > 0) {
            addMotor(axis, motor);
            if (friction > 0) {
                out.note("An axis has one drive, so friction beside a motor is left out.", plan.id());
            }
        } else if (friction > 0) {
            addDrive(axis, friction).put("velocityTarget", 0.0).put("damping", bounded(friction / CREEP));
            out.note("Joint friction became a drive that holds still with that force.", plan.id());
        }
    }

    private void addMotor(JointAxis axis, Motor motor) {
        ObjectNode drive = addDrive(axis, motor.maxForce()).put("velocityTarget", Json.signed(motor.speed()));
        if (motor.target().isEmpty()) {
            drive.put("damping", bounded(motor.damping() > 0 ? motor.damping() : motor.maxForce() / CREEP));
            return;
        }
        drive.put(
                "positionTarget",
                Json.signed(motor.target().getAsDouble() - layout.zero().applyAsDouble(axis)));
        if (motor.stiffness() > 0) {
            drive.put("stiffness", motor.stiffness()).put("damping", motor.damping());
        } else {
            double stiffness = bounded(motor.maxForce() / SERVO_GIVE);
            drive.put("stiffness", stiffness).put("damping", bounded(stiffness * SERVO_SECONDS));
            out.note("Servos became stiff springs.", plan.id());
        }
        if (Double.isFinite(motor.topSpeed())) {
            out.note("A motor's top speed toward its target is left out.", plan.id());
        }
    }

    private ObjectNode addDrive(JointAxis axis, double maxForce) {
        return json.withArrayProperty("drives")
                .addObject()
                .put("type", axis.isAngular() ? "angular" : "linear")
                .put("mode", "force")
                .put("axis", axis.component())
                .put("maxForce", Math.min(maxForce, Float.MAX_VALUE));
    }

    private static double bounded(double strength) {
        return Json.number(Math.min(STIFFEST, strength));
    }

    /** Returns the mass, or the moment, that the two bodies set against an axis. */
    private double inertiaOf(JointAxis axis) {
        double ease = easeOf(layout.first(), axis) + easeOf(layout.second(), axis);
        return ease == 0 ? 0 : 1 / ease;
    }

    private static double easeOf(JointLayout.End end, JointAxis axis) {
        BodyPlan body = end.body().orElse(null);
        if (body == null || body.type() != BodyType.DYNAMIC) {
            return 0;
        }
        if (!axis.isAngular()) {
            return 1 / body.mass().mass();
        }
        return 1
                / body.momentAbout(
                        end.frame().position(), end.frame().rotate(new Vector3d().setComponent(axis.component(), 1)));
    }
}
