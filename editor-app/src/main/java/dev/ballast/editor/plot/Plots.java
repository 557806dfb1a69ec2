package dev.ballast.editor.plot;

import dev.ballast.editor.files.FilePicker;
import dev.ballast.editor.workspace.Workspace;
import java.util.function.Consumer;
import javafx.scene.control.Tab;

/** Gives a window its plots. */
public final class Plots {
    private Plots() {}

    public static void install(Workspace workspace, FilePicker picker, Consumer<Tab> dock) {}
}
