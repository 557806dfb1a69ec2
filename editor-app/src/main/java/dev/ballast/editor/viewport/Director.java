package dev.ballast.editor.viewport;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.solid.Framing;
import dev.ballast.editor.viewport.solid.Solids;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** Aims the camera: at a scene as it opens, and wherever the View menu asks. */
final class Director {
    private final Document document;
    private final CameraRig rig;
    private final Solids solids;
    private final DoubleSupplier aspect;
    private final Runnable redraw;
    private boolean awaitingScene = true;
    /** The camera as the opening of a scene left it. Until the user moves on from it, a resize frames the scene anew. */
    private @Nullable Camera opening;
    /** How to aim the camera as soon as the picture has caught up with the document, as it has not right after an edit. */
    private @Nullable UnaryOperator<Camera> toFrame;

    Director(Document document, CameraRig rig, Solids solids, DoubleSupplier aspect, Runnable redraw) {
        this.document = document;
        this.rig = rig;
        this.solids = solids;
        this.aspect = aspect;
        this.redraw = redraw;
        document.loadsProperty().subscribe((old, count) -> {
            awaitingScene = true;
            redraw.run();
        });
    }

    /** Declares its actions, and returns those that deserve a button. */
    List<Action> declare(Actions actions, Action follow) {
        List<Action> framing = List.of(
                Action.of("view-2d", "2D View", this::switchView)
                        .checkedWhen(rig.flatProperty())
                        .icon(MaterialDesignV.VIDEO_2D)
                        .shortcut("2"),
                Action.of("frame-selection", "Frame Selection", () -> frame(this::onSelection))
                        .icon(MaterialDesignI.IMAGE_FILTER_CENTER_FOCUS)
                        .shortcut("F")
                        .enabledWhen(document.selectionProperty().map(selection -> !selection.isEmpty())),
                Action.of("frame-all", "Frame All", () -> frame(this::onAll))
                        .icon(MaterialDesignF.FIT_TO_SCREEN_OUTLINE)
                        .shortcut("Shift+F"),
                follow);
        actions.add(Actions.Menu.VIEW, framing.toArray(Action[]::new));
        actions.add(
                Actions.Menu.VIEW,
                side("top", "Top View", Axis.Y, 7),
                side("front", "Front View", Axis.Z, 1),
                side("side", "Side View", Axis.X, 3),
                Action.of("view-perspective", "Perspective View", rig::lookInPerspective)
                        .shortcut("5")
                        .alternativeShortcut("Numpad 5"));
        actions.addSubmenu(
                Actions.Menu.VIEW,
                "Opposite Views",
                opposite("bottom", "Bottom View", Axis.Y, 7),
                opposite("back", "Back View", Axis.Z, 1),
                opposite("other-side", "Other Side View", Axis.X, 3));
        return framing;
    }

    void showFlat() {
        if (!rig.camera().flat()) {
            switchView();
        }
    }

    void lookAt(Bounds box) {
        frame(from -> from.framing(List.of(box), aspect.getAsDouble()));
    }

    void resized() {
        awaitingScene |= rig.camera() == opening;
    }

    /** Does what has been waiting for the picture to show the document. */
    void catchUp() {
        if ((!awaitingScene && toFrame == null)
                || !solids.shown().blueprint().authored().equals(document.editable())) {
            return;
        }
        if (awaitingScene) {
            awaitingScene = false;
            rig.reset(onAll(home(isAllFlat(solids.shown().blueprint()))));
            opening = rig.camera();
        }
        if (toFrame != null) {
            rig.glideTo(toFrame.apply(rig.camera()));
            toFrame = null;
        }
    }

    /** The first object in an empty scene shows which world the user means to work in. */
    void followFirstBody(Blueprint before, Blueprint after) {
        if (!awaitingScene
                && before.bodies().isEmpty()
                && !after.bodies().isEmpty()
                && isAllFlat(after) != rig.camera().flat()) {
            rig.reset(home(isAllFlat(after)).lookingAt(rig.camera().pivot()));
        }
    }

    private Action side(String id, String name, Axis from, int digit) {
        return Action.of("view-" + id, name, () -> rig.lookFrom(from.direction()))
                .shortcut(String.valueOf(digit))
                .alternativeShortcut("Numpad " + digit);
    }

    /** Blender's Ctrl works on the number pad alone, since Ctrl with a digit goes to a panel. */
    private Action opposite(String id, String name, Axis from, int digit) {
        return Action.of("view-" + id, name, () -> rig.lookFrom(from.direction().negate()))
                .shortcut("Shift+" + digit)
                .alternativeShortcut("Shortcut+Numpad " + digit);
    }

    private void switchView() {
        rig.switchView(() -> onAll(home(!rig.camera().flat())));
    }

    private void frame(UnaryOperator<Camera> aim) {
        toFrame = aim;
        redraw.run();
    }

    private static boolean isAllFlat(Blueprint blueprint) {
        return !blueprint.bodies().isEmpty()
                && blueprint.bodies().stream().allMatch(body -> body.dimension() == Dimension.TWO_D);
    }

    private static Camera home(boolean flat) {
        return flat ? Camera.HOME.flattened() : Camera.HOME;
    }

    private Camera onSelection(Camera from) {
        List<String> selected = document.selection().ids();
        // A figure fills little of its box, and is tuned rather than moved about.
        boolean figure = solids.skins().stream().anyMatch(skin -> selected.contains(skin.id()));
        return Framing.of(selected, solids)
                .map(box -> figure
                        ? from.framing(List.of(box), aspect.getAsDouble())
                        : from.focusing(box, aspect.getAsDouble()))
                .orElse(from);
    }

    private Camera onAll(Camera from) {
        List<Bounds> boxes = from.flat() ? Framing.ofFlatWorld(solids) : Framing.ofAll(solids);
        return boxes.isEmpty()
                ? home(from.flat()).projected(from.projection())
                : from.framing(boxes, aspect.getAsDouble());
    }
}
