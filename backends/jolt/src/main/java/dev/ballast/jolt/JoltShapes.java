package dev.ballast.jolt;

import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.ConvexHullShapeSettings;
import com.github.stephengold.joltjni.CylinderShape;
import com.github.stephengold.joltjni.EmptyShapeSettings;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.OffsetCenterOfMassShape;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RotatedTranslatedShape;
import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.ShapeResult;
import com.github.stephengold.joltjni.ShapeSettings;
import com.github.stephengold.joltjni.ShapeSettingsRef;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.StaticCompoundShapeSettings;
import com.github.stephengold.joltjni.TaperedCapsuleShapeSettings;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.readonly.Vec3Arg;
import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.ColliderDefinition;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Builds Jolt's shapes. Jolt counts references to them: whoever gets one from here closes it. */
final class JoltShapes {
    /** In metres. It is about as far as resting bodies may sink into each other. */
    private static final float UNNOTICEABLE = 0.0041f;

    /** In metres: Jolt's {@code cCapsuleProjectionSlop}. */
    private static final double LEVEL_ENDS = 0.02;

    private JoltShapes() {}

    /** Builds a shape, and hands over a warning for the user if that is not true to it. */
    static ShapeRefC of(Shape shape, Consumer<String> warn) {
        if (shape instanceof Shape.Box box) {
            return new BoxShape(JoltMath.vector(box.halfSize()), rounding(shape)).toRefC();
        }
        if (shape instanceof Shape.Sphere sphere) {
            return new SphereShape((float) sphere.radius()).toRefC();
        }
        if (shape instanceof Shape.Capsule capsule) {
            return (float) capsule.halfLength() > 0 ? capsule(capsule) : of(new Shape.Sphere(capsule.radius()), warn);
        }
        if (shape instanceof Shape.Cylinder cylinder) {
            return new CylinderShape((float) cylinder.halfHeight(), (float) cylinder.radius(), rounding(shape))
                    .toRefC();
        }
        if (shape instanceof Shape.Hull hull) {
            return hull(hull, warn);
        }
        if (shape instanceof Shape.Mesh mesh) {
            return TwoSidedMesh.of(mesh.surface());
        }
        throw new IllegalArgumentException("Jolt has no shape for " + shape);
    }

    /**
     * Jolt takes a capsule whose ends are nearly as high to lie on its side, so a stubby one that stands on end sinks in. Its
     * tapered capsule has no such fault.
     */
    private static ShapeRefC capsule(Shape.Capsule capsule) {
        float half = (float) capsule.halfLength();
        float radius = (float) capsule.radius();
        double mistakenTilt = Math.asin(Math.min(1, LEVEL_ENDS / (2 * half)));
        return radius * (1 - Math.cos(mistakenTilt)) < UNNOTICEABLE
                ? new CapsuleShape(half, radius).toRefC()
                : create(new TaperedCapsuleShapeSettings(half, radius, radius));
    }

    static ShapeRefC empty() {
        return create(new EmptyShapeSettings());
    }

    /** Places each collider's shape in a body, in order, and moves the centre of mass to where the body has it. */
    static ShapeRefC ofBody(BodyDefinition body, Function<Shape, ShapeRefC> parts) {
        try (ShapeRefC whole = compound(body.colliders(), parts)) {
            Vec3 own = whole.getCenterOfMass();
            Vector3d offset = new Vector3d(body.mass().frame().position()).sub(own.getX(), own.getY(), own.getZ());
            return offset.length() < 1e-7
                    ? whole.getPtr().toRefC()
                    : new OffsetCenterOfMassShape(whole, JoltMath.vector(offset)).toRefC();
        }
    }

    /** Builds a shape from settings, and frees them. */
    static ShapeRefC create(ShapeSettings settings) {
        return build(settings, result -> {
            if (result.hasError()) {
                throw new IllegalArgumentException("Jolt cannot build a shape: " + result.getError());
            }
            return result.get();
        });
    }

    private static Optional<ShapeRefC> tryToCreate(ShapeSettings settings) {
        return build(settings, result -> result.hasError() ? Optional.empty() : Optional.of(result.get()));
    }

    private static <T> T build(ShapeSettings settings, Function<ShapeResult, T> outcome) {
        ShapeSettingsRef owner = settings.toRef();
        try (owner;
                ShapeResult result = settings.create()) {
            return outcome.apply(result);
        }
    }

    private static ShapeRefC compound(List<ColliderDefinition> colliders, Function<Shape, ShapeRefC> parts) {
        if (colliders.isEmpty()) {
            return empty();
        }
        // Of a single part Jolt makes no compound, but the part itself, moved if need be.
        StaticCompoundShapeSettings settings = new StaticCompoundShapeSettings();
        for (ColliderDefinition collider : colliders) {
            Pose pose = collider.pose();
            settings.addShape(
                    JoltMath.vector(pose.position()),
                    JoltMath.rotation(pose.rotation()),
                    parts.apply(collider.shape()));
        }
        return create(settings);
    }

    /** In single precision the builder fails on some long, thin hulls. A coarser one is tried then, and at last a box. */
    private static ShapeRefC hull(Shape.Hull hull, Consumer<String> warn) {
        List<Vec3Arg> points = new ArrayList<>();
        hull.surface().vertices().forEach(vertex -> points.add(JoltMath.vector(vertex)));
        Vector3dc size = hull.bounds().size();
        // The defaults suit shapes of about a metre: they would flatten a thin hull, and blunt a sharp one by 5 cm.
        for (float tolerance = Math.max(1e-6f, Math.min(1e-3f, rounding(hull)));
                tolerance < size.length() / 10;
                tolerance *= 4) {
            ConvexHullShapeSettings settings = new ConvexHullShapeSettings(points, rounding(hull));
            settings.setHullTolerance(tolerance);
            settings.setMaxErrorConvexRadius(0.01f);
            Optional<ShapeRefC> built = tryToCreate(settings);
            if (built.isPresent()) {
                if (tolerance > UNNOTICEABLE) {
                    warn.accept(hullWarning(String.format(Locale.ROOT, "one that may be %.2g m smaller", tolerance)));
                }
                return built.get();
            }
        }
        warn.accept(hullWarning("its bounding box"));
        try (ShapeRefC box = of(new Shape.Box(size.div(2, new Vector3d())), warn)) {
            return new RotatedTranslatedShape(JoltMath.vector(hull.bounds().center()), new Quat(), box).toRefC();
        }
    }

    private static String hullWarning(String substitute) {
        return "Jolt cannot build this hull, so it collides as " + substitute
                + ". Make it thicker or shorter, or choose another engine.";
    }

    /** Returns the radius by which Jolt rounds edges off, inward, to find shallow contacts quickly. */
    private static float rounding(Shape shape) {
        Vector3dc size = shape.bounds().size();
        return (float) Math.min(Jolt.cDefaultConvexRadius, 0.05 * size.get(size.minComponent()));
    }
}
