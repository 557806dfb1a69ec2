package dev.ballast.water.internal;

import dev.ballast.component.Visual;
import dev.ballast.debug.Appearance;
import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.LineStyle;
import dev.ballast.feature.internal.Feature;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.BehaviourProvider;
import dev.ballast.water.Water;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes water known to every project, to every simulation and to the overlay. */
public final class Pools extends Feature implements BehaviourProvider, Appearance {
    private static final int BLUE = 0x2f8fdc;
    private static final LineStyle SURFACE =
            LineStyle.of("Surface and flow", 0x8fd6ff).withWidth(1.5).withHiddenOpacity(0.2);
    private static final int MOST_ARROWS_ACROSS = 5;
    /** In 2D it is drawn this far before its plane, so that it tints what is in it. */
    private static final double FLAT_FORWARD = 0.15;

    public Pools() {
        super(Water.COMPONENT, "Water", SURFACE);
    }

    @Override
    public Behaviour behaviourOf(String entityId) {
        return new Buoyancy(entityId);
    }

    /** Drag then works on the velocity that a command has just set. */
    @Override
    public boolean runsAfterCommands() {
        return true;
    }

    @Override
    public List<Piece> piecesOf(String entityId, DebugScene scene) {
        Pool pool = Pool.of(scene.blueprint(), entityId);
        int rgb = pool.entity().has(Visual.COMPONENT) ? pool.entity().get(Visual.COLOR) : BLUE;
        return List.of(Piece.of(pool.box(), Pose.at(0, 0, pool.isFlat() ? FLAT_FORWARD : 0), rgb)
                .translucent());
    }

    @Override
    protected void draw(Entity entity, DebugScene scene, DebugLines lines) {
        Pool pool = Pool.of(scene.blueprint(), entity.id());
        Pose pose = scene.worldPose(entity.id());
        Vector3dc half = pool.halfSize().mul(1, 1, pool.isFlat() ? 0 : 1, new Vector3d());
        lines.shape(pool.box(), pool.dimension(), pose, SURFACE.faded(0.35).withWidth(1));
        lines.shape(new Shape.Box(new Vector3d(half.x(), 0, half.z())), pose.mul(Pose.at(0, half.y(), 0)), SURFACE);
        Vector3d flow = pool.flow(pose);
        if (flow.lengthSquared() == 0) {
            return;
        }
        double spacing = 2 * Math.max(half.x(), half.z()) / MOST_ARROWS_ACROSS;
        flow.normalize(Math.min(flow.length(), 0.7 * spacing));
        int rows = (int) Math.max(1, Math.round(2 * half.z() / spacing));
        int columns = (int) Math.max(1, Math.round(2 * half.x() / spacing));
        for (int arrow = 0; arrow < rows * columns; arrow++) {
            int row = arrow / columns;
            Vector3d middle = pose.transform(new Vector3d(
                            (2 * (arrow % columns) + 1.0) / columns - 1,
                            pool.isFlat() ? 0 : 1,
                            (2 * row + 1.0) / rows - 1)
                    .mul(half));
            lines.arrow(middle.fma(-0.5, flow, new Vector3d()), middle.fma(0.5, flow), SURFACE);
        }
    }
}
