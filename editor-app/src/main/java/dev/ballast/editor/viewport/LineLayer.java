package dev.ballast.editor.viewport;

import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.LineStyle;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.raster.GroundGrid;
import dev.ballast.editor.viewport.raster.LineRaster;
import dev.ballast.editor.viewport.solid.Marker;
import dev.ballast.editor.viewport.solid.Picker;
import dev.ballast.editor.viewport.solid.Solid;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.nio.IntBuffer;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** The middle layer: grid, debug lines, markers and the selection's outline, hidden where solids cover them. */
final class LineLayer extends ImageView {
    private static final LineStyle JOINT =
            LineStyle.of("Joint", 0xff6ec7).withWidth(1.5).withHiddenOpacity(0.55);
    private static final LineStyle EMPTY =
            LineStyle.of("Entity", 0xdde4ee).withWidth(1.25).withHiddenOpacity(0.4);

    /** A mesh with more triangles hides no lines: it would take longer than a frame. */
    private static final int MOST_OCCLUDING_TRIANGLES = 400_000;

    private record Target(LineRaster raster, PixelBuffer<IntBuffer> buffer) {}

    private final Overlays overlays;
    private @Nullable Target target;

    LineLayer(Overlays overlays) {
        this.overlays = overlays;
        setManaged(false);
        setMouseTransparent(true);
        setSmooth(false);
    }

    void draw(Picker picture, Selection selection, Palette palette, double pixelScale) {
        View view = picture.view();
        Target sized = targetFor(view, pixelScale);
        LineRaster raster = sized.raster();
        raster.begin(view.camera());
        picture.solids()
                .all()
                .filter(solid -> !solid.look().sensor())
                .forEach(solid -> solid.surfaceSeenBy(view)
                        .filter(surface -> surface.triangleCount() <= MOST_OCCLUDING_TRIANGLES)
                        .ifPresent(surface -> raster.occlude(
                                surface, solid.pose(), !(solid.look().shape() instanceof Shape.Mesh))));
        if (overlays.showsGrid()) {
            GroundGrid.draw(view, raster, palette.grid());
        }

        DebugScene shown = picture.solids().shown();
        DebugLines lines = new DebugLines(view);
        overlays.visibleLayers().forEach(layer -> layer.draw(shown, lines));
        DebugLines selected = new DebugLines(view);
        for (Marker marker : picture.markers()) {
            mark(marker, shown, lines, marker.isJoint() ? JOINT : EMPTY);
            if (selection.contains(marker.entity())) {
                mark(marker, shown, selected, palette.selection().withHiddenOpacity(1));
            }
        }
        for (Solid solid : picture.solids().below(selection.ids())) {
            boolean level = solid.look().shape() instanceof Shape.Mesh;
            selected.shape(
                    solid.look().shape(),
                    solid.pose(),
                    level ? palette.selection().withWidth(1.25).withHiddenOpacity(0) : palette.selection());
        }
        lines.forEach((from, to, style) -> raster.draw(from, to, palette.adapt(style)));
        selected.forEach(raster::draw);
        sized.buffer().updateBuffer(whole -> null);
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

    private Target targetFor(View view, double pixelScale) {
        int width = Math.max(2, (int) Math.round(view.width() * pixelScale));
        int height = Math.max(2, (int) Math.round(view.height() * pixelScale));
        if (target == null
                || target.buffer().getWidth() != width
                || target.buffer().getHeight() != height) {
            LineRaster raster = new LineRaster(width, height, pixelScale);
            target = new Target(
                    raster,
                    new PixelBuffer<>(
                            width, height, IntBuffer.wrap(raster.pixels()), PixelFormat.getIntArgbPreInstance()));
            setImage(new WritableImage(target.buffer()));
        }
        setFitWidth(view.width());
        setFitHeight(view.height());
        return target;
    }
}
