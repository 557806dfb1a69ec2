package dev.ballast.bullet;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.Drive;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.backend.World;
import dev.ballast.geometry.Pose;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/**
 * A joint in a Bullet world. {@link HeldAxes} holds all that it can. The rest is made of {@link Row}s, aimed before
 * each solve: ropes, cones, sliders on moving rails, drives, and the whole of a joint that can break.
 */
final class BulletJoint {
    private static final List<JointAxis> LINEAR = List.of(JointAxis.LINEAR_X, JointAxis.LINEAR_Y, JointAxis.LINEAR_Z);
    private static final List<JointAxis> ANGULAR =
            List.of(JointAxis.ANGULAR_X, JointAxis.ANGULAR_Y, JointAxis.ANGULAR_Z);
    /** An angular limit is armed once it is this near, in radians, plus what the bodies' spin covers in two steps. */
    private static final double NEAR = 0.3;

    private final JointDefinition definition;
    private final Link link;
    private final Pose frame1;
    private final Pose frame2;
    /** Whether it holds a distance. One that must be zero has no direction, and is held as a ball joint. */
    private final boolean spans;

    private final boolean movingRail;
    private final HeldAxes held;
    private final Map<JointAxis, Stops> slides = new EnumMap<>(JointAxis.class);
    private final Map<Gauge, Stops> turns = new LinkedHashMap<>();
    private final Map<JointAxis, Motor> motors = new EnumMap<>(JointAxis.class);
    private final List<Row> rows = new ArrayList<>();
    private final Vector3d linearImpulse = new Vector3d();
    private final Vector3d angularImpulse = new Vector3d();
    private double solveSeconds = Double.POSITIVE_INFINITY;

    BulletJoint(JointDefinition definition, Link link) {
        this.definition = definition;
        this.link = link;
        frame1 = link.first().inFrame(definition.frame1());
        frame2 = link.second().inFrame(definition.frame2());
        spans = definition.kind() == JointKind.DISTANCE && definition.distance().max() > 0;
        movingRail = !spans
                && link.first().definition().type() != BodyType.STATIC
                && !LINEAR.stream().map(this::limit).allMatch(Limit::isLocked);
        held = new HeldAxes(link, frame1, frame2);
        if (definition.isBreakable()
                || !limit(JointAxis.ANGULAR_Y).isLocked()
                || !limit(JointAxis.ANGULAR_Z).isLocked()) {
            Gauge.of(definition).forEach(gauge -> turns.put(gauge, new Stops()));
        } else {
            ANGULAR.forEach(axis -> held.hold(axis, limit(axis)));
        }
        if (definition.isBreakable() || spans || movingRail) {
            LINEAR.stream().filter(axis -> !limit(axis).isFree()).forEach(axis -> slides.put(axis, new Stops()));
        } else {
            LINEAR.forEach(axis -> held.hold(axis, limit(axis)));
        }
        held.tie();
        Stream.of(JointAxis.values()).filter(definition::isDriven).forEach(axis -> motors.put(axis, new Motor(axis)));
        Stream.concat(slides.values().stream(), turns.values().stream()).forEach(stops -> rows.addAll(stops.rows()));
        motors.values().forEach(motor -> rows.addAll(motor.rows()));
    }

    private Limit limit(JointAxis axis) {
        if (definition.kind() != JointKind.DISTANCE || axis.isAngular()) {
            return definition.limit(axis);
        }
        if (!spans) {
            return Limit.LOCKED;
        }
        Limit distance = definition.distance();
        return axis != JointAxis.LINEAR_X
                ? Limit.FREE
                : distance.min() > 0 ? distance : new Limit(Double.NEGATIVE_INFINITY, distance.max());
    }

    JointDefinition definition() {
        return definition;
    }

    Link link() {
        return link;
    }

    /** Visits the one or two bodies, leaving out the fixed world. */
    void forEachBody(Consumer<BulletBody> action) {
        if (definition.body1() != JointDefinition.WORLD) {
            action.accept(link.first());
        }
        action.accept(link.second());
    }

    void setDrive(JointAxis axis, Drive drive) {
        Objects.requireNonNull(motors.get(axis)).set(drive);
    }

    /** Fits the rows to where the bodies are now, for a solve that takes a whole step or a part of one. */
    void aim(double seconds, double stepSeconds) {
        if (rows.isEmpty() || !link.first().isFinite() || !link.second().isFinite()) {
            return;
        }
        JointLines lines = new JointLines(link, frame1, frame2, spans, movingRail);
        motors.forEach((axis, motor) -> motor.aim(lines.of(axis), seconds, stepSeconds));
        turns.forEach((gauge, stops) -> aimTurn(gauge, stops, lines, seconds));
        slides.forEach((axis, stops) -> {
            // Correcting a curve's drift only afterwards would overshoot, and break a joint that can bear the true
            // load.
            double curve = definition.isBreakable() ? lines.curve(axis, seconds) : 0;
            stops.aim(
                    lines.of(axis),
                    room(limit(axis), lines.travel(axis) + curve / Link.CORRECTION, 1),
                    Double.POSITIVE_INFINITY,
                    seconds);
        });
    }

    private void aimTurn(Gauge gauge, Stops stops, JointLines lines, double seconds) {
        Quaterniondc rotation = lines.rotation();
        Vector3d gradient = gauge.gradient(rotation);
        double slope = gradient.length();
        if (slope < 1e-6) {
            stops.rows().forEach(Row::release);
            return;
        }
        double spin = link.first().angularVelocity().distance(link.second().angularVelocity());
        Limit room = room(gauge.limit(), gauge.reading().applyAsDouble(rotation), slope);
        stops.aim(lines.about(gradient.div(slope)), room, NEAR + 2 * seconds * spin, seconds);
    }

    private static Limit room(Limit limit, double reading, double slope) {
        return new Limit((limit.min() - reading) / slope, (limit.max() - reading) / slope);
    }

    void clearLoad() {
        linearImpulse.zero();
        angularImpulse.zero();
    }

    /** Takes note of what a solve did. */
    void observe(double seconds) {
        solveSeconds = seconds;
        motors.values().forEach(motor -> motor.observe(seconds));
        if (definition.isBreakable()) {
            rows.forEach(row -> row.addImpulseTo(linearImpulse, angularImpulse));
        }
    }

    /** Every force acts at the second anchor, so only the angular rows make a torque about it. */
    void readLoad(double stepSeconds, World.LoadSink sink) {
        if (definition.isBreakable()) {
            sink.load(linearImpulse.length() / stepSeconds, angularImpulse.length() / stepSeconds);
            return;
        }
        // Nothing was gathered on the way, so the last solve speaks for the step.
        Vector3d linear = new Vector3d();
        Vector3d angular = new Vector3d();
        held.addImpulseTo(linear, angular);
        rows.forEach(row -> row.addImpulseTo(linear, angular));
        sink.load(linear.length() / solveSeconds, angular.length() / solveSeconds);
    }

    void remove() {
        rows.forEach(Row::remove);
        held.remove();
    }
}
