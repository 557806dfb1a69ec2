package dev.ballast.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplacedIdTest extends InspectorFixture {
    @Test
    void removingTheKeyAcceptsAFreshId(@TempDir Path folder) throws IOException {
        open(Files.writeString(folder.resolve("merged.scene.json"), "{entities: [{id: 'a'}, {id: 'a'}, {}]}"));
        assertThat(read(() -> workspace.problems().getValue())).hasSize(2);

        for (String id : List.of("a~1", "entity~1")) {
            select(id);
            click("#field-entity-replacedId-remove");
            settle();
        }

        assertThat(read(() -> workspace.problems().getValue())).isEmpty();
    }
}
