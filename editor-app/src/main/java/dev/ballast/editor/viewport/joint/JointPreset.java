package dev.ballast.editor.viewport.joint;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Joint;
import dev.ballast.editor.edit.NewJoint;
import dev.ballast.editor.viewport.handle.Transforms;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.stream.Stream;

/** The joints that the joint tool makes: one of each kind, and two that would otherwise need numbers. */
public enum JointPreset {
    HINGE("Hinge", JointKind.REVOLUTE),
    MOTOR("Motor", JointKind.REVOLUTE),
    BALL("Ball Joint", JointKind.SPHERICAL),
    SLIDER("Slider", JointKind.PRISMATIC),
    ROD("Rod", JointKind.DISTANCE),
    ROPE("Rope", JointKind.DISTANCE),
    FIXED("Fixed Joint", JointKind.FIXED),
    SIX_DOF("Six-Axis Joint", JointKind.SIX_DOF);

    /** Clockwise, which drives a 2D car to the right. */
    private static final double MOTOR_SPEED = Math.toRadians(-360);
    /** A motor pulls at its rim with this many newtons for each kilogram of its two bodies, which is about their weight. */
    private static final double MOTOR_PULL = 10;

    private final String label;
    private final JointKind kind;

    JointPreset(String label, JointKind kind) {
        this.label = label;
        this.kind = kind;
    }

    public String label() {
        return label;
    }

    public JointKind kind() {
        return kind;
    }

    /** Returns the joint's entity, with no bodies and no place yet. */
    Entity entity(String id, JointPlacement place, Blueprint blueprint) {
        Entity joint = NewJoint.of(kind)
                .entity(id, blueprint.dimensionOf(place.hanging()))
                .with(Entity.NAME, label);
        return switch (this) {
            case MOTOR ->
                joint.with(Joint.MOTOR_SPEED, MOTOR_SPEED).with(Joint.MOTOR_MAX_FORCE, torqueFor(place, blueprint));
            case ROPE ->
                joint.with(
                        Joint.LIMITS,
                        new Interval(0, Transforms.tidy(place.anchor().distance(place.end()), 1e6)));
            default -> joint;
        };
    }

    private static double torqueFor(JointPlacement place, Blueprint blueprint) {
        double mass = Stream.concat(place.holder().stream(), Stream.of(place.hanging()))
                .flatMap(id -> blueprint.body(id).stream())
                .filter(body -> body.type() == BodyType.DYNAMIC)
                .mapToDouble(body -> body.mass().mass())
                .sum();
        double reach = blueprint.body(place.hanging()).stream()
                .flatMap(body -> body.colliders().stream())
                .map(collider -> collider.shape().bounds().at(collider.pose()).size())
                .mapToDouble(size -> size.get(size.maxComponent()) / 2)
                .max()
                .orElse(0.5);
        return new BigDecimal(Math.max(1e-3, MOTOR_PULL * mass * reach))
                .round(new MathContext(2))
                .doubleValue();
    }
}
