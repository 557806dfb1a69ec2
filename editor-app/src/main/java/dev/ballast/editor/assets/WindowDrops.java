package dev.ballast.editor.assets;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.files.SceneFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;

/** Takes what is dropped on the window: an asset from the panel, or files from the desktop. */
public final class WindowDrops {
    static final DataFormat ASSET = new DataFormat("application/x-ballast-asset");

    private WindowDrops() {}

    public static void install(Node window, Node viewport, Document document, SceneFiles files) {
        Predicate<DragEvent> overViewport = event ->
                viewport.getLayoutBounds().contains(viewport.sceneToLocal(event.getSceneX(), event.getSceneY()));
        window.addEventHandler(DragEvent.DRAG_OVER, event -> {
            Dragboard board = event.getDragboard();
            if (board.hasFiles() || (board.hasContent(ASSET) && overViewport.test(event))) {
                event.acceptTransferModes(TransferMode.COPY);
                event.consume();
            }
        });
        window.addEventHandler(DragEvent.DRAG_DROPPED, event -> {
            Dragboard board = event.getDragboard();
            if (board.getContent(ASSET) instanceof String path) {
                files.placing().addAsset(path);
            } else if (board.hasFiles()) {
                List<Path> dropped = board.getFiles().stream().map(File::toPath).toList();
                files.takeDropped(
                        dropped, overViewport.test(event) && document.scene().size() > 0);
            } else {
                return;
            }
            event.setDropCompleted(true);
            event.consume();
            // A file manager still has the keyboard, and a question may be about to come up.
            window.getScene().getWindow().requestFocus();
            viewport.requestFocus();
        });
    }
}
