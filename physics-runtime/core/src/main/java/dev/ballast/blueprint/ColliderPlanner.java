package dev.ballast.blueprint;

import dev.ballast.asset.Assets;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.Material;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.project.Layers;
import dev.ballast.scene.Component;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Problem;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Places a collider in its body's space and gives it its shape and material. */
final class ColliderPlanner {
    private static final double RIGHT_ANGLE_TOLERANCE = 1e-7;

    private final SolidShapes solids;
    private final FlatShapes flats;
    private final Layers layers;

    ColliderPlanner(Assets assets, ShapeCache cache, Layers layers) {
        this.layers = layers;
        flats = new FlatShapes(assets, cache);
        solids = new SolidShapes(assets, cache);
    }

    ColliderPlan plan(Entity entity, Placement place, Pose bodyPose, boolean dynamic, Consumer<Problem> report)
            throws Mistake {
        Component collider = entity.component(Collider.COMPONENT.name()).orElseThrow();
        boolean flat = place.dimension() == Dimension.TWO_D;
        Quaterniondc own = flat ? Placement.turnAboutZ(collider, Collider.ROTATION) : collider.get(Collider.ROTATION);
        Matrix4d inBody = bodyPose.inverse()
                .toMatrix()
                .mul(place.matrix())
                .translate(collider.get(Collider.OFFSET))
                .rotate(own);
        Matrix3d linear = inBody.get3x3(new Matrix3d());
        Quaterniond turn = bodyPose.inverse().mul(place.pose()).rotation().mul(own, new Quaterniond());
        turn = trueRotation(linear, turn, flat);
        Matrix3dc scale = rounded(new Matrix3d().set(turn).transpose().mul(linear));
        Vector3d offset = inBody.getTranslation(new Vector3d()).mul(1, 1, flat ? 0 : 1);
        if (!(offset.length() < 2e7) || !scale.isFinite()) {
            throw new Mistake("The collider is too far from its body. Check its offset and the scales above it.");
        }

        Shape shape = flat ? flats.of(collider, scale, dynamic) : solids.of(collider, scale, dynamic);
        ShapeKind kind = collider.get(Collider.SHAPE);
        if (dynamic && !flat && solids.isConcave(collider)) {
            report.accept(concave(entity.id(), kind, Objects.requireNonNull(place.body())));
        }
        if (kind == ShapeKind.CAPSULE && collider.get(Collider.HEIGHT) < 2 * collider.get(Collider.RADIUS)) {
            report.accept(Problem.warning(
                            "The capsule's height is less than its width, so it is a sphere. The height includes the round ends.")
                    .withFix(Fix.of(
                            "Make it a sphere",
                            entity.id(),
                            old -> old.with(Collider.SHAPE, ShapeKind.SPHERE).without(Collider.HEIGHT))));
        }
        Material material = Material.of(collider.get(Collider.FRICTION), collider.get(Collider.RESTITUTION))
                .withRules(
                        collider.find(Collider.FRICTION_COMBINE).orElse(null),
                        collider.find(Collider.RESTITUTION_COMBINE).orElse(null));
        int on = layerSet(collider.get(Collider.LAYERS));
        int against = collider.isSet(Collider.COLLIDES_WITH)
                ? layerSet(collider.get(Collider.COLLIDES_WITH))
                : layers.allowedFor(on);
        return new PlannedCollider(
                entity.id(),
                shape,
                rounded(offset, turn),
                material,
                collider.get(Collider.SENSOR),
                on,
                against,
                collider.get(Collider.IGNORE));
    }

    private static Problem concave(String id, ShapeKind kind, String body) {
        Problem problem = Problem.warning("On a dynamic body, this concave "
                        + kind.name().toLowerCase(Locale.ROOT) + " collides as its convex hull."
                        + " Split it into convex pieces, use the hull, or make the body static.")
                .about("Concave meshes on dynamic bodies");
        if (kind == ShapeKind.MESH) {
            problem = problem.withFix(Fix.of("Use its hull", id, old -> old.with(Collider.SHAPE, ShapeKind.HULL)));
        }
        return problem.withFix(Fix.of("Make it static", body, old -> old.with(RigidBody.TYPE, BodyType.STATIC)));
    }

    private int layerSet(List<String> names) throws Mistake {
        try {
            return layers.setOf(names);
        } catch (IllegalArgumentException e) {
            throw new Mistake(String.valueOf(e.getMessage()));
        }
    }

    /** A mirror above a turned entity turns it the other way. Taking the axes from the matrix keeps a primitive exact. */
    private static Quaterniond trueRotation(Matrix3dc linear, Quaterniond nominal, boolean flat) {
        Vector3d x = linear.getColumn(0, new Vector3d()).normalize();
        Vector3d y = linear.getColumn(1, new Vector3d()).normalize();
        Vector3d z = linear.getColumn(2, new Vector3d()).normalize();
        boolean square = Math.abs(x.dot(y)) + Math.abs(y.dot(z)) + Math.abs(z.dot(x)) < RIGHT_ANGLE_TOLERANCE;
        Matrix3d axes = new Matrix3d().set(nominal);
        boolean nominalFits = Math.abs(axes.getColumn(0, new Vector3d()).dot(x))
                        + Math.abs(axes.getColumn(1, new Vector3d()).dot(y))
                > 2 - 1e-14;
        if (flat && x.x * y.y < x.y * y.x) {
            x.negate();
        }
        return !square || nominalFits
                ? nominal
                : new Quaterniond()
                        .setFromNormalized(new Matrix3d(x, y, x.cross(y, z)))
                        .normalize();
    }

    /** Takes out rounding noise, so that moving a body leaves its colliders equal and their baked shapes shared. */
    private static Matrix3dc rounded(Matrix3d scale) {
        double[] cells = scale.get(new double[9]);
        double largest = Arrays.stream(cells).map(Math::abs).max().orElseThrow();
        double grain = Math.scalb(1.0, Math.getExponent(largest) - 40);
        return new Matrix3d()
                .set(Arrays.stream(cells)
                        .map(cell -> Math.rint(cell / grain) * grain + 0.0)
                        .toArray());
    }

    private static Pose rounded(Vector3dc offset, Quaterniondc turn) {
        Pose pose = Pose.of(offset, turn);
        return pose.isCloseTo(Pose.IDENTITY, 1e-9) ? Pose.IDENTITY : pose;
    }
}
