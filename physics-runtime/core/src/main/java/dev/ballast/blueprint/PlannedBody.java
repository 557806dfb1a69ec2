package dev.ballast.blueprint;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Axes;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Component;
import dev.ballast.scene.Property;
import java.util.List;
import org.joml.Vector3d;

record PlannedBody(
        String id,
        BodyType type,
        Dimension dimension,
        Pose pose,
        List<ColliderPlan> colliders,
        MassProperties mass,
        Component settings)
        implements BodyPlan {
    @Override
    public BodyState start() {
        Vector3d linear = new Vector3d(settings.get(RigidBody.LINEAR_VELOCITY));
        Vector3d angular = new Vector3d(settings.get(RigidBody.ANGULAR_VELOCITY));
        restrict(linear, angular);
        return type == BodyType.STATIC ? BodyState.at(pose) : BodyState.of(pose, linear, angular, false);
    }

    @Override
    public Axes lockedPosition() {
        Axes locked = locks(RigidBody.LOCK_POSITION);
        return dimension == Dimension.TWO_D ? new Axes(locked.x(), locked.y(), false) : locked;
    }

    @Override
    public Axes lockedRotation() {
        Axes locked = locks(RigidBody.LOCK_ROTATION);
        return dimension == Dimension.TWO_D ? new Axes(false, false, locked.z()) : locked;
    }

    @Override
    public void restrict(Vector3d linear, Vector3d angular) {
        lockedPosition().clear(linear);
        lockedRotation().clear(angular);
        if (dimension == Dimension.TWO_D) {
            linear.z = 0;
            angular.set(0, 0, angular.z);
        }
    }

    @Override
    public boolean isContinuous() {
        return type == BodyType.DYNAMIC && settings.isSet(RigidBody.CCD) && settings.get(RigidBody.CCD);
    }

    private Axes locks(Property<Axes> key) {
        return type == BodyType.DYNAMIC && settings.isSet(key) ? settings.get(key) : Axes.NONE;
    }
}
