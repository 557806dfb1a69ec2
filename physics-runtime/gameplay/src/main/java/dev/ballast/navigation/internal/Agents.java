package dev.ballast.navigation.internal;

import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.LineStyle;
import dev.ballast.feature.internal.Feature;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.navigation.Navigation;
import dev.ballast.scene.Entity;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes navigation known to every project, and draws its agent and its box. */
public final class Agents extends Feature {
    private static final LineStyle AGENT =
            LineStyle.of("Agent and baked box", 0x6fb7ff).withWidth(1.5).withHiddenOpacity(0.3);

    public Agents() {
        super(Navigation.COMPONENT, "Navigation Agents", AGENT);
    }

    @Override
    protected void draw(Entity entity, DebugScene scene, DebugLines lines) {
        Vector3dc feet = scene.blueprint().worldPose(entity.id()).position();
        Pose pose = Pose.at(feet.x(), feet.y(), feet.z());
        double radius = entity.get(Navigation.AGENT_RADIUS);
        double half = entity.get(Navigation.AGENT_HEIGHT) / 2;
        lines.shape(new Shape.Cylinder(radius, half), pose.mul(Pose.at(0, half, 0)), AGENT);
        lines.circle(
                feet.add(0, entity.get(Navigation.STEP_HEIGHT), 0, new Vector3d()),
                new Vector3d(radius, 0, 0),
                new Vector3d(0, 0, radius),
                AGENT);
        lines.shape(
                new Shape.Box(entity.get(Navigation.SIZE).div(2, new Vector3d())),
                pose,
                AGENT.withWidth(1).faded(0.4).withHiddenOpacity(0));
    }
}
