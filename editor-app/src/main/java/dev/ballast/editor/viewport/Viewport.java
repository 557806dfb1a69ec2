package dev.ballast.editor.viewport;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.debug.DebugLayer;
import dev.ballast.debug.LineStyle;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.control.ActionControls;
import dev.ballast.editor.control.Stylesheets;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.edit.Flags;
import dev.ballast.editor.room.Visit;
import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.solid.Ground;
import dev.ballast.editor.viewport.solid.Marker;
import dev.ballast.editor.viewport.solid.Picker;
import dev.ballast.editor.viewport.solid.Solids;
import dev.ballast.editor.viewport.tool.ToolKind;
import dev.ballast.editor.viewport.tool.Toolbox;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.Entity;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.joml.Vector2d;
import org.joml.Vector3dc;

/** The 3D or 2D view of the document. It draws at most once a pulse, and only after something has changed. */
public final class Viewport extends StackPane {
    /** Finer lines than this would cost more than they show. */
    private static final double MOST_PIXEL_SCALE = 2;

    private final Workspace workspace;
    private final Document document;
    private final Optional<Visit> visit;
    private final CameraRig rig = new CameraRig(this::redraw);
    private final Solids solids;
    private final Solids side;
    private final Director director;
    private final Following following;
    private final Steering steering;
    private final NavMeshes navMeshes;
    private final Overlays overlays;
    private final Indoors indoors;
    private final Toolbox toolbox;
    private final Pointer pointer;
    private final Intake intake;
    private final SolidLayer solidLayer;
    private final LineLayer lineLayer;
    private final HandleLayer handleLayer = new HandleLayer();
    private final AxisWidget axes = new AxisWidget(rig::lookFrom);
    private final Legend legend = new Legend();
    private final Chrome chrome;
    private List<Marker> markers = List.of();
    private Subscription contactWatch = Subscription.EMPTY;

    private boolean stale = true;
    private boolean handlesStale;
    private long picturesDrawn;

    public Viewport(Workspace workspace) {
        this(workspace, Optional.empty());
    }

    /** Shows a room, where there is a visit, in place of the document. */
    public Viewport(Workspace workspace, Optional<Visit> visit) {
        this.workspace = workspace;
        this.visit = visit;
        document = workspace.document();
        solids = new Solids(document.project());
        side = new Solids(document.project(), solids.models());
        director = new Director(document, rig, solids, () -> view().aspect(), this::redraw);
        following = new Following(document, rig, solids, this::redraw);
        steering = new Steering(workspace, visit, rig, this::redraw);
        Action control = steering.action();
        workspace.actions().add(Actions.Menu.PLAY, control);
        navMeshes = new NavMeshes(workspace, this::redraw);
        overlays = new Overlays(
                workspace.preferences(),
                rig.flatProperty(),
                Stream.concat(DebugLayer.installed().stream(), Stream.of(navMeshes))
                        .toList());
        indoors = new Indoors(document, this::picture, rig.flatProperty(), this::redraw);
        toolbox = new Toolbox(
                workspace,
                solids::shown,
                () -> navMeshes
                        .chosen()
                        .filter(baked -> baked.surface().isPresent())
                        .map(NavMeshes.Baked::mesh),
                this::redrawHandles);
        ViewportMenu menu = new ViewportMenu(this, workspace.actions());
        pointer = new Pointer(this, document, rig, this::picture, toolbox, menu, this::redrawHandles);
        LitMeshes meshes = new LitMeshes();
        BigMeshes bigMeshes = new BigMeshes(workspace.worker(), meshes, solids.models(), workspace.log(), this::redraw);
        BooleanProperty antialiased = workspace.preferences().flag("viewport.antialiasing", true);
        solidLayer = new SolidLayer(meshes, antialiased.get());
        antialiased.subscribe((was, on) -> {
            solidLayer.setAntialiased(on);
            redraw();
        });
        intake = new Intake(workspace, visit, bigMeshes, solidLayer);
        lineLayer = new LineLayer(overlays, workspace.playback().timeline());
        chrome = new Chrome(
                Bars.of(declareActions(antialiased)),
                toolbox,
                control,
                indoors.sectionBar(),
                legend,
                axes,
                rig.flatProperty());
        setId("viewport");
        getStylesheets().add(Stylesheets.of(Viewport.class, "viewport.css"));
        setMinSize(160, 120);
        setPrefSize(800, 600);
        setFocusTraversable(true);
        getChildren().addAll(solidLayer, lineLayer, handleLayer, chrome, steering);
        addEventFilter(MouseEvent.DRAG_DETECTED, event -> steering.stopTrailing());
        Stream.of(handleLayer, chrome)
                .forEach(layer -> layer.visibleProperty().bind(Bindings.not(steering.isActive())));
        following.waitWhileDragging(this);
        pointer.install();
        menu.answerTheMenuKeyWhileShowing(chrome);
        document.drop().setAimed(menu::isAimed);
        document.drop().setSpan(at -> view().metresPerPixel(at) * getWidth());
        document.drop()
                .setPoint(() ->
                        picture().ground().dropPoint(menu.aim().x(), menu.aim().y()));
        document.drop()
                .setOnPlane(z -> picture()
                        .ground()
                        .dropPointOnPlane(menu.aim().x(), menu.aim().y(), z));
        watch();
    }

    /** Returns where a point of the world shows, in this node's coordinates, unless it is behind the camera. */
    public Optional<Vector2d> project(Vector3dc point) {
        return view().project(point);
    }

    /** Tells whether the camera is at rest, and the picture and its handles show the document as it is. */
    public boolean isCurrent() {
        return !stale
                && !handlesStale
                && !rig.isGliding()
                && !navMeshes.isBaking()
                && solids.shown().blueprint().authored().equals(document.editable());
    }

    /** Shows the scene as a game does: with no tools, lines or grid, with nothing to select, and under a layer of its own. */
    public void showAsGame(Node overlay) {
        getChildren().removeAll(handleLayer, chrome);
        getChildren().add(overlay);
        overlays.keepOnlyScenery();
        solids.showAsGame();
        lineLayer.leaveOutMarkers();
        workspace.actions().get("tool-navigate").run();
        pointer.setClicksTo(this::takeControl);
        Action control = workspace.actions().get("take-control");
        KeyCombination controlKeys = ActionControls.keys(control).orElseThrow();
        addEventHandler(KeyEvent.KEY_PRESSED, press -> {
            if (controlKeys.match(press)) {
                control.run();
                press.consume();
            }
        });
        String windowKeys = visit.isEmpty() ? " · F5 restarts · F11 fills the screen" : "";
        steering.addHints(windowKeys);
        getChildren().add(new OnlookerHint(control, steering.isActive(), windowKeys));
    }

    /** Hands the keys and the mouse to the scene's character or its scripts, if it has any. */
    public void takeControl() {
        workspace.actions().get("take-control").run();
    }

    Camera camera() {
        return rig.camera();
    }

    public long picturesDrawn() {
        return picturesDrawn;
    }

    @Override
    protected void layoutChildren() {
        if (stale) {
            draw();
        }
        if (stale || handlesStale) {
            handleLayer.draw(pointer.sketch(), pointer.manipulator());
            chrome.showHint(
                    navMeshes.isAwaited()
                            ? "Baking the navigation mesh…"
                            : toolbox.tool().hint(),
                    rig.camera());
        }
        stale = false;
        handlesStale = false;
        super.layoutChildren();
    }

    /** Drawing happens in the layout pass, which comes once a pulse and before any snapshot. */
    private void redraw() {
        stale = true;
        requestLayout();
    }

    private void redrawHandles() {
        handlesStale = true;
        requestLayout();
    }

    private List<List<Action>> declareActions(BooleanProperty antialiased) {
        Actions actions = workspace.actions();
        List<Action> framing = director.declare(actions, following.toggle());
        actions.add(Actions.Menu.VIEW, indoors.actions().toArray(Action[]::new));
        actions.add(Actions.Menu.VIEW, Action.toggle("antialiasing", "Antialiasing", antialiased));
        overlays.declare(actions);
        Flags.declare(actions, document);
        Pointer.declareGestures(actions);
        return List.of(framing, indoors.actions(), overlays.buttons());
    }

    private void watch() {
        Stream.of(
                        workspace.blueprint(),
                        workspace.playback().frameProperty(),
                        workspace.playback().contactsProperty(),
                        document.selectionProperty(),
                        workspace.sideScene().frameProperty(),
                        workspace.posePreview().stillProperty(),
                        sceneProperty()
                                .flatMap(javafx.scene.Scene::windowProperty)
                                .flatMap(Window::renderScaleXProperty))
                .forEach(source -> source.subscribe((old, value) -> redraw()));
        visit.ifPresent(room -> room.sightProperty().subscribe(this::redraw));
        layoutBoundsProperty().subscribe((old, bounds) -> {
            // The pictures fit by themselves, and clipping them too is slow.
            Stream.of(handleLayer, chrome)
                    .forEach(layer -> layer.setClip(new Rectangle(bounds.getWidth(), bounds.getHeight())));
            director.resized();
            redraw();
        });
        toolbox.kindProperty().subscribe(kind -> {
            setCursor(toolbox.tool().takesClicks() ? Cursor.CROSSHAIR : Cursor.DEFAULT);
            if (kind == ToolKind.POLYGON || kind == ToolKind.CHAIN) {
                director.showFlat();
            } else if (kind == ToolKind.PATH) {
                redraw();
            }
        });
        workspace.sideScene().onLookAt(director::lookAt);
        overlays.onChange(this::restyle);
        document.selectionProperty().subscribe(this::showLegend);
        workspace.playback().timeline().ghostsProperty().subscribe(this::restyle);
        workspace.preferences().darkTheme().subscribe(dark -> restyle());
    }

    private void restyle() {
        pseudoClassStateChanged(PseudoClass.getPseudoClass("light"), palette() == Palette.LIGHT);
        showLegend();
        contactWatch.unsubscribe();
        contactWatch = overlays.visibleLayers().stream().anyMatch(DebugLayer::needsContacts)
                ? workspace.playback().watchContacts()
                : Subscription.EMPTY;
        redraw();
    }

    private void showLegend() {
        List<LineStyle> ghosts = workspace.playback().timeline().ghostsProperty().get().stream()
                .filter(ghost -> overlays.showsGhosts())
                .map(RunLines::styleOf)
                .toList();
        Optional<Entity> selected = document.selection().primary().flatMap(document.scene()::find);
        Stream<DebugLayer> explained = overlays.visibleLayers().stream()
                .filter(layer ->
                        layer.isGeneral() || selected.filter(layer::draws).isPresent());
        legend.show(Stream.concat(explained.map(DebugLayer::legend), Stream.of(ghosts))
                .filter(group -> !group.isEmpty())
                .toList());
    }

    private void takeInScenes() {
        Blueprint shown = solids.shown().blueprint();
        intake.takeInScene(solids);
        Blueprint next = solids.shown().blueprint();
        if (next != shown) {
            markers = Marker.update(markers, shown, next);
            // The legend follows the layers, and cannot be laid out anew from within this layout.
            workspace.ui().execute(() -> overlays.follow(next));
            director.followFirstBody(shown, next);
        }
        intake.takeInSideScene(side);
    }

    private void draw() {
        takeInScenes();
        following.update(view());
        director.catchUp();
        steering.lead(new Ground(view(), solids));
        solidLayer.apply(solids.setCutaway(indoors.cutaway(rig.camera().flat())));
        solidLayer.apply(solids.showSkins(overlays.showsSkins()));
        solidLayer.apply(side.showSkins(overlays.showsSkins()));
        solidLayer.showSkins(solids, side);
        boolean walkable = overlays.visibleLayers().contains(navMeshes)
                && !steering.isActive().get();
        if (walkable || toolbox.kindProperty().getValue() == ToolKind.PATH) {
            navMeshes.follow(solids.shown());
        }
        solidLayer.showWalkable(
                navMeshes.drawn(solids::hides).filter(any -> walkable).flatMap(NavMeshes.Baked::surface),
                solids.cutaway().section());
        Picker picture = picture();
        double pixelScale = getScene() == null || getScene().getWindow() == null
                ? 1
                : getScene().getWindow().getRenderScaleX();
        solidLayer.show(picture.view());
        lineLayer.draw(picture, side, document.selection(), palette(), Math.min(MOST_PIXEL_SCALE, pixelScale));
        axes.show(picture.view());
        picturesDrawn++;
    }

    private View view() {
        return new View(rig.camera(), getWidth(), getHeight());
    }

    private Picker picture() {
        List<Marker> inSight = markers.stream()
                .filter(marker -> !solids.hides(marker.entity()) && !solids.isUnderSkin(marker.entity()))
                .toList();
        return new Picker(view(), solids, Marker.worthShowing(inSight, document.selection()));
    }

    private Palette palette() {
        return workspace.preferences().darkTheme().get() ? Palette.DARK : Palette.LIGHT;
    }
}
