package dev.ballast.blueprint;

import dev.ballast.backend.BodyType;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.Shape;
import dev.ballast.scene.Component;
import dev.ballast.scene.Data;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Problem;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Works out a body's mass, centre and inertia, so that every engine is given the same. */
final class MassPlanner {
    private static final Interval MASS = RigidBody.MASS.range();
    private static final Interval MOMENT = new Interval(1e-12, 1e18);
    /** Engines invert the tensor in floats, and fail where its moments lie further apart than this. */
    private static final double SMALLEST_MOMENT_SHARE = 1e-6;

    private static final Shape STAND_IN = new Shape.Box(new Vector3d(0.5));

    private MassPlanner() {}

    static MassProperties plan(
            Component body, Placement place, List<ColliderPlan> colliders, Consumer<Problem> report) {
        boolean flat = place.dimension() == Dimension.TWO_D;
        Function<Shape, Solid> measure = flat ? Solid::flat : Solid::of;
        Solid solid = colliders.stream()
                .filter(collider -> !collider.isSensor())
                .map(collider -> measure.apply(collider.shape()).at(collider.pose()))
                .reduce(Solid.NOTHING, Solid::plus);
        Solid matter = solid.volume() > 0 ? solid : measure.apply(STAND_IN);
        double wanted = body.find(RigidBody.DENSITY)
                .map(density -> density * matter.volume())
                .orElseGet(() -> body.get(RigidBody.MASS));
        double mass = MASS.clamp(wanted);
        if (body.get(RigidBody.TYPE) == BodyType.DYNAMIC) {
            checkMass(body, wanted, mass, report);
        }

        Vector3dc center = body.find(RigidBody.CENTER_OF_MASS)
                .map(local -> place.pose().transformInverse(place.matrix().transformPosition(local, new Vector3d())))
                .filter(point -> point.length() < 1e7)
                .orElseGet(matter::centroid);
        Matrix3d tensor = body.find(RigidBody.INERTIA)
                .map(moments -> tensorOf(moments, flat ? new Quaterniond() : body.get(RigidBody.INERTIA_ROTATION)))
                .orElseGet(() -> matter.inertiaAbout(center).scale(mass / matter.volume()));
        if (flat) {
            return new MassProperties(mass, Pose.at(center.x(), center.y(), 0), new Vector3d(MOMENT.clamp(tensor.m22)));
        }
        Quaterniond axes = diagonalize(tensor);
        Vector3d moments = new Vector3d(tensor.m00, tensor.m11, tensor.m22);
        moments.max(new Vector3d(moments.get(moments.maxComponent()) * SMALLEST_MOMENT_SHARE))
                .max(new Vector3d(MOMENT.min()))
                .min(new Vector3d(MOMENT.max()));
        return new MassProperties(mass, Pose.of(center, axes), moments);
    }

    private static Matrix3d tensorOf(Vector3dc moments, Quaterniondc axes) {
        return new Matrix3d().set(axes).scale(moments).rotate(axes.conjugate(new Quaterniond()));
    }

    private static void checkMass(Component body, double wanted, double mass, Consumer<Problem> report) {
        if (wanted != mass) {
            report.accept(Problem.warning("The density gives a mass that engines cannot handle, so it is "
                    + Data.format(mass) + " kg instead."));
        }
        if (body.isSet(RigidBody.DENSITY) && body.get(RigidBody.MASS) != 1) {
            report.accept(
                    Problem.warning("Both a mass and a density are set, and the density counts. Remove one of them."));
        }
    }

    /** Turns a symmetric tensor, in place, to its principal axes by Jacobi's method, and returns those axes. */
    private static Quaterniond diagonalize(Matrix3d tensor) {
        Quaterniond axes = new Quaterniond();
        double negligible = 1e-12 * (tensor.m00 + tensor.m11 + tensor.m22);
        for (int turn = 0; turn < 30; turn++) {
            int p = (turn + 1) % 3;
            int q = (turn + 2) % 3;
            if (Math.abs(tensor.get(p, q)) > negligible) {
                double angle = Math.atan(2 * tensor.get(p, q) / (tensor.get(p, p) - tensor.get(q, q))) / 2;
                Vector3d axis = new Vector3d().setComponent(turn % 3, 1);
                Quaterniond step = Rotations.about(axis.x, axis.y, axis.z, angle);
                Matrix3d rotation = new Matrix3d().set(step);
                tensor.mul(rotation).mulLocal(rotation.transpose());
                axes.mul(step);
            }
        }
        return axes.normalize();
    }
}
