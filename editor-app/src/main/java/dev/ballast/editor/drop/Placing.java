package dev.ballast.editor.drop;

import dev.ballast.component.Space2d;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Reads and writes where entities are in the world, by the rules of a blueprint: in 2D only the turn about Z counts. */
final class Placing {
    private Placing() {}

    static boolean isFlat(Scene scene, String id) {
        return scene.path(id).stream().anyMatch(step -> scene.entity(step).has(Space2d.COMPONENT));
    }

    static Matrix4d matrix(Scene scene, String id) {
        Matrix4d matrix = new Matrix4d();
        boolean flat = false;
        for (String step : scene.path(id)) {
            Entity entity = scene.entity(step);
            flat |= entity.has(Space2d.COMPONENT);
            Vector3dc scale = entity.get(Entity.SCALE);
            matrix.translate(entity.get(Entity.POSITION))
                    .rotate(ownRotation(entity, flat))
                    .scale(scale.x(), scale.y(), flat ? 1 : scale.z());
        }
        return matrix;
    }

    static Pose pose(Scene scene, String id) {
        boolean flat = isFlat(scene, id);
        Quaterniond rotation = new Quaterniond();
        scene.path(id).forEach(step -> rotation.mul(ownRotation(scene.entity(step), flat)));
        return Pose.of(matrix(scene, id).getTranslation(new Vector3d()), rotation);
    }

    /** Tells whether an entity keeps its shape as it turns. Below a parent that is stretched more one way than another, it shears. */
    static boolean canTurn(Scene scene, String id) {
        Matrix3d linear = parentMatrix(scene, id).get3x3(new Matrix3d());
        Matrix3d lengths = linear.transpose(new Matrix3d()).mul(linear);
        lengths.scale(1 / lengths.m00);
        if (isFlat(scene, id)) {
            lengths.m22 = 1;
        }
        return lengths.equals(new Matrix3d(), 1e-3);
    }

    /** Gives an entity the place in the world that it had in one scene, carried by a rigid motion, below its parent as that is now. */
    static Scene carry(Scene before, Scene now, String id, Pose motion) {
        Matrix4d parent = parentMatrix(now, id);
        Vector3d position = parent.invertAffine(new Matrix4d())
                .transformPosition(motion.transform(matrix(before, id).getTranslation(new Vector3d())));
        // Going through the parents' axes, and not their rotations, is what makes a mirrored parent come out right.
        Matrix3d inParent = axes(parent).invert().rotate(motion.rotation()).mul(axes(parentMatrix(before, id)));
        Quaterniond turn = inParent.getUnnormalizedRotation(new Quaterniond()).normalize();
        if (!position.isFinite() || !turn.isFinite()) {
            return now;
        }
        Entity entity = now.entity(id);
        if (parent.transformDirection(position.sub(entity.get(Entity.POSITION), new Vector3d()))
                        .length()
                > 1e-7) {
            entity = entity.with(
                    Entity.POSITION,
                    tidy(position, parent.getScale(new Vector3d()).length()));
        }
        if (Rotations.toVector(turn).length() > 1e-6) {
            Vector3d degrees = isFlat(now, id)
                    ? writtenAngles(entity).add(0, 0, Math.toDegrees(Rotations.twistAboutZ(turn)))
                    : Rotations.toAngles(turn.mul(entity.get(Entity.ROTATION))).mul(180 / Math.PI);
            entity = entity.withData(
                    Entity.OWN,
                    Entity.ROTATION.key(),
                    Stream.of(degrees.x, degrees.y, Math.IEEEremainder(degrees.z, 360))
                            .map(angle -> Math.rint(angle * 1e4) / 1e4)
                            .toList());
        }
        return now.replace(entity);
    }

    /** Rounds a vector to about a micrometre, in a space with this scale. */
    static Vector3dc tidy(Vector3dc vector, double scale) {
        double steps = Math.pow(10, 6 + Math.rint(Math.log10(scale)));
        return new Vector3d(
                Math.rint(vector.x() * steps) / steps,
                Math.rint(vector.y() * steps) / steps,
                Math.rint(vector.z() * steps) / steps);
    }

    private static Matrix4d parentMatrix(Scene scene, String id) {
        return scene.parent(id).map(parent -> matrix(scene, parent)).orElseGet(Matrix4d::new);
    }

    private static Matrix3d axes(Matrix4d matrix) {
        return matrix.normalize3x3(new Matrix3d());
    }

    private static Quaterniondc ownRotation(Entity entity, boolean flat) {
        return flat ? Rotations.about(0, 0, 1, Math.toRadians(writtenAngles(entity).z)) : entity.get(Entity.ROTATION);
    }

    private static Vector3d writtenAngles(Entity entity) {
        if (entity.find(Entity.ROTATION).isPresent()
                && Entity.ROTATION.check(entity.ownKeys().data(Entity.ROTATION)) instanceof List<?> angles
                && angles.size() == 3) {
            return new Vector3d((Double) angles.get(0), (Double) angles.get(1), (Double) angles.get(2));
        }
        return Rotations.toAngles(entity.get(Entity.ROTATION)).mul(180 / Math.PI);
    }
}
