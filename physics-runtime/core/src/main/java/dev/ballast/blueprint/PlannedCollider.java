package dev.ballast.blueprint;

import dev.ballast.backend.Material;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.util.List;

record PlannedCollider(
        String id,
        Shape shape,
        Pose pose,
        Material material,
        boolean isSensor,
        int layers,
        int collidesWith,
        List<String> ignored)
        implements ColliderPlan {}
