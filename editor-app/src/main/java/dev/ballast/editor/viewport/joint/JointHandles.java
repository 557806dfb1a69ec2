package dev.ballast.editor.viewport.joint;

import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.internal.JointGeometry;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.handle.Drag;
import dev.ballast.editor.viewport.handle.Figure;
import dev.ballast.editor.viewport.handle.Gizmo;
import dev.ballast.editor.viewport.handle.Handle;
import dev.ballast.editor.viewport.handle.MoveGizmo;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Sketch;
import dev.ballast.editor.viewport.handle.Snapping;
import dev.ballast.editor.viewport.handle.Transforms;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The handles of one working joint, and the sketch of its limits and its present position. */
public final class JointHandles {
    private static final double AXIS_PIXELS = 74;
    /** An axis this near to one of the world's or the body's, in radians, takes that one. */
    private static final double AXIS_PULL = 0.14;

    private final DebugScene shown;
    private final JointGeometry geometry;
    private final JointPlan joint;
    private final Snapping snapping;
    private final LimitHandles limits;
    private final Optional<MotorHandle> motor;

    private JointHandles(DebugScene shown, JointPlan joint, Snapping snapping) {
        this.shown = shown;
        this.joint = joint;
        this.snapping = snapping;
        geometry = JointGeometry.of(shown, joint);
        Entity entity = shown.blueprint().scene().entity(joint.id());
        limits = new LimitHandles(geometry, entity, snapping);
        motor = MotorHandle.of(geometry, entity, snapping);
    }

    public static Optional<JointHandles> of(String id, DebugScene shown, Snapping snapping) {
        return shown.blueprint()
                .joint(id)
                .filter(joint -> !shown.isBroken(id))
                .map(joint -> new JointHandles(shown, joint, snapping));
    }

    public List<Handle> all(View view) {
        return Stream.of(limits.all(view), motor.stream().flatMap(arc -> arc.handles(view)), axis(view), anchors(view))
                .flatMap(Function.identity())
                .toList();
    }

    public Stream<Handle> limits(View view) {
        return limits.all(view);
    }

    /** Tells whether the joint's entity is also a shape, as a ragdoll's bone is, and so has handles of its own. */
    public boolean hasShape() {
        return shown.blueprint().scene().entity(joint.id()).has(Collider.COMPONENT);
    }

    public void sketch(Sketch sketch) {
        limits.sketch(sketch);
        motor.ifPresent(arc -> arc.sketch(sketch));
        if (hasAxis()) {
            sketch.line(geometry.first().position(), axisTip(sketch.view()), Sketch.PINK, 2);
        }
    }

    private Stream<Handle> anchors(View view) {
        if (hasShape()) {
            // Moving the entity would take the shape along.
            return Stream.empty();
        }
        if (joint.kind() != JointKind.DISTANCE) {
            return anchor(
                    "anchor",
                    geometry.first(),
                    way -> entity ->
                            shiftFirst(entity.find(Joint.ANCHOR2).isPresent() ? shiftSecond(entity, way) : entity, way),
                    view);
        }
        return Stream.concat(
                anchor("anchor", geometry.first(), way -> entity -> shiftFirst(entity, way), view),
                anchor("anchor2", geometry.second(), way -> entity -> shiftSecond(entity, way), view));
    }

    private Stream<Handle> anchor(String id, Pose at, Function<Vector3dc, UnaryOperator<Entity>> shift, View view) {
        Gizmo gizmo = new Gizmo(Pose.of(at.position(), new Quaterniond()), joint.dimension() == Dimension.TWO_D);
        MoveGizmo move = new MoveGizmo(
                id,
                "Move Anchor",
                gizmo,
                way -> way.lengthSquared() == 0 ? scene -> scene : Drag.editing(joint.id(), shift.apply(way)),
                solid -> true,
                snapping);
        return Stream.concat(move.dot(Sketch.PINK, view), move.arrows(MoveGizmo.SHORT_ARROW_PIXELS, view));
    }

    /** An anchor that is left out is the joint's own position, and stays so. */
    private Entity shiftFirst(Entity entity, Vector3dc way) {
        Vector3d point = geometry.first().position().add(way, new Vector3d());
        String holder = entity.get(Joint.BODY1);
        if (entity.find(Joint.ANCHOR1).isPresent()) {
            return with(
                    entity, Joint.ANCHOR1, Transforms.matrixOf(holder.isEmpty() ? entity.id() : holder, shown), point);
        }
        Scene scene = shown.blueprint().scene();
        return with(
                entity,
                Entity.POSITION,
                scene.parent(entity.id()).map(scene::worldMatrix).orElseGet(Matrix4d::new),
                toAuthored().transform(point));
    }

    private Entity shiftSecond(Entity entity, Vector3dc way) {
        return with(
                entity,
                Joint.ANCHOR2,
                Transforms.matrixOf(entity.get(Joint.BODY2), shown),
                geometry.second().position().add(way, new Vector3d()));
    }

    private static Entity with(Entity entity, Property<Vector3dc> key, Matrix4dc space, Vector3dc point) {
        Vector3d local = space.invertAffine(new Matrix4d()).transformPosition(point, new Vector3d());
        return local.isFinite() ? entity.with(key, Transforms.tidy(local)) : entity;
    }

    /** Returns what takes a place on the first body, as shown, to that place as authored. */
    private Pose toAuthored() {
        return DebugScene.of(shown.blueprint())
                .poseOfBody1(joint)
                .mul(shown.poseOfBody1(joint).inverse());
    }

    private boolean hasAxis() {
        return joint.dimension() == Dimension.TWO_D
                ? joint.kind() == JointKind.PRISMATIC || joint.kind() == JointKind.SIX_DOF
                : joint.kind() != JointKind.FIXED && joint.kind() != JointKind.DISTANCE;
    }

    private Vector3d axisTip(View view) {
        return geometry.first()
                .transform(new Vector3d(
                        AXIS_PIXELS * view.metresPerPixel(geometry.first().position()), 0, 0));
    }

    private Stream<Handle> axis(View view) {
        Vector3dc anchor = geometry.first().position();
        Vector3d tip = axisTip(view);
        return view.project(tip).filter(at -> hasAxis() && view.pixelsBetween(anchor, at.x, at.y) > 12).stream()
                .map(at -> new Handle(
                        "joint-axis",
                        "Turn Axis",
                        Figure.square(at, Sketch.PINK, 4.5),
                        grabbed -> Optional.of(pointer ->
                                aim(anchor, tip, pointer).map(direction -> turnTo(snap(direction, pointer))))));
    }

    /** Follows the pointer over a ball round the anchor, on the side where the tip was. */
    private Optional<Vector3d> aim(Vector3dc anchor, Vector3dc tip, Pointing pointer) {
        Vector3d toEye = joint.dimension() == Dimension.TWO_D
                ? Axis.Z.direction()
                : pointer.view().towardEye(anchor);
        double side = joint.dimension() == Dimension.TWO_D
                ? 0
                : Math.copySign(1, tip.sub(anchor, new Vector3d()).dot(toEye));
        return pointer.ray()
                .onPlane(anchor, toEye)
                .map(point -> point.sub(anchor).div(tip.distance(anchor)))
                .map(aside -> aside.fma(side * Math.sqrt(Math.max(0, 1 - aside.lengthSquared())), toEye)
                        .normalize())
                .filter(Vector3d::isFinite);
    }

    /** Returns the nearest axis of the world or of the moving body, if it shows in about the same place as a direction. */
    private Vector3d snap(Vector3d direction, Pointing pointer) {
        Vector3d toEye = pointer.view().towardEye(geometry.first().position());
        ToDoubleFunction<Vector3d> apart =
                axis -> axis.sub(direction, new Vector3d()).cross(toEye).length();
        return Stream.of(Pose.IDENTITY, shown.worldPose(joint.body2()))
                .flatMap(frame -> Stream.of(Axis.values()).map(axis -> frame.rotate(axis.direction())))
                .flatMap(axis -> Stream.of(axis, axis.negate(new Vector3d())))
                .filter(axis -> !pointer.shortcut()
                        && apart.applyAsDouble(axis) < AXIS_PULL
                        && (joint.dimension() == Dimension.THREE_D || Math.abs(axis.z) < 0.5))
                .min(Comparator.comparingDouble(apart))
                .orElse(direction);
    }

    private Drag.Step turnTo(Vector3dc direction) {
        Vector3d local = shown.blueprint()
                .scene()
                .worldMatrix(joint.id())
                .invertAffine(new Matrix4d())
                .transformDirection(toAuthored().rotate(direction))
                .normalize();
        return new Drag.Step(
                Drag.editing(
                        joint.id(),
                        entity -> local.isFinite() ? entity.with(Joint.AXIS, Transforms.tidy(local)) : entity),
                Math.abs(direction.get(direction.maxComponent())) > 1 - 1e-9
                        ? "Along " + Axis.nearest(direction)
                        : "Axis");
    }
}
