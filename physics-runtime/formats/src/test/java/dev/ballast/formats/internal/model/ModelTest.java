package dev.ballast.formats.internal.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("corpus")
class ModelTest {
    private static final Path RIGS = Path.of(System.getProperty("ballast.root")).resolveSibling("shared/data/rigs");

    @ParameterizedTest
    @ValueSource(strings = {"Fox.glb", "Knight.glb", "RiggedFigure.glb", "human-male.glb"})
    void aRiggedModelHasASkinAndTriangles(String name) throws IOException {
        Assumptions.assumeTrue(Files.isDirectory(RIGS), "The corpus is absent.");
        Assets assets = Assets.from(AssetSource.folder(RIGS));
        Model model = Model.read(name, assets);

        assertThat(model.surfaces()).anyMatch(surface -> surface.skin().isPresent());
        assertThat(assets.mesh(name).triangleCount()).isGreaterThan(100);
    }
}
