package dev.ballast.editor.viewport.raster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.debug.LineStyle;
import dev.ballast.debug.Viewer;
import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.Surfaces;
import java.util.Arrays;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LineRasterTest {
    private static final int SIZE = 200;
    private static final Camera FRONT = new Camera(new Vector3d(), 0, 0, 10);
    private static final View VIEW = new View(FRONT, SIZE, SIZE);
    private static final LineStyle RED = LineStyle.of("Red", 0xff0000);

    private final LineRaster raster = new LineRaster(SIZE, SIZE, 1);

    @BeforeEach
    void begin() {
        raster.begin(FRONT);
    }

    @Test
    void aLineThroughPixelCentresFillsOneRow() {
        raster.draw(VIEW.atPivotDepth(10, 50.5), VIEW.atPivotDepth(30, 50.5), RED);

        assertThat(raster.pixels()[50 * SIZE + 20]).isEqualTo(0xffff0000);
        assertThat(ink(raster)).isCloseTo(20, within(0.01));
    }

    @Test
    void aLineBetweenTwoColumnsIsSharedByThemAndPremultiplied() {
        raster.draw(VIEW.atPivotDepth(50, 10), VIEW.atPivotDepth(50, 30), RED);

        assertThat(raster.pixels()[20 * SIZE + 49]).isEqualTo(0x7f7f0000);
        assertThat(raster.pixels()[20 * SIZE + 50]).isEqualTo(0x7f7f0000);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aSlantedLineCoversItsLengthTimesItsWidthInDevicePixels(int scale) {
        LineRaster dense = new LineRaster(SIZE, SIZE, scale);
        dense.begin(FRONT);

        dense.draw(VIEW.atPivotDepth(20, 20), VIEW.atPivotDepth(140, 110), RED.withWidth(2));

        assertThat(ink(dense)).isCloseTo(150 * 2 * scale, withinPercentage(1));
    }

    @Test
    void aLineThatPassesBehindTheEyeRunsOffTheScreenAndIsNotMirrored() {
        raster.draw(new Vector3d(0, -1, 0), new Vector3d(0, -1, 1000), RED);

        double start = VIEW.project(new Vector3d(0, -1, 0)).orElseThrow().y;
        assertThat(ink(raster)).isCloseTo(SIZE - start, within(1.5));
        assertThat(Arrays.copyOf(raster.pixels(), SIZE * SIZE / 2)).containsOnly(0);
    }

    @ParameterizedTest
    @CsvSource({"-2, 0, 0", "-2, 0.5, 127", "1, 0, 255", "2, 0, 255"})
    void aSolidHidesWhatIsBehindItButNotWhatIsOnIt(double z, double hiddenOpacity, int alpha) {
        raster.occlude(new Occluder(Surfaces.of(new Shape.Box(new Vector3d(1)), 8), Pose.IDENTITY, true));
        double y = 0.5 * VIEW.metresPerPixel(new Vector3d(0, 0, z));

        raster.draw(new Vector3d(-3, y, z), new Vector3d(3, y, z), RED.withHiddenOpacity(hiddenOpacity));

        assertThat(raster.pixels()[99 * SIZE + 100] >>> 24).isEqualTo(alpha);
        assertThat(raster.pixels()[99 * SIZE + 50] >>> 24).isEqualTo(255);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.4, 1.5})
    void theGridIsWholeOnAFloorAtZeroAndHiddenByAHigherOne(double pitch) {
        Camera camera = new Camera(new Vector3d(), 0.5, pitch, 10);

        int[] bare = gridOver(camera, -50);

        assertThat(Arrays.stream(bare).filter(pixel -> pixel != 0).count()).isGreaterThan(500);
        assertThat(gridOver(camera, 0)).isEqualTo(bare);
        gridOver(camera, 0.3);
        assertThat(ink(raster)).isLessThan(1);
    }

    @Test
    void aPointIsCoveredByAsMuchAsItLiesBehindTheNearestSolid() {
        raster.occlude(new Occluder(Surfaces.of(new Shape.Box(new Vector3d(1)), 8), Pose.IDENTITY, true));
        Viewer viewer = new RasterViewer(VIEW, raster, entity -> false);

        assertThat(viewer.coverOver(new Vector3d(0, 0, -2))).isCloseTo(3, within(1e-5));
        assertThat(viewer.coverOver(new Vector3d(0, 0, 2))).isZero();
        assertThat(viewer.coverOver(new Vector3d(3, 0, -2))).isZero();
    }

    @Test
    void theGridGrowsTenfoldWithTheDistance() {
        assertThat(GroundGrid.finestSpacing(new View(new Camera(new Vector3d(), 0, 0.5, 8), 800, 600)))
                .isCloseTo(0.1, within(1e-12));
        assertThat(GroundGrid.finestSpacing(new View(new Camera(new Vector3d(), 0, 0.5, 80), 800, 600)))
                .isEqualTo(1);
    }

    private int[] gridOver(Camera camera, double floorTop) {
        raster.begin(camera);
        raster.occlude(new Occluder(
                Surfaces.of(new Shape.Box(new Vector3d(500, 1, 500)), 8), Pose.at(0, floorTop - 1, 0), true));
        GroundGrid.draw(new View(camera, SIZE, SIZE), raster, RED);
        return raster.pixels().clone();
    }

    /** Returns how many opaque pixels the drawing amounts to. */
    private static double ink(LineRaster raster) {
        return Arrays.stream(raster.pixels()).map(pixel -> pixel >>> 24).sum() / 255.0;
    }
}
