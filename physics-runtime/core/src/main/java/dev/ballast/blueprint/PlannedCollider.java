package dev.ballast.blueprint;

import dev.ballast.backend.Material;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;

record PlannedCollider(String id, Shape shape, Pose pose, Material material, boolean isSensor)
        implements ColliderPlan {}
