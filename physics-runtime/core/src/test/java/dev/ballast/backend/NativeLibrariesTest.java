package dev.ballast.backend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativeLibrariesTest {
    private static final String RESOURCE = "dev/ballast/backend/NativeLibrariesTest.class";

    @TempDir
    Path folder;

    private final List<Path> offered = new ArrayList<>();

    @AfterEach
    void forgetTheFolder() {
        System.clearProperty("ballast.natives");
    }

    @Test
    void aLibraryIsUnpackedInTheChosenFolderAndIsGoneAfterwards() {
        Path chosen = folder.resolve("not yet/made");
        load(chosen, path -> assertThat(path).isNotEmptyFile());

        assertThat(offered).singleElement().matches(path -> path.startsWith(chosen));
        assertThat(chosen).isEmptyDirectory();
    }

    @Test
    void theTemporaryFolderStandsInForOneThatCannotBeMade() throws IOException {
        load(
                Files.createFile(folder.resolve("file")).resolve("below"),
                path -> assertThat(path).isNotEmptyFile());

        assertThat(offered).singleElement().matches(path -> !path.startsWith(folder));
    }

    @Test
    void theTemporaryFolderStandsInForOneWhereNothingMayRun() {
        load(folder, path -> {
            if (path.startsWith(folder)) {
                throw new UnsatisfiedLinkError("failed to map segment from shared object");
            }
        });

        assertThat(offered).extracting(path -> path.startsWith(folder)).containsExactly(true, false);
        assertThat(folder).isEmptyDirectory();
    }

    private void load(Path chosen, Consumer<Path> loader) {
        System.setProperty("ballast.natives", chosen.toString());
        NativeLibraries.load(NativeLibrariesTest.class, RESOURCE, path -> {
            offered.add(Path.of(path));
            loader.accept(Path.of(path));
        });
    }
}
