package dev.ballast.editor.viewport.tool;

import dev.ballast.component.Collider;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.viewport.handle.Handle;
import dev.ballast.editor.viewport.handle.MoveHandles;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.RotateGizmo;
import dev.ballast.editor.viewport.handle.ScaleGizmo;
import dev.ballast.editor.viewport.handle.Sketch;
import dev.ballast.editor.viewport.handle.Snapping;
import dev.ballast.editor.viewport.handle.Transforms;
import dev.ballast.editor.viewport.joint.JointHandles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;

/** Moves, turns or scales the selection. A joint is moved by its anchor, and shows its other handles with it. */
record TransformTool(ToolKind kind, Document document, Snapping snapping, BooleanProperty local) implements Tool {
    @Override
    public String hint() {
        if (document.selection().isEmpty()) {
            return "Click to select, and again for what is behind · Drag a box round several";
        }
        if (kind == ToolKind.MOVE && JointTool.isJointSelected(document)) {
            return document.scene().entity(document.selection().ids().get(0)).has(Collider.COMPONENT)
                    ? "Drag yellow dots for limits, or the arrows to move · Right-click a limit to remove it"
                    : JointTool.HANDLES_HINT;
        }
        if (kind == ToolKind.MOVE && snapping.vertices().get()) {
            return "Drag a vertex of the selection to another vertex";
        }
        return kind == ToolKind.MOVE && snapping.surfaces().get()
                ? "Drag the selection over a surface"
                : "Drag a handle · Ctrl turns steps on or off · Esc cancels";
    }

    @Override
    public List<Handle> handles(Pointing pointer) {
        Transforms transforms = Transforms.of(pointer.picture().solids(), document.selection());
        if (transforms.entities().isEmpty()) {
            return List.of();
        }
        return switch (kind) {
            case ROTATE -> new RotateGizmo(transforms, transforms.gizmo(local.get()), snapping).handles(pointer.view());
            // A transform can be stretched only along its own axes.
            case SCALE -> new ScaleGizmo(transforms, transforms.gizmo(true), snapping).handles(pointer.view());
            default ->
                joint(pointer)
                        .map(joint -> joint.hasShape()
                                ? Stream.concat(
                                                joint.limits(pointer.view()),
                                                move(transforms, pointer).all(pointer).stream())
                                        .toList()
                                : joint.all(pointer.view()))
                        .orElseGet(() -> move(transforms, pointer).all(pointer));
        };
    }

    @Override
    public Optional<Handle> handleUnder(Pointing pointer) {
        Transforms transforms = Transforms.of(pointer.picture().solids(), document.selection());
        return kind == ToolKind.MOVE && !transforms.entities().isEmpty()
                ? move(transforms, pointer).body(pointer)
                : Optional.empty();
    }

    @Override
    public void sketch(Pointing pointer, Sketch sketch) {
        joint(pointer).ifPresent(joint -> joint.sketch(sketch));
    }

    @Override
    public boolean followsPointer() {
        return snapping.vertices().get();
    }

    private MoveHandles move(Transforms transforms, Pointing pointer) {
        return new MoveHandles(transforms, pointer.picture().solids(), local.get(), snapping);
    }

    private Optional<JointHandles> joint(Pointing pointer) {
        return JointTool.selectedJoint(document, pointer, snapping).filter(joint -> kind == ToolKind.MOVE);
    }
}
