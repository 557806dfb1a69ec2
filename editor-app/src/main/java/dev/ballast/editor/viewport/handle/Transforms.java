package dev.ballast.editor.viewport.handle;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Space2d;
import dev.ballast.component.internal.EditorFlags;
import dev.ballast.debug.DebugScene;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.edit.Flags;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.solid.Solids;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Moves, turns and scales entities, none of which is below another, from where they were shown. */
public record Transforms(DebugScene shown, List<String> entities) {
    private static final double FARTHEST = 1e7;
    private static final double LARGEST_SCALE = 1e6;
    private static final double PIN_REACH = 0.1;

    /** Takes the selected entities that the mouse may move. */
    public static Transforms of(Solids solids, Selection selection) {
        Scene scene = solids.shown().blueprint().scene();
        return new Transforms(
                solids.shown(),
                selection.topmostIn(scene).stream()
                        .filter(id -> !solids.hides(id) && !Flags.holds(scene, id, EditorFlags.LOCKED))
                        .toList());
    }

    /** Returns the transform from an entity's space to the world, as shown. */
    public static Matrix4d matrixOf(String id, DebugScene shown) {
        return shown.worldPose(id)
                .mul(shown.blueprint().worldPose(id).inverse())
                .toMatrix()
                .mul(shown.blueprint().scene().worldMatrix(id));
    }

    /** Returns the gizmo at the middle of the entities' origins, along the world's axes or those of the last one. */
    public Gizmo gizmo(boolean local) {
        Vector3d origin = new Vector3d();
        entities.forEach(id -> origin.add(shown.worldPose(id).position()));
        // A space may be put before or behind other things; what is in it keeps to its plane.
        boolean inPlane = entities.stream()
                .allMatch(id ->
                        isFlat(id) && !shown.blueprint().scene().entity(id).has(Space2d.COMPONENT));
        Quaterniondc axes =
                local ? shown.worldPose(entities.get(entities.size() - 1)).rotation() : new Quaterniond();
        return new Gizmo(Pose.of(origin.div(entities.size()), axes), inPlane);
    }

    /** Tells whether any of the entities is in the 2D world, where the only turn is about Z. */
    boolean anyFlat() {
        return entities.stream().anyMatch(this::isFlat);
    }

    public UnaryOperator<Scene> move(Vector3dc offset) {
        return each((scene, id) -> displace(scene, id, Pose.of(offset, new Quaterniond())));
    }

    /** Turns about a point, by a vector's length about its direction. */
    public UnaryOperator<Scene> turn(Vector3dc pivot, Vector3dc rotation) {
        Pose about = Pose.of(pivot, new Quaterniond());
        Pose delta = Pose.of(pivot, Rotations.fromVector(rotation)).mul(about.inverse());
        return each((scene, id) -> displace(scene, id, delta));
    }

    /** Stretches along a frame's axes. An entity that is turned another way cannot shear, so each of its own axes takes its share. */
    public UnaryOperator<Scene> scale(Pose frame, Vector3dc factors) {
        return each((scene, id) -> {
            Pose pose = shown.worldPose(id);
            Vector3d offset = frame.transform(
                            frame.transformInverse(pose.position()).mul(factors))
                    .sub(pose.position());
            Vector3d scale = new Vector3d(scene.entity(id).get(Entity.SCALE));
            for (Axis axis : isFlat(id) ? List.of(Axis.X, Axis.Y) : List.of(Axis.values())) {
                double share = frame.inverse()
                        .rotate(pose.rotate(axis.direction()))
                        .mul(factors)
                        .length();
                scale.setComponent(axis.component(), tidy(scale.get(axis.component()) * share, LARGEST_SCALE));
            }
            return displace(scene, id, Pose.of(offset, new Quaterniond()))
                    .update(
                            id,
                            entity ->
                                    scale.equals(entity.get(Entity.SCALE)) ? entity : entity.with(Entity.SCALE, scale));
        });
    }

    /** In play, taking an edit back would send a body to its authored place, not to where it was grabbed. */
    Optional<UnaryOperator<Scene>> backToWhereShown() {
        return shown.frame().map(playing -> move(new Vector3d()));
    }

    private boolean isFlat(String id) {
        return shown.blueprint().dimensionOf(id) == Dimension.TWO_D;
    }

    private UnaryOperator<Scene> each(BiFunction<Scene, String, Scene> edit) {
        List<String> all = Stream.concat(entities.stream(), jointsCarried()).toList();
        return start -> {
            Scene scene = start;
            for (String id : all) {
                scene = start.contains(id) ? edit.apply(scene, id) : scene;
            }
            return scene;
        };
    }

    /** A joint goes along when both its bodies do, or when it pins a moved body to something fixed. A rope's far end stays. */
    private Stream<String> jointsCarried() {
        Blueprint blueprint = shown.blueprint();
        Set<String> roots = Set.copyOf(entities);
        Predicate<String> moved = id -> blueprint.scene().path(id).stream().anyMatch(roots::contains);
        Predicate<JointPlan> pinned = joint -> joint.kind() != JointKind.DISTANCE
                && joint.body1()
                        .flatMap(blueprint::body)
                        .filter(body -> body.type() != BodyType.STATIC)
                        .isEmpty()
                && blueprint.body(joint.body2()).orElseThrow().colliders().stream()
                        .anyMatch(collider -> isOn(collider, joint.frame2().position()));
        return blueprint.joints().stream()
                .filter(joint -> shown.frame().isEmpty() && moved.test(joint.body2()) && !moved.test(joint.id()))
                .filter(joint -> joint.body1().filter(moved).isPresent() || pinned.test(joint))
                .map(JointPlan::id)
                .filter(id -> blueprint.scene().children(id).isEmpty()
                        && !Flags.holds(blueprint.scene(), id, EditorFlags.LOCKED));
    }

    private static boolean isOn(ColliderPlan collider, Vector3dc inBody) {
        Vector3d point = collider.pose().transformInverse(inBody);
        Bounds box = collider.shape().bounds();
        return point.distance(point.max(box.min(), new Vector3d()).min(box.max())) < PIN_REACH;
    }

    /** A simulation puts an edited body where the scene says, so in play each body is also given its simulated pose. */
    private Scene displace(Scene start, String id, Pose delta) {
        if (shown.frame().isEmpty()) {
            return displaceAsAuthored(start, id, delta);
        }
        Pose toAuthored = shown.blueprint()
                .bodyOf(id)
                .filter(carrier -> !carrier.id().equals(id))
                .map(carrier -> carrier.pose().mul(shown.poseOf(carrier).inverse()))
                .orElse(Pose.IDENTITY);
        Scene scene = displaceAsAuthored(start, id, toAuthored.mul(delta).mul(toAuthored.inverse()));
        for (Entity entity : start.subtree(id)) {
            Optional<BodyPlan> body =
                    shown.blueprint().body(entity.id()).filter(plan -> plan.type() != BodyType.STATIC);
            if (body.isPresent()) {
                scene = place(scene, entity.id(), delta.mul(shown.poseOf(body.get())));
            }
        }
        return scene;
    }

    private static Scene place(Scene scene, String id, Pose world) {
        Pose now = scene.worldPose(id);
        return spin(
                shift(scene, id, world.position().sub(now.position(), new Vector3d())),
                id,
                now.inverse().mul(world).rotation());
    }

    private static Scene displaceAsAuthored(Scene scene, String id, Pose delta) {
        Vector3d from = scene.worldMatrix(id).getTranslation(new Vector3d());
        Scene shifted = shift(scene, id, delta.transform(from).sub(from));
        Vector3d turn = Rotations.toVector(delta.rotation());
        // Seen in a mirror, a turn goes the other way round.
        Matrix4d toParent = toParent(scene, id);
        Vector3d axis = toParent.transformDirection(turn, new Vector3d())
                .normalize(turn.length() * Math.signum(toParent.determinant()));
        return axis.isFinite()
                ? spin(
                        shifted,
                        id,
                        Rotations.fromVector(
                                scene.entity(id).get(Entity.ROTATION).transformInverse(axis)))
                : shifted;
    }

    /** Turns an entity in its own space. */
    private static Scene spin(Scene scene, String id, Quaterniondc turn) {
        return Rotations.toVector(turn).length() < 1e-12
                ? scene
                : scene.update(
                        id,
                        entity -> entity.with(
                                Entity.ROTATION,
                                entity.get(Entity.ROTATION)
                                        .mul(turn, new Quaterniond())
                                        .normalize()));
    }

    private static Scene shift(Scene scene, String id, Vector3dc offset) {
        Vector3d local = toParent(scene, id).transformDirection(offset, new Vector3d());
        Vector3dc from = scene.entity(id).get(Entity.POSITION);
        Vector3d to = new Vector3d(from);
        for (int i = 0; i < 3; i++) {
            // Below a parent of no size the offset is not a number, and nothing moves.
            if (Math.abs(local.get(i)) > 1e-12) {
                to.setComponent(i, tidy(from.get(i) + local.get(i), FARTHEST));
            }
        }
        return to.equals(from) ? scene : scene.update(id, entity -> entity.with(Entity.POSITION, to));
    }

    private static Matrix4d toParent(Scene scene, String id) {
        return scene.parent(id)
                .map(parent -> scene.worldMatrix(parent).invertAffine(new Matrix4d()))
                .orElseGet(Matrix4d::new);
    }

    /** Keeps a number within a range about zero, and takes out the noise of arithmetic. */
    public static double tidy(double value, double most) {
        return Math.rint(Math.max(-most, Math.min(most, value)) * 1e6) / 1e6 + 0.0;
    }

    /** Does the same for a point. */
    public static Vector3d tidy(Vector3dc point) {
        return new Vector3d(tidy(point.x(), FARTHEST), tidy(point.y(), FARTHEST), tidy(point.z(), FARTHEST));
    }
}
