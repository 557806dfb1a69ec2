package dev.ballast.debug;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.geometry.Pose;

/** Each dynamic body's centre of mass, with its principal axes. */
final class CenterOfMassLayer extends BuiltInLayer {
    private static final LineStyle CENTER =
            LineStyle.of("Centre of mass", 0xfff7c2).withHiddenOpacity(0.9);
    private static final double REACH_METRES = 0.15;
    private static final double LONGEST_PIXELS = 8;
    private static final double SHORTEST_PIXELS = 1.5;

    CenterOfMassLayer() {
        super("centers-of-mass", "Centres of Mass", false, CENTER);
    }

    @Override
    public void draw(DebugScene scene, DebugLines lines) {
        for (BodyPlan body : scene.blueprint().bodies()) {
            if (body.type() != BodyType.DYNAMIC
                    || scene.isStripped(body.id())
                    || lines.viewer().hides(body.id())) {
                continue;
            }
            Pose center = scene.poseOf(body).mul(body.mass().frame());
            double pixel = lines.viewer().metresPerPixel(center.position());
            double pixels = Math.min(LONGEST_PIXELS, REACH_METRES / pixel);
            if (pixels > SHORTEST_PIXELS
                    && lines.viewer().sees(center.position(), REACH_METRES)
                    && !Burial.hides(body, center.position(), lines.viewer())) {
                lines.cross(center, pixels * pixel, CENTER);
                lines.mark(center.position(), 8, pixels / 2, CENTER);
            }
        }
    }
}
