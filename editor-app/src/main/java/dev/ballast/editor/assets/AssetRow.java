package dev.ballast.editor.assets;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.control.ContextMenus;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.files.AssetCatalog;
import dev.ballast.editor.files.SceneFiles;
import dev.ballast.transfer.AssetPaths;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Rectangle2D;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.input.Dragboard;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** One asset: its sort, its name and its folder. */
final class AssetRow extends ListCell<String> {
    private static final PseudoClass OPEN = PseudoClass.getPseudoClass("open");
    private static final PseudoClass SCENE = PseudoClass.getPseudoClass("scene");

    private final Document document;
    private final SceneFiles files;
    private final FontIcon icon = new FontIcon();
    private final Label name = new Label();
    private final Label folder = new Label();
    private final HBox row = new HBox(icon, name, folder);
    private final Tooltip tip = new Tooltip();

    AssetRow(Document document, SceneFiles files) {
        this.document = document;
        this.files = files;
        ContextMenus.offer(
                this, () -> isEmpty() ? List.of() : actionsOn(getItem()).toList());
        row.getStyleClass().add("asset-row");
        name.getStyleClass().add("asset-name");
        folder.getStyleClass().add("asset-folder");
        // With no width of its own, the folder is the first to be cut short.
        folder.setPrefWidth(0);
        folder.setMinWidth(0);
        folder.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(folder, Priority.ALWAYS);
        setPrefWidth(0);
        setOnMouseClicked(event -> {
            if (!isEmpty() && event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2) {
                activate(files, getItem());
            }
        });
        setOnDragDetected(event -> {
            if (!isEmpty() && event.getButton() == MouseButton.PRIMARY) {
                Dragboard board = startDragAndDrop(TransferMode.COPY);
                board.setDragView(snapshotOfName());
                board.setContent(Map.of(WindowDrops.ASSET, getItem()));
                event.consume();
            }
        });
    }

    /** Does what a double click does: opens a scene, and adds anything else. */
    static void activate(SceneFiles files, String path) {
        if (AssetPaths.isScene(path)) {
            files.openAsset(path);
        } else {
            files.placing().addAsset(path);
        }
    }

    @Override
    protected void updateItem(@Nullable String path, boolean empty) {
        super.updateItem(path, empty);
        if (empty || path == null) {
            setGraphic(null);
            setTooltip(null);
            return;
        }
        boolean scene = AssetPaths.isScene(path);
        boolean open = document.file()
                .flatMap(file -> document.project().root().map(root -> AssetPaths.of(root, file)))
                .equals(Optional.of(path));
        pseudoClassStateChanged(SCENE, scene);
        pseudoClassStateChanged(OPEN, open);
        icon.setIconCode(iconOf(path));
        name.setText(AssetPaths.stem(path));
        folder.setText(open ? "open" : path.substring(0, Math.max(0, path.lastIndexOf('/'))));
        tip.setText(
                open
                        ? path
                        : path + "\nDrag it into the viewport, or double-click it" + (scene ? " to open it." : "."));
        setGraphic(row);
        setTooltip(tip);
    }

    private static Ikon iconOf(String path) {
        if (AssetCatalog.isImage(path)) {
            return MaterialDesignT.TERRAIN;
        }
        return AssetPaths.isScene(path) ? MaterialDesignP.PACKAGE_VARIANT_CLOSED : MaterialDesignV.VECTOR_TRIANGLE;
    }

    private Stream<Action> actionsOn(String path) {
        Runnable add = () -> files.placing().addAsset(path);
        if (AssetCatalog.isImage(path)) {
            return Stream.of(Action.of("asset-add", "Add as Terrain", add));
        }
        return Stream.of(
                Action.of("asset-add", "Add to Scene", add),
                AssetPaths.isScene(path)
                        ? Action.of("asset-open", "Open", () -> files.openAsset(path))
                        : Action.of(
                                "asset-add-as", "Add As…", () -> files.placing().addModelAsset(path)));
    }

    private Image snapshotOfName() {
        SnapshotParameters crop = new SnapshotParameters();
        crop.setViewport(new Rectangle2D(
                getLayoutX(),
                getLayoutY(),
                row.getLayoutX() * 2 + name.getBoundsInParent().getMaxX(),
                getHeight()));
        return snapshot(crop, null);
    }
}
