package dev.ballast.editor.preferences;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PreferencesTest {
    @TempDir
    Path folder;

    @Test
    void valuesOutlastARun() throws IOException {
        Preferences first = new Preferences();
        first.darkTheme().set(false);
        first.number("layout.tree", 250).set(311.5);
        first.recentScenes().set("C:\\Größe\\a.scene.json\n/b.scene.json");

        Preferences second = Preferences.read(Files.write(folder.resolve("saved"), first.toBytes()));

        assertThat(second.darkTheme().get()).isFalse();
        assertThat(second.number("layout.tree", 250).get()).isEqualTo(311.5);
        assertThat(second.recentScenes().get()).isEqualTo(first.recentScenes().get());
    }

    /** People have a file like this one, so never edit it. */
    @Test
    void aFrozenFileGivesItsValues() {
        Preferences read = Preferences.read(Path.of("src/test/resources/frozen/1/editor.properties"));

        assertThat(read.darkTheme().get()).isFalse();
        assertThat(read.number("layout.tree", 250).get()).isEqualTo(311.5);
        assertThat(read.recentScenes().get()).isEqualTo("/frozen/Größe 1/yard.scene.json\n/frozen/b.scene.json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"layout.tree=wide", "layout.tree=NaN", "layout.tree=9\nx=\\u12"})
    void aDamagedFileGivesTheDefaults(String text) throws IOException {
        Preferences read = Preferences.read(Files.writeString(folder.resolve("damaged"), text));

        assertThat(read.number("layout.tree", 250).get()).isEqualTo(250);
    }
}
