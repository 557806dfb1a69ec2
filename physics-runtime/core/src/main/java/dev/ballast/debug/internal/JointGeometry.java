package dev.ballast.debug.internal;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.debug.DebugScene;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where a joint's frames and limits lie in the world at one moment. They are the ones that the simulation is given, so
 * a gizmo made from this cannot disagree with it.
 */
public final class JointGeometry {
    private static final double MOST_ASKEW = Math.toRadians(15);

    private final DebugScene scene;
    private final JointPlan joint;
    private final Pose first;
    private final Pose second;
    /** The second body's middle, in the second frame. */
    private final Vector3dc load;

    private JointGeometry(DebugScene scene, JointPlan joint) {
        this.scene = scene;
        this.joint = joint;
        first = scene.poseOfBody1(joint).mul(joint.frame1());
        second = scene.poseOfBody2(joint).mul(joint.frame2());
        Vector3dc middle = scene.blueprint()
                .body(joint.body2())
                .map(body -> body.mass().frame().position())
                .orElseGet(Vector3d::new);
        load = joint.frame2().transformInverse(middle);
    }

    public static JointGeometry of(DebugScene scene, JointPlan joint) {
        return new JointGeometry(scene, joint);
    }

    public JointPlan joint() {
        return joint;
    }

    public Pose first() {
        return first;
    }

    public Pose second() {
        return second;
    }

    /** Returns the axes, linear and angular, that are not locked. */
    public List<JointAxis> openAxes() {
        return Stream.of(JointAxis.values())
                .filter(axis -> !joint.limit(axis).isLocked())
                .toList();
    }

    /** Returns the second frame's travel along one of the first's axes, or its angle about it. */
    public double position(JointAxis axis) {
        Pose relative = first.inverse().mul(second);
        Quaterniondc turn = relative.rotation();
        return axis.isAngular()
                ? Rotations.wrap(
                        2 * Math.atan2(new Vector3d(turn.x(), turn.y(), turn.z()).get(axis.component()), turn.w()))
                : relative.position().get(axis.component());
    }

    /** Returns the point to which the second anchor would slide, at a position along a linear axis. */
    public Vector3d onRail(JointAxis axis, double position) {
        return first.transform(allowed().setComponent(axis.component(), position));
    }

    /**
     * Returns the frame in which to show angles about an axis: X is zero, and Z is the axis. A hinge's zero points at the
     * second body, so that a door's arc is what the door sweeps; a swing's is the joint's own axis.
     */
    public Pose dial(JointAxis axis) {
        Vector3d normal = new Vector3d().setComponent(axis.component(), 1);
        boolean swings = swings();
        Vector3d zero = swings && axis != JointAxis.ANGULAR_X
                ? new Vector3d(1, 0, 0)
                : new Vector3d(load).setComponent(axis.component(), 0);
        zero = zero.length() > 1e-3
                ? squared(zero.normalize(), normal)
                : zero.zero().setComponent((axis.component() + 1) % 3, 1);
        Pose frame = swings && axis == JointAxis.ANGULAR_X ? second.mul(turn(axis, -position(axis))) : hub();
        Quaterniond onto =
                new Quaterniond().setFromNormalized(new Matrix3d(zero, normal.cross(zero, new Vector3d()), normal));
        return frame.mul(Pose.of(new Vector3d(), onto.normalize()));
    }

    /** A door's hinge is on one of its faces, so its middle lies a little askew. Its own axis is the truer zero. */
    private Vector3d squared(Vector3d toBody, Vector3dc normal) {
        Vector3dc inBody = joint.frame2().rotate(toBody);
        int nearest = inBody.maxComponent();
        Vector3d along =
                joint.frame2().inverse().rotate(new Vector3d().setComponent(nearest, Math.signum(inBody.get(nearest))));
        return Math.abs(along.dot(normal)) < 1e-6 && along.angle(toBody) < MOST_ASKEW ? along : toBody;
    }

    /** Tells whether the joint turns about more than one axis, so that its limits about Y and Z make a cone. */
    public boolean swings() {
        return openAxes().stream().filter(JointAxis::isAngular).count() > 1;
    }

    /** Returns a point on the rim of the swing cone, a share of the way round. The cone stands about the middle of its limits. */
    public Vector3d onCone(double share, double length) {
        Limit aboutY = joint.limit(JointAxis.ANGULAR_Y);
        Limit aboutZ = joint.limit(JointAxis.ANGULAR_Z);
        Vector3d swing = new Vector3d(
                0, reach(aboutY) * Math.cos(2 * Math.PI * share), reach(aboutZ) * Math.sin(2 * Math.PI * share));
        return hub().transform(Rotations.fromVector(new Vector3d(0, middle(aboutY), middle(aboutZ)))
                .mul(Rotations.fromVector(swing))
                .transform(new Vector3d(length, 0, 0)));
    }

    /** Returns the body that the joint moves: the second, unless only the first is dynamic. */
    public String movingBody() {
        return joint.body1()
                .filter(id -> isDynamic(id) && !isDynamic(joint.body2()))
                .orElse(joint.body2());
    }

    /** Returns the poses of the {@linkplain #movingBody moving body} at the least and the greatest end of each limit. */
    public List<Pose> posesAtLimits() {
        List<Pose> relative = new ArrayList<>();
        if (joint.kind() == JointKind.DISTANCE) {
            Pose now = first.inverse().mul(second);
            endsOf(joint.distance())
                    .filter(length -> length > 0 && now.position().length() > 0)
                    .forEach(length ->
                            relative.add(Pose.of(now.position().normalize(length, new Vector3d()), now.rotation())));
        }
        for (JointAxis axis : openAxes()) {
            endsOf(joint.limit(axis))
                    .forEach(end -> relative.add(
                            axis.isAngular()
                                    ? Pose.of(allowed(), turn(axis, end).rotation())
                                    : Pose.of(allowed().setComponent(axis.component(), end), new Quaterniond())));
        }
        boolean secondMoves = movingBody().equals(joint.body2());
        return relative.stream()
                .map(pose -> secondMoves
                        ? first.mul(pose).mul(joint.frame2().inverse())
                        : second.mul(pose.inverse()).mul(joint.frame1().inverse()))
                .toList();
    }

    public Vector3dc load() {
        return load;
    }

    /** Returns the first frame, moved to where the second anchor should be. */
    public Pose hub() {
        return Pose.of(first.transform(allowed()), first.rotation());
    }

    /** Returns the point within the limits that is nearest to the second anchor, in the first frame. */
    public Vector3d allowed() {
        Vector3d offset = first.transformInverse(second.position());
        for (JointAxis axis : JointAxis.values()) {
            if (!axis.isAngular() && axis.existsIn(joint.dimension())) {
                double position = offset.get(axis.component());
                offset.setComponent(
                        axis.component(),
                        Math.max(
                                joint.limit(axis).min(),
                                Math.min(joint.limit(axis).max(), position)));
            }
        }
        return offset;
    }

    private boolean isDynamic(String body) {
        return scene.blueprint()
                .body(body)
                .filter(plan -> plan.type() == BodyType.DYNAMIC)
                .isPresent();
    }

    private static DoubleStream endsOf(Limit limit) {
        return limit.isLocked()
                ? DoubleStream.empty()
                : DoubleStream.of(limit.min(), limit.max()).filter(end -> Math.abs(end) < 1e6);
    }

    private static Pose turn(JointAxis axis, double angle) {
        return Pose.of(new Vector3d(), Rotations.fromVector(new Vector3d().setComponent(axis.component(), angle)));
    }

    private static double reach(Limit limit) {
        return Math.min(Math.PI, (limit.max() - limit.min()) / 2);
    }

    private static double middle(Limit limit) {
        return limit.isFree() ? 0 : (limit.min() + limit.max()) / 2;
    }
}
