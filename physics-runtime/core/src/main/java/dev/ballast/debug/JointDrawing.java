package dev.ballast.debug;

import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.debug.internal.JointGeometry;
import dev.ballast.geometry.Pose;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Draws one joint. */
final class JointDrawing {
    static final LineStyle AXIS = LineStyle.of("Joint", 0xff6ec7).withWidth(1.5).withHiddenOpacity(0.5);
    static final LineStyle LIMIT =
            LineStyle.of("Limit", 0xf2cc3d).withWidth(1.5).withHiddenOpacity(0.4);
    static final LineStyle POSITION =
            LineStyle.of("Position", 0xffffff).withWidth(2).withHiddenOpacity(0.7);
    static final LineStyle BROKEN =
            LineStyle.of("Broken", 0xff3b30).withWidth(2).withHiddenOpacity(0.7);

    private static final double LARGEST_PIXELS = 70;
    private static final double SMALLEST_PIXELS = 5;

    private final JointGeometry geometry;
    private final DebugLines lines;
    private final Pose first;
    private final Pose second;
    private final Vector3dc load;
    private final double pixel;
    private final double size;

    JointDrawing(DebugScene scene, JointPlan joint, DebugLines lines) {
        this.lines = lines;
        geometry = JointGeometry.of(scene, joint);
        first = geometry.first();
        second = geometry.second();
        load = geometry.load();
        pixel = lines.viewer().metresPerPixel(first.position());
        size = Math.min(LARGEST_PIXELS * pixel, Math.max(0.2, 0.9 * load.length()));
    }

    void draw() {
        TravelDrawing travel = new TravelDrawing(geometry, lines);
        if (geometry.joint().kind() == JointKind.DISTANCE) {
            travel.tether();
            return;
        }
        travel.rails(size);
        if (size < SMALLEST_PIXELS * pixel || !lines.viewer().sees(second.position(), load.length() + size)) {
            return;
        }
        lines.mark(second.position(), 8, 2.5, AXIS);
        // Anchors that have come apart show as a line between them.
        lines.line(travel.allowedPlace(), second.position(), AXIS);
        lines.line(second.position(), second.transform(load), AXIS.withWidth(1).faded(0.6));
        new TurnDrawing(geometry, size, lines).draw();
    }

    /** Crosses out both anchors, which now go their own ways. */
    void drawBroken() {
        for (Pose anchor : List.of(first, second)) {
            double reach = Math.min(0.15, 6 * lines.viewer().metresPerPixel(anchor.position()));
            for (int slant = -1; slant <= 1; slant += 2) {
                Vector3d arm = lines.viewer().eye().rotate(new Vector3d(reach, slant * reach, 0));
                lines.line(anchor.position().sub(arm, new Vector3d()), arm.add(anchor.position()), BROKEN);
            }
        }
    }
}
