package dev.ballast.debug;

import dev.ballast.backend.BodyState;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import org.joml.Vector3d;

/** Every collider's wireframe, coloured by what its body is doing. */
final class ColliderLayer extends BuiltInLayer {
    private static final LineStyle STATIC = LineStyle.of("Static", 0x9fb0c3).faded(0.8);
    private static final LineStyle KINEMATIC = LineStyle.of("Kinematic", 0xc792ff);
    private static final LineStyle DYNAMIC = LineStyle.of("Dynamic", 0x62e884);
    private static final LineStyle SLEEPING = LineStyle.of("Sleeping", 0x4f86f0);
    private static final LineStyle SENSOR = LineStyle.of("Sensor", 0x25d3e0).withHiddenOpacity(0.25);
    private static final LineStyle STRIPPED = LineStyle.of("Stripped", 0xb0776f).faded(0.7);

    /** Wireframes fade out between these two sizes on screen, so that a far crowd does not become a carpet. */
    private static final double UNSEEN_PIXELS = 8;

    private static final double CLEAR_PIXELS = 50;
    private static final double BACKDROP_OPACITY = 0.2;

    ColliderLayer() {
        super("colliders", "Colliders", true, STATIC, KINEMATIC, DYNAMIC, SLEEPING, SENSOR, STRIPPED);
    }

    @Override
    public void draw(DebugScene scene, DebugLines lines) {
        for (BodyPlan body : scene.blueprint().bodies()) {
            Pose bodyPose = scene.poseOf(body);
            double strength = lines.viewer().isFlat() && body.dimension() == Dimension.THREE_D ? BACKDROP_OPACITY : 1;
            for (ColliderPlan collider : body.colliders()) {
                if (lines.viewer().hides(collider.id())) {
                    continue;
                }
                Pose pose = bodyPose.mul(collider.pose());
                Bounds bounds = collider.shape().bounds();
                Vector3d center = pose.transform(bounds.center());
                double across = bounds.size().length();
                double pixels = across / lines.viewer().metresPerPixel(center);
                if (pixels > UNSEEN_PIXELS && lines.viewer().sees(center, across / 2)) {
                    LineStyle style = scene.isStripped(collider.id())
                            ? STRIPPED
                            : collider.isSensor() ? SENSOR : styleOf(scene, body);
                    lines.shape(
                            collider.shape(),
                            body.dimension(),
                            pose,
                            style.faded((pixels - UNSEEN_PIXELS) / (CLEAR_PIXELS - UNSEEN_PIXELS))
                                    .faded(strength));
                }
            }
        }
    }

    private static LineStyle styleOf(DebugScene scene, BodyPlan body) {
        return switch (body.type()) {
            case STATIC -> STATIC;
            case KINEMATIC -> KINEMATIC;
            case DYNAMIC -> scene.stateOf(body).filter(BodyState::isSleeping).isPresent() ? SLEEPING : DYNAMIC;
        };
    }
}
