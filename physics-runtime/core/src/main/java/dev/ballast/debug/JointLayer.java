package dev.ballast.debug;

import dev.ballast.blueprint.JointPlan;
import java.util.List;

/** Every joint's anchors, axis, limits and present position. */
final class JointLayer implements DebugLayer {
    @Override
    public String id() {
        return "joints";
    }

    @Override
    public String label() {
        return "Joints";
    }

    @Override
    public List<LineStyle> legend() {
        return List.of(JointDrawing.AXIS, JointDrawing.LIMIT, JointDrawing.POSITION);
    }

    @Override
    public void draw(DebugScene scene, DebugLines lines) {
        for (JointPlan joint : scene.blueprint().joints()) {
            new JointDrawing(scene, joint, lines).draw();
        }
    }
}
