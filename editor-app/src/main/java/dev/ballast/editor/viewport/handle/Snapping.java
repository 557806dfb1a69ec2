package dev.ballast.editor.viewport.handle;

import dev.ballast.editor.preferences.Preferences;
import dev.ballast.editor.viewport.solid.Solid;
import dev.ballast.scene.Data;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What drags snap to. The choices are remembered from run to run. Holding Ctrl turns steps on or off for the moment. */
public final class Snapping {
    private static final double FINE_DEGREES = 0.5;

    private final Preferences preferences;
    private final BooleanProperty vertices = new SimpleBooleanProperty();
    private final BooleanProperty surfaces = new SimpleBooleanProperty();

    public Snapping(Preferences preferences) {
        this.preferences = preferences;
    }

    /** Whether lengths, angles and scales go in steps. */
    public BooleanProperty steps() {
        return preferences.flag("snap.steps", false);
    }

    public BooleanProperty vertices() {
        return vertices;
    }

    public BooleanProperty surfaces() {
        return surfaces;
    }

    public DoubleProperty gridMetres() {
        return preferences.number("snap.metres", 0.25);
    }

    public DoubleProperty angleDegrees() {
        return preferences.number("snap.degrees", 15);
    }

    public boolean isStepping(Pointing pointer) {
        return steps().get() != pointer.shortcut();
    }

    /** Rounds a length to the grid, or else to a pixel at a point: finer digits would be noise in the file. */
    public double length(double metres, Vector3dc at, Pointing pointer) {
        return round(
                metres,
                isStepping(pointer)
                        ? Math.max(1e-3, gridMetres().get())
                        : Math.pow(10, Math.floor(Math.log10(pointer.view().metresPerPixel(at)))));
    }

    public double angle(double radians, Pointing pointer) {
        return Math.toRadians(round(
                Math.toDegrees(radians),
                isStepping(pointer) ? Math.max(FINE_DEGREES, angleDegrees().get()) : FINE_DEGREES));
    }

    double factor(double factor, Pointing pointer) {
        double step = isStepping(pointer) ? 0.25 : 0.01;
        return Math.max(step, round(factor, step));
    }

    /** Returns the vertex under the pointer, where vertices are snapped to. */
    public Optional<Vector3d> vertex(Pointing pointer, Predicate<Solid> among) {
        return vertices.get() ? pointer.vertex(among) : Optional.empty();
    }

    /** Rounds a point's coordinates, but for those in which the unit normal of its plane has a part. */
    public Vector3d inPlane(Vector3dc point, Vector3dc normal, Pointing pointer) {
        Vector3d rounded = new Vector3d(point);
        for (int i = 0; i < 3; i++) {
            if (Math.abs(normal.get(i)) < 1e-6) {
                rounded.setComponent(i, length(point.get(i), point, pointer));
            }
        }
        return rounded;
    }

    private static double round(double value, double step) {
        return Data.tidy(Math.rint(value / step) * step) + 0.0;
    }
}
