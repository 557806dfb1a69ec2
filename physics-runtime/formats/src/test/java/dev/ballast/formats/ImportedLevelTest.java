package dev.ballast.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.geometry.Bounds;
import dev.ballast.project.Project;
import dev.ballast.scene.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportedLevelTest {
    private static final String MAP = """
            <map tilewidth="16" tileheight="16">
              <tileset firstgid="1" name="set" tilewidth="16" tileheight="16" tilecount="1"><image source="gone.png"/></tileset>
              <layer name="Collision" width="3" height="1"><data encoding="csv">1,1,1</data></layer>
            </map>
            """;

    @TempDir
    Path folder;

    private Assets assets;

    @BeforeEach
    void writeMap() throws IOException {
        Files.writeString(folder.resolve("yard.tmx"), MAP);
        assets = Assets.from(AssetSource.folder(folder));
    }

    @Test
    void aTileIsAMetreWideUnlessAScaleIsGiven() throws Exception {
        assertThat(widthOf(ImportedLevel.read("yard.tmx", assets))).isCloseTo(3, within(1e-6));
        assertThat(widthOf(ImportedLevel.read("yard.tmx", assets, 32))).isCloseTo(1.5, within(1e-6));
    }

    @Test
    void theImagesThatItMakesAreAmongTheAssetsOfTheProjectThatItIsAddedTo() throws Exception {
        Project project =
                ImportedLevel.read("yard.tmx", assets).addTo(Project.defaults().withAssets(assets));

        assertThat(project.assets().mesh("yard.tiles.glb").bounds().size().x).isCloseTo(3, within(1e-6));
        assertThat(project.assets().contains("yard.tmx")).isTrue();
    }

    @Test
    void theNotesTellWhatIsMissing() throws Exception {
        assertThat(ImportedLevel.read("yard.tmx", assets).notes()).anyMatch(note -> note.contains("gone.png"));
    }

    private double widthOf(ImportedLevel level) {
        Blueprint blueprint =
                Blueprint.of(level.scene(), level.addTo(Project.defaults().withAssets(assets)));
        assertThat(blueprint.problems()).noneMatch(Problem::isError);
        return blueprint.bodies().stream()
                .flatMap(body -> body.colliders().stream().map(body::boundsOf))
                .reduce(Bounds::union)
                .orElseThrow()
                .size()
                .x;
    }
}
