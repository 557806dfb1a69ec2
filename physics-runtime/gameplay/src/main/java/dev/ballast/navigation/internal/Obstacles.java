package dev.ballast.navigation.internal;

import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.LineStyle;
import dev.ballast.feature.internal.Feature;
import dev.ballast.navigation.Obstacle;
import dev.ballast.scene.Entity;

/** Makes obstacles known to every project, and outlines them. */
public final class Obstacles extends Feature {
    private static final LineStyle OUTLINE =
            LineStyle.of("Obstacle", 0xff7a59).withWidth(2).withHiddenOpacity(0.25);

    public Obstacles() {
        super(Obstacle.COMPONENT, "Navigation Obstacles", OUTLINE);
    }

    @Override
    protected void draw(Entity entity, DebugScene scene, DebugLines lines) {
        for (Entity part : scene.blueprint().scene().subtree(entity.id())) {
            scene.blueprint()
                    .bodyOf(part.id())
                    .ifPresent(body -> body.collider(part.id())
                            .ifPresent(collider -> lines.shape(
                                    collider.shape(), scene.poseOf(body).mul(collider.pose()), OUTLINE)));
        }
    }
}
