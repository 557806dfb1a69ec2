package dev.ballast.debug;

import dev.ballast.blueprint.JointPlan;

/** Every joint's anchors, axis, limits and present position. */
final class JointLayer extends BuiltInLayer {
    JointLayer() {
        super(
                "joints",
                "Joints",
                true,
                JointDrawing.AXIS,
                JointDrawing.LIMIT,
                JointDrawing.POSITION,
                JointDrawing.BROKEN);
    }

    @Override
    public void draw(DebugScene scene, DebugLines lines) {
        for (JointPlan joint : scene.blueprint().joints()) {
            if (lines.viewer().hides(joint.id())
                    || scene.isStripped(joint.id())
                    || scene.isStripped(joint.body2())
                    || joint.body1().filter(scene::isStripped).isPresent()) {
                continue;
            }
            JointDrawing drawing = new JointDrawing(scene, joint, lines);
            if (scene.isBroken(joint.id())) {
                drawing.drawBroken();
            } else {
                drawing.draw();
            }
        }
    }
}
