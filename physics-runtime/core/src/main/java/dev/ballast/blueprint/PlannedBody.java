package dev.ballast.blueprint;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Component;
import java.util.List;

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
        BodyState still = BodyState.at(pose);
        return type == BodyType.STATIC
                ? still
                : still.withVelocity(settings.get(RigidBody.LINEAR_VELOCITY), settings.get(RigidBody.ANGULAR_VELOCITY));
    }
}
