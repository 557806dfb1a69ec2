package dev.ballast.editor.compare;

import dev.ballast.editor.files.FilePicker;
import dev.ballast.editor.workspace.Workspace;
import java.util.function.Consumer;
import javafx.scene.control.Tab;

/** Gives a window its comparison of engines. */
public final class Comparing {
    private Comparing() {}

    public static void install(Workspace workspace, FilePicker picker, Consumer<Tab> dock) {}
}
