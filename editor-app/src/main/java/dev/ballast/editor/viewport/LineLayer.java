package dev.ballast.editor.viewport;

import dev.ballast.debug.DebugLayer;
import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.LineStyle;
import dev.ballast.debug.Viewer;
import dev.ballast.debug.internal.JointGeometry;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.play.Timeline;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.raster.GroundGrid;
import dev.ballast.editor.viewport.raster.LineRaster;
import dev.ballast.editor.viewport.raster.Occluder;
import dev.ballast.editor.viewport.raster.PlaneGrid;
import dev.ballast.editor.viewport.raster.RasterViewer;
import dev.ballast.editor.viewport.raster.Sun;
import dev.ballast.editor.viewport.solid.BoneEmphasis;
import dev.ballast.editor.viewport.solid.Marker;
import dev.ballast.editor.viewport.solid.Picker;
import dev.ballast.editor.viewport.solid.SectionPlane;
import dev.ballast.editor.viewport.solid.Solid;
import dev.ballast.editor.viewport.solid.Solids;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.nio.IntBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.joml.Vector3d;

/** The middle layer: shadows, grid, debug lines, markers and the selection's outline, hidden where solids cover them. */
final class LineLayer extends ImageView {
    private static final LineStyle JOINT =
            LineStyle.of("Joint", 0xff6ec7).withWidth(1.5).withHiddenOpacity(0.55);
    private static final LineStyle EMPTY =
            LineStyle.of("Entity", 0xdde4ee).withWidth(1.25).withHiddenOpacity(0.4);

    /** A mesh with more triangles hides no lines and casts no shadow: it would take longer than a frame. */
    private static final int MOST_OCCLUDING_TRIANGLES = 400_000;

    private static final LineStyle GHOST =
            LineStyle.of("At a limit", 0xf2cc3d).faded(0.75).withHiddenOpacity(0.25);
    /** From above, a floor would hide the grid just where things are laid out. */
    private static final LineStyle GRID_ON_SOLIDS =
            LineStyle.of("Grid", 0x10141a).faded(0.25).withHiddenOpacity(1);

    private static final LineStyle MARKED =
            LineStyle.of("Beyond its limit", 0xff3b30).withWidth(2.5).withHiddenOpacity(0.45);

    /** The ghosts of more joints than this would hide the scene. */
    private static final int MOST_GHOSTED = 3;

    /** With a smaller radius, neither a solid's shadow nor the bit of line that it hides could be made out. */
    private static final double LEAST_PIXELS = 4;

    private static final int MOST_BOLD_TRIANGLES = 48;

    private record Size(int width, int height, double pixelScale) {}

    private record Backed(PixelBuffer<IntBuffer> buffer, WritableImage image) {}

    private final Overlays overlays;
    private boolean showsMarkers = true;
    private final Timeline timeline;
    private final Sun sun = new Sun();
    private final IdentityHashMap<int[], Backed> images = new IdentityHashMap<>();
    private Size size = new Size(2, 2, 1);
    private LineRaster sized = new LineRaster(2, 2, 1);

    LineLayer(Overlays overlays, Timeline timeline) {
        this.timeline = timeline;
        this.overlays = overlays;
        setManaged(false);
        setMouseTransparent(true);
        setSmooth(false);
    }

    void draw(Picker picture, Solids side, Selection selection, Palette palette, double pixelScale) {
        View view = picture.view();
        Solids solids = picture.solids();
        LineRaster raster = rasterFor(view, pixelScale);
        raster.begin(view.camera());
        List<Solid> bare = Stream.concat(solids.all(), side.all())
                .filter(solid -> !solid.look().isSkinned() && solid.radiusInPixels(view) > LEAST_PIXELS)
                .toList();
        occluders(bare.stream(), view, view).forEach(raster::occlude);
        skinsOf(side).forEach(raster::occlude);
        Optional<Runnable> peel = solids.skins().isEmpty() ? Optional.empty() : Optional.of(raster.keepCover());
        skinsOf(solids).forEach(raster::occlude);
        if (overlays.showsShadows() && !view.camera().isParallel()) {
            // Indoors the roof would put everything in one shadow, which shows nothing.
            List<Solid> casters = bare.stream()
                    .filter(solid -> !solid.isRoofOver(view.eye().position()))
                    .toList();
            sun.expect(casters.size());
            sun.shade(
                    raster,
                    fromSun -> Stream.concat(
                            occluders(casters.stream(), fromSun, view), Stream.concat(skinsOf(solids), skinsOf(side))));
        }
        if (overlays.showsGrid()) {
            drawGrid(view, raster, palette);
        }
        if (view.camera().flat()) {
            // Nothing in a plane is behind anything else.
            raster.uncover();
        }
        drawLayers(picture, raster, solids::isUnderSkin, layer -> 1);
        if (showsMarkers) {
            drawMarkers(picture, raster);
        }
        // A bone's lines are drawn over its skin, and hidden just as they would be without one.
        peel.ifPresent(skinsOff -> {
            skinsOff.run();
            occluders(solids.all().filter(solid -> solid.look().isSkinned()), view, view)
                    .forEach(raster::occlude);
            BoneEmphasis.sort(solids, selection)
                    .forEach((emphasis, bones) ->
                            drawLayers(picture, raster, id -> !bones.contains(id), emphasis::strengthOf));
        });
        selectionLines(picture, selection, palette).forEach(raster::draw);
        show(raster.pixels());
    }

    private void drawLayers(
            Picker picture, LineRaster raster, Predicate<String> leftOut, ToDoubleFunction<DebugLayer> strengthOf) {
        Viewer viewer = new RasterViewer(picture.view(), raster, leftOut.or(picture.solids()::hides));
        DebugLines.Visitor pen = penFor(picture, raster);
        for (DebugLayer layer : overlays.visibleLayers()) {
            double strength = strengthOf.applyAsDouble(layer);
            if (strength > 0) {
                DebugLines lines = new DebugLines(viewer);
                layer.draw(picture.solids().shown(), lines);
                lines.forEach(strength == 1 ? pen : (from, to, style) -> pen.line(from, to, style.faded(strength)));
            }
        }
    }

    private static void drawMarkers(Picker picture, LineRaster raster) {
        DebugScene shown = picture.solids().shown();
        DebugLines lines = new DebugLines(picture.view());
        picture.markers().stream()
                .filter(marker -> !shown.isBroken(marker.entity()))
                .forEach(marker -> mark(marker, shown, lines, marker.isJoint() ? JOINT : EMPTY));
        lines.forEach(penFor(picture, raster));
    }

    private static DebugLines.Visitor penFor(Picker picture, LineRaster raster) {
        return picture.solids()
                .cutaway()
                .section()
                .map(plane -> cutBy(plane, raster))
                .orElse(raster::draw);
    }

    private DebugLines selectionLines(Picker picture, Selection selection, Palette palette) {
        DebugScene shown = picture.solids().shown();
        DebugLines selected = new DebugLines(picture.view());
        timeline.momentProperty()
                .get()
                .map(moment -> new RunLines(timeline, moment, picture, selected))
                .ifPresent(runs -> {
                    if (overlays.showsGhosts()) {
                        runs.ghosts();
                    }
                    if (overlays.showsTrails()) {
                        runs.trails(selection, palette.selection().withWidth(1.25), overlays.showsGhosts());
                    }
                });
        for (Marker marker : picture.markers()) {
            if (selection.contains(marker.entity())) {
                mark(marker, shown, selected, palette.selection().withHiddenOpacity(1));
            }
        }
        for (Solid solid : picture.solids().standingFor(selection.ids())) {
            selected.shape(
                    solid.look().shape(),
                    solid.look().dimension(),
                    solid.pose(),
                    solid.look().isSkinned() && !selection.contains(solid.look().entity())
                            ? palette.selection().withWidth(1).withHiddenOpacity(0)
                            : outlineOf(solid, palette.selection()));
        }
        for (Solid solid : picture.solids()
                .standingFor(List.copyOf(picture.solids().posing().marked()))) {
            selected.shape(solid.look().shape(), solid.pose(), MARKED);
        }
        if (selection.ids().size() <= MOST_GHOSTED) {
            selection.ids().stream()
                    .filter(id -> !shown.isBroken(id))
                    .flatMap(id -> shown.blueprint().joint(id).stream())
                    .forEach(joint -> ghosts(JointGeometry.of(shown, joint), shown, selected));
        }
        return selected;
    }

    private static Stream<Occluder> skinsOf(Solids solids) {
        return solids.skins().stream()
                .flatMap(skin -> skin.shape().mesh().stream())
                .filter(mesh -> mesh.triangleCount() <= MOST_OCCLUDING_TRIANGLES)
                .map(mesh -> new Occluder(mesh, Pose.IDENTITY, false));
    }

    private static void drawGrid(View view, LineRaster raster, Palette palette) {
        if (!view.camera().isParallel()) {
            GroundGrid.draw(view, raster, palette.grid());
            return;
        }
        if (!view.isFlat()) {
            PlaneGrid.draw(view, raster, GRID_ON_SOLIDS);
        }
        PlaneGrid.draw(view, raster, palette.grid());
    }

    /** In the usual style, the many edges of a level or a fitted hull would paint it over. */
    private static LineStyle outlineOf(Solid solid, LineStyle usual) {
        if (solid.look().isLevel()) {
            return usual.withWidth(1.25).withHiddenOpacity(0);
        }
        boolean intricate = solid.look().shape() instanceof Shape.Hull hull
                && hull.surface().triangleCount() > MOST_BOLD_TRIANGLES;
        return intricate ? usual.withWidth(1).faded(0.55).withHiddenOpacity(0) : usual;
    }

    private static DebugLines.Visitor cutBy(SectionPlane plane, LineRaster raster) {
        Vector3d start = new Vector3d();
        Vector3d end = new Vector3d();
        return (from, to, style) -> {
            if (plane.clip(start.set(from), end.set(to))) {
                raster.draw(start, end, style);
            }
        };
    }

    /** Draws the body that a joint moves as it would be at each limit. */
    private static void ghosts(JointGeometry joint, DebugScene shown, DebugLines lines) {
        shown.blueprint()
                .body(joint.movingBody())
                .ifPresent(body -> joint.posesAtLimits()
                        .forEach(pose -> body.colliders()
                                .forEach(collider -> lines.shape(
                                        collider.shape(), body.dimension(), pose.mul(collider.pose()), GHOST))));
    }

    private static void mark(Marker marker, DebugScene shown, DebugLines lines, LineStyle style) {
        Pose pose = marker.poseIn(shown);
        double radius = Marker.radiusAt(pose.position(), lines.viewer());
        if (marker.isJoint()) {
            lines.mark(pose.position(), 4, radius, style);
        } else {
            lines.mark(pose.position(), 12, radius, style);
            lines.cross(pose, 2 * radius * lines.viewer().metresPerPixel(pose.position()), style);
        }
    }

    /** Returns the solids in one view, as fine as another calls for: a solid must match its own shadow exactly. */
    private static Stream<Occluder> occluders(Stream<Solid> solids, View seenIn, View sizedFor) {
        return solids.filter(solid -> !solid.look().isSeeThrough() && solid.isSeenBy(seenIn))
                .map(solid -> new Occluder(
                        solid.surfaceFor(sizedFor), solid.pose(), !solid.look().isLevel()))
                .filter(occluder -> occluder.surface().triangleCount() <= MOST_OCCLUDING_TRIANGLES);
    }

    private LineRaster rasterFor(View view, double pixelScale) {
        Size wanted = new Size(
                Math.max(2, (int) Math.round(view.width() * pixelScale)),
                Math.max(2, (int) Math.round(view.height() * pixelScale)),
                pixelScale);
        if (!wanted.equals(size)) {
            size = wanted;
            sized = new LineRaster(size.width(), size.height(), pixelScale);
            images.clear();
        }
        setFitWidth(view.width());
        setFitHeight(view.height());
        return sized;
    }

    private void show(int[] pixels) {
        Backed backed = images.computeIfAbsent(pixels, key -> {
            var buffer = new PixelBuffer<>(
                    size.width(), size.height(), IntBuffer.wrap(key), PixelFormat.getIntArgbPreInstance());
            return new Backed(buffer, new WritableImage(buffer));
        });
        backed.buffer().updateBuffer(whole -> null);
        setImage(backed.image());
    }

    void leaveOutMarkers() {
        showsMarkers = false;
    }
}
