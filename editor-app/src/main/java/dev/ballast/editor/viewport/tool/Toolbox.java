package dev.ballast.editor.viewport.tool;

import static java.util.Objects.requireNonNull;

import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.debug.DebugScene;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.touch.Steadying;
import dev.ballast.editor.viewport.handle.Snapping;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.navigation.NavMesh;
import dev.ballast.navigation.Navigation;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** The viewport's tools, which of them is in hand, and the options of each. */
public final class Toolbox {
    /** A few actions that belong together in the options bar: buttons, or a menu that shows the checked one. */
    public record Option(List<Action> actions, Optional<Menu> menu) {
        static Option buttons(Action... actions) {
            return new Option(List.of(actions), Optional.empty());
        }
    }

    /** An option's menu shows only a value, so it has help that says of what. */
    public record Menu(String id, String help) {}

    private final ObjectProperty<ToolKind> kind = new SimpleObjectProperty<>(ToolKind.MOVE);
    private final Map<ToolKind, Tool> tools = new EnumMap<>(ToolKind.class);
    private final Map<ToolKind, List<Option>> options = new EnumMap<>(ToolKind.class);
    private final Workspace workspace;
    private final List<Action> choosers;

    /** The tool that Touch took over from during play. */
    private Optional<ToolKind> setAside = Optional.empty();

    /** Declares the tools' actions. It calls {@code changed} whenever a tool has something else to show. */
    public Toolbox(
            Workspace workspace, Supplier<DebugScene> shown, Supplier<Optional<NavMesh>> navMesh, Runnable changed) {
        this.workspace = workspace;
        Document document = workspace.document();
        Snapping snapping = new Snapping(workspace.preferences());
        BooleanProperty local = workspace.preferences().flag("gizmo.local", false);
        SnapOptions snap = new SnapOptions(snapping);
        Action localAxes = Action.toggle("local-axes", "Local Axes", local)
                .icon(MaterialDesignA.AXIS_ARROW)
                .shortcut("X");
        JointTool joints = new JointTool(workspace, snapping, shown);
        ProbeTool probe = new ProbeTool(workspace, snapping, changed);
        DrawTool polygon = new DrawTool(document, ShapeKind.POLYGON, snapping, () -> kind.set(ToolKind.SHAPE));
        add(ToolKind.NAVIGATE, () -> "Drag to turn the view · Shift+drag to pan · Click to select");
        add(
                ToolKind.MOVE,
                new TransformTool(ToolKind.MOVE, document, snapping, local),
                Option.buttons(localAxes),
                Option.buttons(snap.steps),
                snap.grid,
                Option.buttons(snap.vertices, snap.surfaces));
        add(
                ToolKind.ROTATE,
                new TransformTool(ToolKind.ROTATE, document, snapping, local),
                Option.buttons(localAxes),
                Option.buttons(snap.steps),
                snap.angle);
        add(ToolKind.SCALE, new TransformTool(ToolKind.SCALE, document, snapping, local), Option.buttons(snap.steps));
        add(
                ToolKind.SHAPE,
                new ShapeTool(document, snapping),
                Option.buttons(snap.steps),
                snap.grid,
                Option.buttons(snap.vertices));
        add(
                ToolKind.JOINT,
                joints,
                joints.kinds(),
                Option.buttons(joints.chain()),
                Option.buttons(snap.steps),
                snap.angle);
        add(
                ToolKind.POLYGON,
                polygon,
                Option.buttons(polygon.dynamic()),
                Option.buttons(snap.steps),
                snap.grid,
                Option.buttons(snap.vertices));
        add(
                ToolKind.CHAIN,
                new DrawTool(document, ShapeKind.CHAIN, snapping, () -> kind.set(ToolKind.SHAPE)),
                Option.buttons(snap.steps),
                snap.grid,
                Option.buttons(snap.vertices));
        add(ToolKind.RULER, new RulerTool(snapping), Option.buttons(snap.steps), snap.grid);
        add(ToolKind.PROBE, probe, probe.options());
        addTouch(new TouchTool(workspace, changed));
        add(ToolKind.PATH, new PathTool(snapping, navMesh));
        choosers = Stream.of(ToolKind.values()).map(this::declare).toList();
        Actions actions = workspace.actions();
        actions.addSubmenu(Actions.Menu.TOOLS, "Tool", choosers.toArray(Action[]::new));
        actions.addSubmenu(Actions.Menu.TOOLS, "Snapping", snap.steps, snap.vertices, snap.surfaces);
        actions.add(Actions.Menu.TOOLS, localAxes, joints.chain());
        kind.subscribe((old, now) -> tool(old).reset());
        document.loadsProperty().subscribe((old, count) -> tool().reset());
        Stream.of(kind, local, snapping.vertices()).forEach(option -> option.subscribe(changed));
    }

    public ObservableValue<ToolKind> kindProperty() {
        return kind;
    }

    public ObservableBooleanValue playingProperty() {
        return workspace.document().playingProperty();
    }

    /** Keeps the selected bodies from falling while a gizmo drags them in play, until the subscription ends. */
    public Subscription steadySelection() {
        Scene scene = workspace.document().scene();
        List<String> bodies = workspace.document().selection().topmostIn(scene).stream()
                .flatMap(id -> scene.subtree(id).stream())
                .filter(entity -> entity.has(RigidBody.COMPONENT))
                .map(Entity::id)
                .toList();
        if (!playingProperty().get() || !(tool() instanceof TransformTool) || bodies.isEmpty()) {
            return Subscription.EMPTY;
        }
        workspace.playback().hold(Optional.of(new Steadying(bodies)));
        return () -> workspace.playback().hold(Optional.empty());
    }

    public Tool tool() {
        return tool(kind.get());
    }

    /** Returns the actions that choose a tool. */
    public List<Action> choosers() {
        return choosers;
    }

    public Action chooser(ToolKind which) {
        return workspace.actions().get(which.actionId());
    }

    public List<Option> optionsOf(ToolKind which) {
        return options.getOrDefault(which, List.of());
    }

    /** Drops what the tool is in the middle of, or else a tool that keeps clicks from selecting. It tells whether it did either. */
    public boolean escape() {
        boolean own = tool().takesClicks();
        if (tool().isMidway()) {
            tool().reset();
        } else if (own) {
            kind.set(ToolKind.MOVE);
        }
        return own;
    }

    /** Returns a menu whose actions each put one value in a property. */
    static <T> Option menu(
            String id,
            String help,
            List<T> values,
            Function<T, String> name,
            javafx.beans.property.Property<T> chosen) {
        return new Option(
                values.stream()
                        .map(value -> Action.of(
                                        id + "-"
                                                + name.apply(value)
                                                        .toLowerCase(Locale.ROOT)
                                                        .replaceAll("[^a-z0-9]+", "-")
                                                        .replaceAll("-$", ""),
                                        name.apply(value),
                                        () -> chosen.setValue(value))
                                .checkedWhen(chosen.map(value::equals)))
                        .toList(),
                Optional.of(new Menu(id, help)));
    }

    private Action declare(ToolKind which) {
        Action chooser = which.action(() -> kind.set(which)).checkedWhen(kind.isEqualTo(which));
        if (which == ToolKind.PATH) {
            chooser.enabledWhen(workspace
                    .blueprint()
                    .map(blueprint -> !blueprint.idsWith(Navigation.COMPONENT).isEmpty()));
            chooser.enabled()
                    .subscribe(usable -> kind.set(!usable && kind.get() == which ? ToolKind.MOVE : kind.get()));
        }
        return chooser;
    }

    private Tool tool(ToolKind which) {
        return requireNonNull(tools.get(which));
    }

    private void addTouch(TouchTool touch) {
        add(ToolKind.TOUCH, touch, touch.options());
        kind.subscribe((old, now) -> setAside = Optional.of(old)
                .filter(before -> now == ToolKind.TOUCH && playingProperty().get()));
        // Otherwise the first click after Stop would start play again.
        playingProperty().subscribe(() -> setAside.ifPresent(kind::set));
    }

    private void add(ToolKind which, Tool tool, Option... itsOptions) {
        tools.put(which, tool);
        options.put(which, List.of(itsOptions));
    }
}
