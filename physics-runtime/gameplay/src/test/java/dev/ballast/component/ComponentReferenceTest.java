package dev.ballast.component;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ComponentReferenceTest {
    @Test
    void theComponentsPageSaysWhatTheDeclarationsSay() throws IOException {
        Path page = Path.of(System.getProperty("ballast.root"), "docs", "components.md");
        if (Boolean.getBoolean("ballast.rewrite")) {
            Files.writeString(page, ComponentReference.text());
        }

        assertThat(page)
                .as("Run this test with -Dballast.rewrite=true to rewrite the page")
                .hasContent(ComponentReference.text());
    }
}
