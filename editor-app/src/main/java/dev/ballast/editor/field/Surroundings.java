package dev.ballast.editor.field;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.files.SceneFiles;
import dev.ballast.editor.workspace.Workspace;

/** Where pickers find the entities and the files that they offer. */
public record Surroundings(Workspace workspace, SceneFiles files) {
    Document document() {
        return workspace.document();
    }
}
