package dev.ballast.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.Backends;
import dev.ballast.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginsTest {
    @TempDir
    Path user;

    @TempDir
    Path root;

    private Plugins newProcess() {
        return new Plugins(user, Backends.of());
    }

    private List<String> ids(Plugins plugins, Path folder) {
        return plugins.equip(Project.defaults().withRoot(folder)).backends().all().stream()
                .map(backend -> backend.manifest().id())
                .toList();
    }

    @Test
    void theUsersJarsAlwaysLoadAndAProjectsOnlyOnceItIsTrusted() throws IOException {
        BackendJar mine = BackendJar.writeIn(user, "Mine");
        BackendJar theirs = BackendJar.writeIn(root, "Theirs");
        Plugins plugins = newProcess();

        assertThat(ids(plugins, root)).containsExactly(mine.id());
        assertThat(plugins.codeIn(root)).containsExactly("backends/Theirs.jar");
        assertThat(theirs.timesLoaded()).isZero();

        for (boolean trusted : List.of(true, false, true)) {
            plugins.trust().remember(root, trusted);
            assertThat(ids(plugins, root).contains(theirs.id())).isEqualTo(trusted);
        }
        assertThat(List.of(mine.timesLoaded(), theirs.timesLoaded())).containsOnly(1);
    }

    @Test
    void anAnswerIsKeptWithTheUserForThatFolderAlone() throws IOException {
        newProcess().trust().remember(root, true);
        newProcess().trust().remember(root.resolve("refused"), false);
        newProcess().trust().answerForThisRun(root.resolve("once"), true);

        Trust later = newProcess().trust();
        assertThat(later.of(root.resolve("."))).isEqualTo(Trust.Answer.TRUSTED);
        assertThat(later.of(root.resolve("refused"))).isEqualTo(Trust.Answer.REFUSED);
        assertThat(later.of(root.resolve("once"))).isEqualTo(Trust.Answer.NOT_ASKED);
        assertThat(root).isEmptyDirectory();
    }

    @Test
    void aDamagedFileOfAnswersTrustsNothing() throws IOException {
        newProcess().trust().remember(root, true);
        Path file = user.resolve("trust.properties");
        Files.writeString(file, Files.readString(file) + "a=\\uZZ");

        assertThat(newProcess().trust().of(root)).isEqualTo(Trust.Answer.NOT_ASKED);
    }
}
