package dev.ballast.simulation;

import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.simulation.internal.Form;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A collider in a running simulation. It keeps its slot and its touches while its shape or its body is rebuilt. */
final class LiveCollider {
    final String entity;
    final int slot;
    final List<Touch> touches = new ArrayList<>(0);
    ColliderPlan plan;
    LiveBody body;
    Dimension dimension;
    /** Its shape as the runtime's own geometry has it, once that is needed. */
    @Nullable
    Form form;

    LiveCollider(int slot, ColliderPlan plan, LiveBody body) {
        this.entity = plan.id();
        this.slot = slot;
        this.plan = plan;
        this.body = body;
        this.dimension = body.dimension;
    }

    Pose worldPose() {
        return body.pose().mul(plan.pose());
    }

    /** Tells whether the layers and the ignore lists let two colliders meet. */
    boolean meets(LiveCollider other) {
        return meets(other.body.id, other.plan);
    }

    boolean meets(String otherBody, ColliderPlan other) {
        return !body.id.equals(otherBody)
                && (plan.layers() & other.collidesWith()) != 0
                && (other.layers() & plan.collidesWith()) != 0
                && !ignores(plan, otherBody, other)
                && !ignores(other, body.id, plan);
    }

    private static boolean ignores(ColliderPlan collider, String otherBody, ColliderPlan other) {
        return collider.ignored().contains(other.id()) || collider.ignored().contains(otherBody);
    }
}
