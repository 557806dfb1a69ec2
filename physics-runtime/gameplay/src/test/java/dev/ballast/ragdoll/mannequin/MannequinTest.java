package dev.ballast.ragdoll.mannequin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.formats.internal.model.Clip;
import dev.ballast.formats.internal.model.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MannequinTest {
    @TempDir
    Path folder;

    @Test
    void theShippedFileIsWhatThisPackageMakes() throws IOException {
        if (Boolean.getBoolean("ballast.rewrite")) {
            Mannequin.rig().writeTo(Mannequin.FILE);
        }

        assertThat(Arrays.mismatch(
                        Files.readAllBytes(Mannequin.FILE), Mannequin.rig().toGlb()))
                .as("Run this test with -Dballast.rewrite=true to rewrite the file")
                .isEqualTo(-1);
    }

    @Test
    void itStandsOnTheGroundAtItsHeight() throws IOException {
        Model model = read(Mannequin.rig());

        DoubleSummaryStatistics heights = coordinates(model, model.restPose(), 1);

        assertThat(heights.getMin()).isCloseTo(0, within(0.001));
        assertThat(heights.getMax()).isCloseTo(1.8, within(0.001));
    }

    @Test
    void itsClipsLoopAndKeepAFootOnTheGround() throws IOException {
        Model model = read(Mannequin.rig());

        assertThat(model.clips()).extracting(Clip::name).containsExactly("Walk", "Wave");
        for (Clip clip : model.clips()) {
            assertThat(model.poseAt(clip, clip.seconds()))
                    .zipSatisfy(
                            model.poseAt(clip, 0),
                            (end, start) -> assertThat(end.equals(start, 1e-5)).isTrue());
            for (double time = 0; time < clip.seconds(); time += 0.05) {
                assertThat(coordinates(model, model.poseAt(clip, time), 1).getMin())
                        .isCloseTo(0, within(0.015));
            }
        }
    }

    @Test
    void aRigIsWrittenInOtherUnitsAxesAndNames() throws IOException {
        Model model = read(Mannequin.rig()
                .scaled(100)
                .turned(new Quaterniond().rotationX(Math.PI / 2))
                .renamed(name -> "my:" + name));

        assertThat(model.indexOf("my:calf_l")).isPresent();
        assertThat(coordinates(model, model.poseAt(model.clips().get(1), 0), 2).getMax())
                .isCloseTo(180, within(0.1));
    }

    private Model read(RigFile rig) throws IOException {
        rig.writeTo(folder.resolve("rig.glb"));
        return Model.read("rig.glb", Assets.from(AssetSource.folder(folder)));
    }

    private static DoubleSummaryStatistics coordinates(Model model, List<Matrix4d> pose, int axis) {
        return model.surfaces().stream()
                .map(surface -> surface.positionsIn(pose))
                .flatMapToDouble(points -> IntStream.range(0, points.length / 3).mapToDouble(i -> points[3 * i + axis]))
                .summaryStatistics();
    }
}
