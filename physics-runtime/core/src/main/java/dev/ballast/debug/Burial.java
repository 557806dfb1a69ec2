package dev.ballast.debug;

import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.geometry.Bounds;
import org.joml.Vector3dc;

/** Marks inside a body have to show through it, but not through a whole pile: that would be one carpet of marks. */
final class Burial {
    private Burial() {}

    /** Returns how far a body's colliders reach from its centre of mass, at most. */
    static double reachOf(BodyPlan body) {
        double reach = 0;
        for (ColliderPlan collider : body.colliders()) {
            Bounds bounds = collider.shape().bounds();
            double toMiddle = collider.pose()
                    .transform(bounds.center())
                    .distance(body.mass().frame().position());
            reach = Math.max(reach, toMiddle + bounds.size().length() / 2);
        }
        return reach;
    }

    /** Tells whether more lies between the viewer and a body's centre than that body itself. */
    static boolean hides(BodyPlan body, Vector3dc center, Viewer viewer) {
        return !body.colliders().isEmpty() && viewer.coverOver(center) > 1.05 * reachOf(body);
    }
}
