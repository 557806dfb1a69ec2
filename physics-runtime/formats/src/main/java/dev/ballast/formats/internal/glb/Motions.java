package dev.ballast.formats.internal.glb;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Pose;
import org.joml.Matrix3d;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What both dialects say alike of a body that moves, in the space of a node that has this pose in the world. */
final class Motions {
    private Motions() {}

    static ObjectNode of(BodyPlan body, Pose node) {
        ObjectNode motion = Json.object();
        if (body.type() == BodyType.DYNAMIC) {
            motion.put("mass", Json.number(body.mass().mass()));
            Vector3dc centre = principalFrame(body, node).position();
            motion.putArray("centerOfMass")
                    .add(Json.signed(centre.x()))
                    .add(Json.signed(centre.y()))
                    .add(Json.signed(centre.z()));
            double gravity = body.settings().get(RigidBody.GRAVITY_SCALE);
            if (gravity != 1) {
                motion.put("gravityFactor", gravity);
            }
        }
        Json.put(motion, "linearVelocity", node.inverse().rotate(body.start().linearVelocity()));
        Json.put(motion, "angularVelocity", node.inverse().rotate(body.start().angularVelocity()));
        return motion;
    }

    /** Puts the moments about the node's own axes where those are principal ones, and else their orientation too. */
    static void putInertia(ObjectNode motion, BodyPlan body, Pose node) {
        Quaterniondc axes = principalFrame(body, node).rotation();
        Vector3dc moments = body.mass().inertia();
        Matrix3d turn = new Matrix3d().set(axes);
        Matrix3d tensor = new Matrix3d(turn).scale(moments).mul(turn.transpose());
        if (Vector3d.length(tensor.m01, tensor.m02, tensor.m12) < 1e-7 * moments.get(moments.minComponent())) {
            moments = new Vector3d(tensor.m00, tensor.m11, tensor.m22);
        } else {
            Json.put(motion, "inertiaOrientation", axes);
        }
        // However small a moment is, it must not be rounded to 0, which means infinite.
        motion.putArray("inertiaDiagonal")
                .add(Json.number(moments.x()))
                .add(Json.number(moments.y()))
                .add(Json.number(moments.z()));
    }

    private static Pose principalFrame(BodyPlan body, Pose node) {
        return node.inverse().mul(body.pose()).mul(body.mass().frame());
    }
}
