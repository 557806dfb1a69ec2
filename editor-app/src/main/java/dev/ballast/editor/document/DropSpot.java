package dev.ballast.editor.document;

import java.util.function.BooleanSupplier;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where a new object goes. The viewport supplies the answers. */
public final class DropSpot {
    private Supplier<Vector3dc> point = Vector3d::new;
    private DoubleFunction<Vector3dc> onPlane = z -> new Vector3d(point()).setComponent(2, z);
    private BooleanSupplier aimed = () -> false;
    private ToDoubleFunction<Vector3dc> span = at -> Double.POSITIVE_INFINITY;

    DropSpot() {}

    /** Returns the point that the user is looking at, on which a new object should stand. */
    public Vector3dc point() {
        return point.get();
    }

    public void setPoint(Supplier<Vector3dc> source) {
        point = source;
    }

    /** Returns the point that the user is looking at on the plane of a 2D space, which lies at this Z. */
    public Vector3dc onPlane(double z) {
        return onPlane.apply(z);
    }

    public void setOnPlane(DoubleFunction<Vector3dc> source) {
        onPlane = source;
    }

    /** Tells whether the user has pointed at it. In 2D a new object then stays there, as a wheel must under a car. */
    public boolean isAimed() {
        return aimed.getAsBoolean();
    }

    public void setAimed(BooleanSupplier source) {
        aimed = source;
    }

    /** Returns how many metres of the world the view takes in, from side to side, at a point. */
    public double spanAt(Vector3dc at) {
        return span.applyAsDouble(at);
    }

    public void setSpan(ToDoubleFunction<Vector3dc> source) {
        span = source;
    }
}
