package dev.ballast.debug;

import dev.ballast.blueprint.JointPlan;

/** Every joint's anchors, axis, limits and present position. */
final class JointLayer extends BuiltInLayer {
    JointLayer() {
        super("joints", "Joints", true, JointDrawing.AXIS, JointDrawing.LIMIT, JointDrawing.POSITION);
    }

    @Override
    public void draw(DebugScene scene, DebugLines lines) {
        for (JointPlan joint : scene.blueprint().joints()) {
            new JointDrawing(scene, joint, lines).draw();
        }
    }
}
