package dev.ballast.editor.viewport.tool;

import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.viewport.handle.Handle;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Sketch;
import dev.ballast.editor.viewport.handle.Snapping;
import dev.ballast.editor.viewport.handle.Transforms;
import dev.ballast.editor.viewport.joint.JointHandles;
import dev.ballast.editor.viewport.shape.ShapeHandles;
import dev.ballast.path.MovingPath;
import dev.ballast.scene.Entity;
import java.util.List;
import java.util.Optional;

/** Edits the collider, or the joint, that was selected last. */
record ShapeTool(Document document, Snapping snapping) implements Tool {
    @Override
    public String hint() {
        return document.selection()
                .primary()
                .map(document.scene()::entity)
                .map(ShapeTool::hintFor)
                .orElse("Select a collider or a joint");
    }

    @Override
    public List<Handle> handles(Pointing pointer) {
        return joint(pointer)
                .map(joint -> joint.all(pointer.view()))
                .orElseGet(() -> Transforms.of(
                                pointer.picture().solids(),
                                Selection.of(
                                        document.selection().primary().stream().toList()))
                        .entities()
                        .stream()
                        .flatMap(id -> ShapeHandles.of(id, pointer, snapping).stream())
                        .toList());
    }

    @Override
    public void sketch(Pointing pointer, Sketch sketch) {
        joint(pointer).ifPresent(joint -> joint.sketch(sketch));
    }

    private Optional<JointHandles> joint(Pointing pointer) {
        return JointTool.selectedJoint(document, pointer, snapping).filter(joint -> !joint.hasShape());
    }

    private static String hintFor(Entity entity) {
        if (entity.has(MovingPath.COMPONENT)) {
            return "Drag a point of the path, or a dot to resize · Right-click a point to remove it";
        }
        if (!entity.has(Collider.COMPONENT)) {
            return entity.has(Joint.COMPONENT)
                    ? JointTool.HANDLES_HINT
                    : "This has no collider of its own: click one of its parts";
        }
        return switch (entity.get(Collider.SHAPE)) {
            case POLYGON, CHAIN -> "Drag a point · Drag a hollow one to add it · Right-click one to remove it";
            case HULL, MESH ->
                entity.get(Collider.MESH).isEmpty()
                        ? "Drag a point · Right-click one to remove it"
                        : "A model gives this shape · The arrows offset it";
            default -> "Drag a dot to resize, with Shift both ways · The arrows offset the shape";
        };
    }
}
