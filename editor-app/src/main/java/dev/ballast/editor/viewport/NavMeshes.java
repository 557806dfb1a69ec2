package dev.ballast.editor.viewport;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.debug.DebugLayer;
import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.LineStyle;
import dev.ballast.editor.document.Worker;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.navigation.NavMesh;
import dev.ballast.scene.Entity;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.joml.Vector3d;

/** Keeps the navigation meshes of what is shown baked, away from the UI thread, and draws their borders. */
final class NavMeshes implements DebugLayer {
    static final int BLUE = 0x1e9bff;
    /** Raises a mesh clear of the ground, which it follows only roughly. */
    static final double LIFT = 0.04;

    private static final LineStyle BORDER = LineStyle.of("Walkable", 0x8fd0ff).withWidth(1.25);

    record Baked(String id, NavMesh mesh, Optional<TriangleMesh> surface) {}

    private final Workspace workspace;
    private final Worker worker;
    private final Runnable changed;
    private List<Baked> latest = List.of();
    private Optional<Object> asked = Optional.empty();
    private Optional<DebugScene> waiting = Optional.empty();
    private boolean baking;
    private boolean awaited;

    NavMeshes(Workspace workspace, Runnable changed) {
        this.workspace = workspace;
        this.changed = changed;
        worker = workspace.worker().another("Ballast navigation");
        workspace.document().loadsProperty().subscribe(() -> {
            latest = List.of();
            asked = Optional.empty();
        });
    }

    /** Asks for the meshes of a moment. The last ones stand in meanwhile, and moments that come during a bake are skipped but for the latest. */
    void follow(DebugScene shown) {
        Optional<Object> moment =
                Optional.of(shown.frame().isPresent() ? shown.frame().get() : shown.blueprint());
        if (!moment.equals(asked)) {
            asked = moment;
            awaited = concerns(shown.blueprint());
            waiting = Optional.of(shown);
            bakeNext();
        }
    }

    boolean isBaking() {
        return baking;
    }

    /** Tells whether there is nothing to show until a bake ends. */
    boolean isAwaited() {
        return baking && latest.isEmpty() && awaited;
    }

    /** Returns the mesh of the selected agent, or else of the first. */
    Optional<Baked> chosen() {
        return latest.stream()
                .filter(baked -> workspace.document().selection().contains(baked.id()))
                .findFirst()
                .or(() -> latest.stream().findFirst());
    }

    /** Those of several agents would lie in each other, so only the chosen one is drawn. */
    Optional<Baked> drawn(Predicate<String> hidden) {
        return chosen().filter(baked -> !hidden.test(baked.id()));
    }

    @Override
    public String id() {
        return "navigation-mesh";
    }

    @Override
    public String label() {
        return "Navigation Mesh";
    }

    @Override
    public List<LineStyle> legend() {
        return List.of(BORDER);
    }

    @Override
    public boolean isGeneral() {
        return false;
    }

    @Override
    public boolean concerns(Blueprint blueprint) {
        return !blueprint.idsWith(dev.ballast.navigation.Navigation.COMPONENT).isEmpty();
    }

    @Override
    public boolean draws(Entity entity) {
        return entity.has(dev.ballast.navigation.Navigation.COMPONENT);
    }

    @Override
    public void draw(DebugScene scene, DebugLines lines) {
        drawn(lines.viewer()::hides)
                .ifPresent(baked -> baked.mesh()
                        .forEachBorder((from, to) -> lines.line(
                                from.add(0, LIFT, 0, new Vector3d()), to.add(0, LIFT, 0, new Vector3d()), BORDER)));
    }

    private void bakeNext() {
        if (!baking && waiting.isPresent()) {
            DebugScene shown = waiting.get();
            List<Baked> earlier = latest;
            waiting = Optional.empty();
            baking = true;
            int load = workspace.document().loadsProperty().get();
            worker.run(
                    () -> bake(shown, earlier),
                    baked -> take(load == workspace.document().loadsProperty().get() ? baked : List.of()),
                    failure -> {
                        workspace.log().error(failure);
                        take(List.of());
                    });
        }
    }

    private void take(List<Baked> baked) {
        baking = false;
        if (!baked.equals(latest)) {
            latest = baked;
            changed.run();
        }
        bakeNext();
    }

    private static List<Baked> bake(DebugScene shown, List<Baked> earlier) {
        return shown.blueprint().idsWith(dev.ballast.navigation.Navigation.COMPONENT).stream()
                .map(id -> {
                    Optional<Baked> before = earlier.stream()
                            .filter(baked -> baked.id().equals(id))
                            .findFirst();
                    NavMesh mesh = before.map(baked -> shown.frame()
                                    .map(baked.mesh()::update)
                                    .orElseGet(() -> baked.mesh().update(shown.blueprint())))
                            .or(() -> shown.frame().map(frame -> NavMesh.bake(frame, id)))
                            .orElseGet(() -> NavMesh.bake(shown.blueprint(), id));
                    return before.filter(baked -> baked.mesh() == mesh)
                            .orElseGet(() -> new Baked(id, mesh, mesh.surface()));
                })
                .toList();
    }
}
