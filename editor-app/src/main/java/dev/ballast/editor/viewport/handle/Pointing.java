package dev.ballast.editor.viewport.handle;

import dev.ballast.debug.DebugScene;
import dev.ballast.editor.viewport.camera.Ray;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.solid.Landmarks;
import dev.ballast.editor.viewport.solid.Picker;
import dev.ballast.editor.viewport.solid.Solid;
import dev.ballast.editor.viewport.solid.Spot;
import java.util.Optional;
import java.util.function.Predicate;
import org.joml.Vector3d;

/** The pointer over a picture, and whether Shift and Ctrl are down. */
public record Pointing(Picker picture, double x, double y, boolean shift, boolean shortcut) {
    private static final double AWAY = -1e4;

    public static Pointing at(Picker picture, double x, double y) {
        return new Pointing(picture, x, y, false, false);
    }

    /** Returns a pointer that is not over the picture. */
    public static Pointing away(Picker picture) {
        return at(picture, AWAY, AWAY);
    }

    public boolean isAway() {
        return x == AWAY;
    }

    public Pointing over(Picker other) {
        return new Pointing(other, x, y, shift, shortcut);
    }

    public View view() {
        return picture.view();
    }

    public DebugScene shown() {
        return picture.solids().shown();
    }

    public Ray ray() {
        return view().ray(x, y);
    }

    public Optional<Vector3d> vertex(Predicate<Solid> among) {
        return new Landmarks(view(), picture.solids()).vertexNear(x, y, among);
    }

    /** Returns the point on a solid, drawn to its centre, corners and middles unless Ctrl is down. */
    public Spot landmarkOn(Solid solid) {
        Spot spot = picture.ground().spotOn(solid, x, y);
        return shortcut
                ? spot
                : new Spot(solid, new Landmarks(view(), picture.solids()).nearest(spot, x, y), spot.normal());
    }
}
