package dev.ballast.character.internal;

import dev.ballast.character.Ladder;
import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.LineStyle;
import dev.ballast.feature.internal.Feature;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Entity;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes ladders known to every project, and draws their rungs. */
public final class Ladders extends Feature {
    private static final LineStyle RUNG = LineStyle.of("Ladder", 0xff9f68).withWidth(2);
    private static final double SPACING = 0.3;
    private static final int MOST_RUNGS = 200;

    public Ladders() {
        super(Ladder.COMPONENT, "Ladders", RUNG);
    }

    @Override
    public boolean isScenery() {
        return true;
    }

    @Override
    protected void draw(Entity entity, DebugScene scene, DebugLines lines) {
        scene.blueprint()
                .bodyOf(entity.id())
                .ifPresent(body -> body.collider(entity.id()).ifPresent(collider -> {
                    Pose pose = scene.poseOf(body).mul(collider.pose());
                    Bounds box = collider.shape().bounds();
                    int rungs = (int) Math.min(MOST_RUNGS, Math.ceil(box.size().y / SPACING));
                    List<Vector3dc> corners = box.corners();
                    for (int rung = 0; rung < rungs; rung++) {
                        double rise = box.size().y * (rung + 0.5) / rungs;
                        List<Vector3d> ring = IntStream.of(0, 1, 5, 4, 0)
                                .mapToObj(corner ->
                                        pose.transform(corners.get(corner).add(0, rise, 0, new Vector3d())))
                                .toList();
                        IntStream.range(0, 4).forEach(side -> lines.line(ring.get(side), ring.get(side + 1), RUNG));
                    }
                }));
    }
}
