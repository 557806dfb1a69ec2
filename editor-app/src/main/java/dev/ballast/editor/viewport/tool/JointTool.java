package dev.ballast.editor.viewport.tool;

import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Joint;
import dev.ballast.debug.DebugScene;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.handle.Handle;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Sketch;
import dev.ballast.editor.viewport.handle.Snapping;
import dev.ballast.editor.viewport.handle.Transforms;
import dev.ballast.editor.viewport.joint.AxisGuess;
import dev.ballast.editor.viewport.joint.Chain;
import dev.ballast.editor.viewport.joint.JointHandles;
import dev.ballast.editor.viewport.joint.JointPlacement;
import dev.ballast.editor.viewport.joint.JointPreset;
import dev.ballast.editor.viewport.solid.Solid;
import dev.ballast.editor.viewport.solid.Spot;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.geometry.Pose;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Makes a joint with two clicks: the place on a body, and then what it is tied to. */
final class JointTool implements Tool {
    static final String HANDLES_HINT =
            "Drag yellow dots for limits, the pink square for the axis · Right-click a limit to remove it";

    /** The first click, held in its body's space so that it rides along during play. */
    private record Pin(String body, Pose bodyPose, Spot spot, Vector3dc axis) {}

    private final Workspace workspace;
    private final Document document;
    private final Snapping snapping;
    private final Supplier<DebugScene> shown;
    private final ObjectProperty<JointPreset> kind = new SimpleObjectProperty<>(JointPreset.HINGE);
    private final Action chain;
    private Optional<Pin> first = Optional.empty();

    JointTool(Workspace workspace, Snapping snapping, Supplier<DebugScene> shown) {
        this.workspace = workspace;
        this.snapping = snapping;
        this.shown = shown;
        document = workspace.document();
        chain = Action.of("join-chain", "Join into a Chain", this::joinSelection)
                .icon(MaterialDesignT.TRANSIT_CONNECTION_HORIZONTAL)
                .showing(kind.map(preset -> "Join into a Chain (" + preset.label() + ")"))
                .shortcut("Shift+J")
                .enabledWhen(document.selectionProperty().map(selection -> !selection.isEmpty()));
    }

    /** Returns the handles of the selection, if that is one joint that the mouse may change. */
    static Optional<JointHandles> selectedJoint(Document document, Pointing pointer, Snapping snapping) {
        return document.selection().ids().size() > 1
                ? Optional.empty()
                : Transforms.of(pointer.picture().solids(), document.selection()).entities().stream()
                        .findFirst()
                        .flatMap(id -> JointHandles.of(id, pointer.shown(), snapping));
    }

    static boolean isJointSelected(Document document) {
        return document.selection().ids().size() == 1
                && document.scene().entity(document.selection().ids().get(0)).has(Joint.COMPONENT);
    }

    Toolbox.Option kinds() {
        return Toolbox.menu("joint-kind", "The kind of joint", List.of(JointPreset.values()), JointPreset::label, kind);
    }

    Action chain() {
        return chain;
    }

    @Override
    public String hint() {
        if (first.isPresent()) {
            return "Click what it is tied to, or empty space for the fixed world · Esc cancels";
        }
        return isJointSelected(document)
                ? "Drag yellow dots for limits, or click a body for the next joint"
                : "Click a body where the joint should be · Ctrl keeps off its corners and middles";
    }

    @Override
    public List<Handle> handles(Pointing pointer) {
        return editedJoint(pointer).map(joint -> joint.all(pointer.view())).orElse(List.of());
    }

    @Override
    public void sketch(Pointing pointer, Sketch sketch) {
        editedJoint(pointer).ifPresent(joint -> joint.sketch(sketch));
        Optional<Pin> pin = first.filter(
                held -> pointer.shown().blueprint().body(held.body()).isPresent());
        pin.or(() -> pinAt(pointer)).ifPresent(at -> {
            Vector3d point = sinceClicked(at, pointer).transform(at.spot().point());
            if (kind.get().kind() != JointKind.FIXED && kind.get().kind() != JointKind.DISTANCE) {
                Vector3d arm = sinceClicked(at, pointer)
                        .rotate(at.axis())
                        .mul(40 * pointer.view().metresPerPixel(point));
                sketch.line(point.sub(arm, new Vector3d()), point.add(arm, new Vector3d()), Sketch.PINK, 2);
            }
            sketch.dot(point, Sketch.PINK);
            if (pin.isPresent() && !pointer.isAway()) {
                Optional<Spot> other = secondAt(pointer, at);
                Vector3dc end = other.map(Spot::point).orElseGet(() -> inSpace(pointer, point));
                sketch.line(point, end, Sketch.WHITE, 1);
                sketch.caption(
                        end,
                        nameOf(at.body(), pointer) + " to "
                                + other.map(spot -> nameOf(spot.solid().look().body(), pointer))
                                        .orElse("the fixed world"));
            }
        });
    }

    @Override
    public boolean takesClicks() {
        return true;
    }

    @Override
    public boolean isMidway() {
        return first.isPresent();
    }

    @Override
    public void click(Pointing pointer) {
        Blueprint blueprint = pointer.shown().blueprint();
        Optional<Pin> held = first.filter(pin -> blueprint.body(pin.body()).isPresent());
        first = held.isPresent() ? Optional.empty() : pinAt(pointer);
        held.ifPresent(pin -> {
            Pose moved = sinceClicked(pin, pointer);
            Vector3d point = moved.transform(pin.spot().point());
            Optional<Spot> other = secondAt(pointer, pin);
            JointPlacement joint = JointPlacement.between(
                    kind.get(),
                    pin.body(),
                    point,
                    moved.rotate(pin.axis()),
                    other.map(spot -> spot.solid().look().body()),
                    other.map(Spot::point).orElseGet(() -> inSpace(pointer, point)),
                    blueprint);
            JointPlacement.insert(document, "Add " + kind.get().label(), List.of(joint), pointer.shown());
        });
    }

    @Override
    public void reset() {
        first = Optional.empty();
    }

    private Optional<JointHandles> editedJoint(Pointing pointer) {
        return selectedJoint(document, pointer, snapping).filter(joint -> first.isEmpty());
    }

    private Optional<Pin> pinAt(Pointing pointer) {
        return bodiesAt(pointer).findFirst().map(pointer::landmarkOn).map(spot -> {
            String body = spot.solid().look().body();
            return new Pin(
                    body,
                    pointer.shown().worldPose(body),
                    spot,
                    AxisGuess.at(spot, kind.get().kind()));
        });
    }

    /** In 2D a pin goes through two shapes that overlap. In 3D the same body again means the world, as indoors there is no empty space. */
    private static Optional<Spot> secondAt(Pointing pointer, Pin pin) {
        boolean flat = pin.spot().solid().look().flat();
        return bodiesAt(pointer)
                .filter(solid -> solid.look().flat() == flat)
                .limit(flat ? Long.MAX_VALUE : 1)
                .filter(solid -> !solid.look().body().equals(pin.body()))
                .findFirst()
                .map(pointer::landmarkOn);
    }

    private static Stream<Solid> bodiesAt(Pointing pointer) {
        return pointer.picture().solidsAt(pointer.x(), pointer.y()).stream()
                .filter(solid -> solid.look().presence() != Solid.Presence.GHOST
                        && pointer.shown().blueprint().body(solid.look().body()).isPresent());
    }

    /** Returns the point under the pointer that is as far off as another. */
    private Vector3dc inSpace(Pointing pointer, Vector3dc near) {
        Vector3d normal = Axis.of(
                        pointer.view().isFlat()
                                ? 2
                                : pointer.view().towardEye(near).mul(1, 0.2, 1).maxComponent())
                .direction();
        boolean flat = first.filter(pin -> pin.spot().solid().look().flat()).isPresent();
        return pointer.ray()
                .onPlane(near, flat ? Axis.Z.direction() : normal)
                .<Vector3dc>map(point -> snapping.inPlane(point, normal, pointer))
                .orElse(near);
    }

    private static Pose sinceClicked(Pin pin, Pointing pointer) {
        return pointer.shown().worldPose(pin.body()).mul(pin.bodyPose().inverse());
    }

    private static String nameOf(String id, Pointing pointer) {
        return pointer.shown().blueprint().scene().entity(id).displayName();
    }

    private void joinSelection() {
        DebugScene now = shown.get();
        List<JointPlacement> joints =
                Chain.through(Chain.bodiesIn(document.selection(), now.blueprint()), kind.get(), now);
        if (joints.isEmpty()) {
            workspace
                    .log()
                    .add(
                            MessageLog.Level.WARNING,
                            "There is nothing to join. Select two or more bodies of one world, some of them dynamic, that are not joined yet.");
        } else {
            JointPlacement.insert(document, "Join into a Chain", joints, now);
        }
    }
}
