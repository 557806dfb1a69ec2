package dev.ballast.blueprint;

import dev.ballast.asset.Assets;
import dev.ballast.component.Collider;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.scene.Component;
import dev.ballast.scene.Problem;
import java.io.IOException;
import org.joml.Matrix3dc;

/** What holds for shapes in both dimensions. */
final class ShapeRules {
    static final double THINNEST = 1e-3;

    private static final double FARTHEST = 2e5;
    private static final double SAME = 1e-6;

    private ShapeRules() {}

    static TriangleMesh model(Component collider, Assets assets) throws Mistake {
        String path = collider.get(Collider.MESH);
        if (path.isEmpty()) {
            throw new Mistake("A mesh collider needs a model. Choose one for \"mesh\".");
        }
        try {
            return assets.mesh(path);
        } catch (IOException e) {
            throw new Mistake(Problem.error(e.getMessage() + " Choose another, or mend the file.")
                    .about("Models that are missing or unreadable"));
        }
    }

    static Shape capsule(double radius, double halfLength) {
        return halfLength < THINNEST / 2 ? new Shape.Sphere(radius) : new Shape.Capsule(radius, halfLength);
    }

    static void checkReach(Bounds bounds) throws Mistake {
        checkReach(Math.max(bounds.min().length(), bounds.max().length()) <= FARTHEST);
    }

    static void checkReach(boolean fine) throws Mistake {
        if (!fine) {
            throw new Mistake(
                    "With its scale, the collider reaches over 200 km. Make it smaller, or check the model's units.");
        }
    }

    static void checkThickness(double thickness) throws Mistake {
        if (!(thickness >= THINNEST * (1 - SAME))) {
            throw new Mistake("With its scale, the collider is thinner than a millimetre. Make it thicker.");
        }
    }

    static boolean isAxisAligned(Matrix3dc m) {
        double off = Math.abs(m.m01())
                + Math.abs(m.m02())
                + Math.abs(m.m10())
                + Math.abs(m.m12())
                + Math.abs(m.m20())
                + Math.abs(m.m21());
        return off <= SAME * (Math.abs(m.m00()) + Math.abs(m.m11()) + Math.abs(m.m22()));
    }

    static boolean isSame(double a, double b) {
        return Math.abs(a - b) <= SAME * Math.max(a, b);
    }
}
