package dev.ballast.editor.inspector;

import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.project.Project;
import dev.ballast.script.internal.ScriptSources;
import javafx.application.Application;
import javafx.stage.Stage;

/** Hands a script's file to the program that the system has for Java files. */
final class ScriptOpener {
    private ScriptOpener() {}

    static void open(Workspace workspace, String component) {
        MessageLog log = workspace.log();
        Project project = workspace.document().project();
        project.root()
                .ifPresent(root -> workspace
                        .worker()
                        .run(
                                () -> workspace
                                        .plugins()
                                        .scriptsOf(project)
                                        .sources()
                                        .fileOf(component, project.components()),
                                found -> found.ifPresentOrElse(
                                        file -> {
                                            log.info("Opening " + file + " in your system's program for Java files.");
                                            new Host()
                                                    .getHostServices()
                                                    .showDocument(file.toUri().toString());
                                        },
                                        () -> log.error("No file in the project's " + ScriptSources.FOLDER
                                                + " folder has " + component + ".")),
                                log::error));
    }

    /** JavaFX offers the system's services through an application alone. */
    private static final class Host extends Application {
        @Override
        public void start(Stage stage) {
            throw new UnsupportedOperationException("It is never launched.");
        }
    }
}
