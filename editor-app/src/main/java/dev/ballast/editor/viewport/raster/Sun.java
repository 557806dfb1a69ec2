package dev.ballast.editor.viewport.raster;

import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.geometry.Pose;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/**
 * The main light, and the shadows that JavaFX's lights do not cast. They show how high a body is above what is below it.
 * The solids are drawn once more as the sun sees them, and each pixel that it cannot see is darkened.
 */
public final class Sun {
    /** The sun looks at the scene as a camera does, from so far off that its rays are all but parallel. */
    private static final Camera BEARING = new Camera(new Vector3d(), Math.toRadians(-52), Math.toRadians(54), 1);

    private static final double FIELD_OF_VIEW = Math.toRadians(0.5);
    private static final int FINE_MAP = 1024;
    /** A crowd covers each pixel of the map many times over, and its shadows are too busy for their edges to be looked at. */
    private static final int COARSE_MAP = 384;

    private static final int CROWD = 1000;
    private static final int SAMPLE_PIXELS = 12;

    private int size = FINE_MAP;
    private DepthBuffer map = new DepthBuffer(size, size);

    /** Returns the unit vector that points at the sun. */
    public static Vector3d direction() {
        return BEARING.pose().rotate(new Vector3d(0, 0, 1));
    }

    /** Says how many solids may cast a shadow. */
    public void expect(int casters) {
        int wanted = casters > CROWD ? COARSE_MAP : FINE_MAP;
        if (wanted != size) {
            size = wanted;
            map = new DepthBuffer(size, size);
        }
    }

    /** Paints shadows on a raster that has its solids and nothing else. It asks for the solids that a view has in it. */
    public void shade(LineRaster raster, Function<View, Stream<Occluder>> casters) {
        viewOver(raster.view(), raster.depth()).ifPresent(sun -> {
            map.clear();
            casters.apply(sun).forEach(caster -> map.add(sun, caster));
            new ShadowPainter(raster, sun, map).paint();
        });
    }

    /** Aims the sun at the surfaces on screen, so that the map is as fine as it can be. */
    private Optional<View> viewOver(View view, DepthBuffer seen) {
        Pose bearing = Pose.of(new Vector3d(), BEARING.pose().rotation());
        Matrix4d toBearing = bearing.inverse().mul(view.eye()).toMatrix();
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        for (int row = 0; row < view.height(); row += SAMPLE_PIXELS) {
            for (int column = 0; column < view.width(); column += SAMPLE_PIXELS) {
                double nearness = seen.nearness(row * (int) view.width() + column);
                if (nearness * ShadowPainter.reachIn(view) > 1) {
                    Vector3d point = toBearing.transformPosition(
                            view.sightLine(column + 0.5, row + 0.5).div(nearness));
                    min.min(point);
                    max.max(point);
                }
            }
        }
        if (!min.isFinite()) {
            return Optional.empty();
        }
        // The map grows in steps and moves by whole pixels, or the edges of shadows would crawl as the camera moves.
        double needed = 1.05 * Math.max(max.x - min.x, max.y - min.y)
                + 0.1 * view.camera().distance();
        double across = Math.pow(1.3, Math.ceil(Math.log(needed) / Math.log(1.3)));
        Vector3d center = min.add(max).mul(0.5 * size / across).round().mul(across / size);
        Camera camera = new Camera(
                bearing.transform(center), BEARING.yaw(), BEARING.pitch(), across / 2 / Math.tan(FIELD_OF_VIEW / 2));
        return Optional.of(new View(camera, size, size, FIELD_OF_VIEW));
    }
}
