package dev.ballast.editor.viewport;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.debug.DebugLayer;
import dev.ballast.debug.DebugScene;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.play.Playback;
import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.handle.Manipulator;
import dev.ballast.editor.viewport.handle.MoveGizmo;
import dev.ballast.editor.viewport.solid.Framing;
import dev.ballast.editor.viewport.solid.Marker;
import dev.ballast.editor.viewport.solid.Picker;
import dev.ballast.editor.viewport.solid.Solids;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.joml.Vector2d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The 3D or 2D view of the document. It draws at most once a pulse, and only after something has changed. */
public final class Viewport extends StackPane {
    /** Finer lines than this would cost more than they show. */
    private static final double MOST_PIXEL_SCALE = 2;

    private final Workspace workspace;
    private final Document document;
    private final CameraRig rig = new CameraRig(this::redraw);
    private final Solids solids;
    private final Overlays overlays;
    private final Manipulator manipulator;
    private final BigMeshes bigMeshes;
    private final SolidLayer solidLayer;
    private final LineLayer lineLayer;
    private final HandleLayer handleLayer = new HandleLayer();
    private final AxisWidget axes = new AxisWidget(rig::lookFrom);
    private final Legend legend = new Legend();
    private List<Marker> markers = List.of();
    private Subscription contactWatch = Subscription.EMPTY;
    private boolean stale = true;
    private boolean awaitingScene = true;

    /** The camera as the opening of a scene left it. Until the user moves on from it, a resize frames the scene anew. */
    private @Nullable Camera opening;

    /** How to aim the camera as soon as the picture has caught up with the document, as it has not right after an edit. */
    private @Nullable UnaryOperator<Camera> toFrame;

    private long picturesDrawn;

    public Viewport(Workspace workspace) {
        this.workspace = workspace;
        document = workspace.document();
        solids = new Solids(document.project());
        overlays = new Overlays(workspace.preferences(), rig.flatProperty());
        manipulator = new Manipulator(document);
        LitMeshes meshes = new LitMeshes();
        bigMeshes = new BigMeshes(workspace.worker(), meshes, workspace.log()::error, this::redraw);
        BooleanProperty antialiased = workspace.preferences().flag("viewport.antialiasing", true);
        solidLayer = new SolidLayer(meshes, antialiased.get());
        antialiased.subscribe((was, on) -> {
            solidLayer.setAntialiased(on);
            redraw();
        });
        lineLayer = new LineLayer(overlays);

        setId("viewport");
        getStylesheets()
                .add(Objects.requireNonNull(Viewport.class.getResource("viewport.css"))
                        .toExternalForm());
        setMinSize(160, 120);
        setPrefSize(800, 600);
        setFocusTraversable(true);
        getChildren()
                .addAll(
                        solidLayer,
                        lineLayer,
                        handleLayer,
                        new Chrome(declareActions(antialiased), legend, axes, rig.flatProperty()));
        new Pointer(this, document, rig, manipulator, this::picture, () -> handleLayer.draw(view(), manipulator))
                .install();
        document.setDropPoint(() -> picture().dropPoint());
        document.setDropPointOnPlane(z -> picture().dropPointOnPlane(z));
        watch();
    }

    /** Returns where a point of the world shows, in this node's coordinates, unless it is behind the camera. */
    public Optional<Vector2d> project(Vector3dc point) {
        return view().project(point);
    }

    Camera camera() {
        return rig.camera();
    }

    long picturesDrawn() {
        return picturesDrawn;
    }

    @Override
    protected void layoutChildren() {
        if (stale) {
            draw();
            stale = false;
        }
        super.layoutChildren();
    }

    /** Drawing happens in the layout pass, which comes once a pulse and before any snapshot. */
    private void redraw() {
        stale = true;
        requestLayout();
    }

    private List<Action> declareActions(BooleanProperty antialiased) {
        Action frameSelection = Action.of("frame-selection", "Frame Selection", () -> frame(this::onSelection))
                .icon(MaterialDesignI.IMAGE_FILTER_CENTER_FOCUS)
                .shortcut("F")
                .enabledWhen(document.selectionProperty().map(selection -> !selection.isEmpty()));
        Action frameAll = Action.of("frame-all", "Frame All", () -> frame(this::onAll))
                .icon(MaterialDesignF.FIT_TO_SCREEN_OUTLINE)
                .shortcut("Shift+F");
        Action flatView = Action.of(
                        "view-2d",
                        "2D View",
                        () -> rig.switchView(() -> onAll(home(!rig.camera().flat()))))
                .checkedWhen(rig.flatProperty())
                .icon(MaterialDesignV.VIDEO_2D)
                .shortcut("2");
        workspace.actions().add(Actions.Menu.VIEW, flatView, frameSelection, frameAll);
        workspace.actions().add(Actions.Menu.VIEW, overlays.toggles().toArray(Action[]::new));
        workspace.actions().add(Actions.Menu.VIEW, Action.toggle("antialiasing", "Antialiasing", antialiased));
        return Stream.concat(Stream.of(flatView, frameSelection, frameAll), overlays.toggles().stream())
                .toList();
    }

    private void watch() {
        Stream.of(
                        workspace.blueprint(),
                        workspace.playback().frameProperty(),
                        workspace.playback().contactsProperty(),
                        document.selectionProperty(),
                        sceneProperty().flatMap(Scene::windowProperty).flatMap(Window::renderScaleXProperty))
                .forEach(source -> source.subscribe((old, value) -> redraw()));
        document.loadsProperty().subscribe((old, count) -> {
            awaitingScene = true;
            redraw();
        });
        layoutBoundsProperty().subscribe((old, bounds) -> {
            setClip(new Rectangle(bounds.getWidth(), bounds.getHeight()));
            awaitingScene |= rig.camera() == opening;
            redraw();
        });
        overlays.onChange(this::restyle);
        workspace.preferences().darkTheme().subscribe(dark -> restyle());
    }

    private void restyle() {
        pseudoClassStateChanged(PseudoClass.getPseudoClass("light"), palette() == Palette.LIGHT);
        legend.show(overlays.visibleLayers());
        contactWatch.unsubscribe();
        contactWatch = overlays.visibleLayers().stream().anyMatch(DebugLayer::needsContacts)
                ? workspace.playback().watchContacts()
                : Subscription.EMPTY;
        redraw();
    }

    private void draw() {
        Playback playback = workspace.playback();
        DebugScene next = playback.frameProperty()
                .getValue()
                .map(frame -> DebugScene.of(frame, playback.contactsProperty().getValue()))
                .orElseGet(() -> DebugScene.of(workspace.blueprint().getValue()));
        Blueprint shown = solids.shown().blueprint();
        if (bigMeshes.areReady(next.blueprint(), shown)) {
            solidLayer.apply(solids.update(next));
            if (next.blueprint() != shown) {
                markers = Marker.update(markers, shown, next.blueprint());
                followFirstBody(shown, next.blueprint());
            }
        }
        if ((awaitingScene || toFrame != null)
                && solids.shown().blueprint().authored().equals(document.editable())) {
            frameAsAsked();
        }
        solidLayer.apply(solids.setFlatView(rig.camera().flat()));
        Picker picture = picture();
        double pixelScale = getScene() == null || getScene().getWindow() == null
                ? 1
                : getScene().getWindow().getRenderScaleX();
        solidLayer.show(picture.view());
        lineLayer.draw(picture, document.selection(), palette(), Math.min(MOST_PIXEL_SCALE, pixelScale));
        manipulator.setHandles(MoveGizmo.handles(solids.shown(), document.selection()));
        handleLayer.draw(picture.view(), manipulator);
        axes.show(picture.view());
        picturesDrawn++;
    }

    private void frame(UnaryOperator<Camera> aim) {
        toFrame = aim;
        redraw();
    }

    private void frameAsAsked() {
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
    private void followFirstBody(Blueprint before, Blueprint after) {
        if (!awaitingScene
                && before.bodies().isEmpty()
                && !after.bodies().isEmpty()
                && isAllFlat(after) != rig.camera().flat()) {
            rig.reset(home(isAllFlat(after)).lookingAt(rig.camera().pivot()));
        }
    }

    private static boolean isAllFlat(Blueprint blueprint) {
        return !blueprint.bodies().isEmpty()
                && blueprint.bodies().stream().allMatch(body -> body.dimension() == Dimension.TWO_D);
    }

    private static Camera home(boolean flat) {
        return flat ? Camera.HOME.flattened() : Camera.HOME;
    }

    private Camera onSelection(Camera from) {
        return Framing.of(document.selection().ids(), solids)
                .map(box -> from.focusing(box, view().aspect()))
                .orElse(from);
    }

    private Camera onAll(Camera from) {
        List<Bounds> boxes = from.flat() ? Framing.ofFlatWorld(solids) : Framing.ofAll(solids);
        return boxes.isEmpty() ? home(from.flat()) : from.framing(boxes, view().aspect());
    }

    private View view() {
        return new View(rig.camera(), getWidth(), getHeight());
    }

    private Picker picture() {
        return new Picker(view(), solids, Marker.worthShowing(markers, document.selection()));
    }

    private Palette palette() {
        return workspace.preferences().darkTheme().get() ? Palette.DARK : Palette.LIGHT;
    }
}
