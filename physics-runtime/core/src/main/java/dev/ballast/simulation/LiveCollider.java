package dev.ballast.simulation;

import dev.ballast.backend.ColliderDefinition;
import dev.ballast.backend.Material;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.util.ArrayList;
import java.util.List;

/** A collider in a running simulation. It keeps its slot and its touches while its shape or its body is rebuilt. */
final class LiveCollider implements ColliderDefinition {
    final String entity;
    final int slot;
    final List<Touch> touches = new ArrayList<>(0);
    ColliderPlan plan;
    LiveBody body;

    LiveCollider(int slot, ColliderPlan plan, LiveBody body) {
        this.entity = plan.id();
        this.slot = slot;
        this.plan = plan;
        this.body = body;
    }

    Bounds worldBounds() {
        return plan.shape().bounds().at(body.pose().mul(plan.pose()));
    }

    @Override
    public int id() {
        return slot;
    }

    @Override
    public Shape shape() {
        return plan.shape();
    }

    @Override
    public Pose pose() {
        return plan.pose();
    }

    @Override
    public Material material() {
        return plan.material();
    }
}
