package dev.ballast.editor.assets;

import atlantafx.base.controls.CustomTextField;
import dev.ballast.editor.control.FirstRow;
import dev.ballast.editor.control.Stylesheets;
import dev.ballast.editor.files.SceneFiles;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.transfer.AssetPaths;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Lists the project's assets. A drag into the viewport adds one; a double click or Enter opens a scene and adds anything else. */
public final class AssetPanel extends VBox {
    private final SceneFiles files;
    private final CustomTextField search = new CustomTextField();
    private final ListView<String> list = new ListView<>();
    private final Label placeholder = new Label();

    public AssetPanel(Workspace workspace, SceneFiles files) {
        this.files = files;
        setId("assets");
        getStylesheets().add(Stylesheets.of(AssetPanel.class, "assets.css"));
        setUpSearch();
        list.setId("asset-list");
        FirstRow.selectOnDown(list);
        list.setPlaceholder(placeholder);
        list.setCellFactory(view -> new AssetRow(workspace.document(), files));
        list.setOnKeyPressed(this::listKeyPressed);
        placeholder.setWrapText(true);
        VBox searchBar = new VBox(search);
        searchBar.getStyleClass().add("search-bar");
        setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(searchBar, list);

        files.catalog().pathsProperty().subscribe(paths -> showMatches());
        search.textProperty().subscribe(text -> showMatches());
        workspace.document().fileProperty().subscribe(file -> list.refresh());
    }

    /** Returns the paths that have every word of a search in them, by name. */
    static List<String> matching(List<String> paths, String words) {
        List<String> wanted = List.of(words.toLowerCase(Locale.ROOT).split("\\s+", -1));
        return paths.stream()
                .filter(path -> wanted.stream().allMatch(path.toLowerCase(Locale.ROOT)::contains))
                .sorted(Comparator.comparing(AssetPaths::stem, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    private void setUpSearch() {
        search.setId("asset-search");
        search.setPromptText("Search");
        search.setLeft(new FontIcon(MaterialDesignM.MAGNIFY));
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
                event.consume();
            } else if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.DOWN) {
                list.getSelectionModel().selectFirst();
                list.requestFocus();
                event.consume();
            }
        });
    }

    private void listKeyPressed(KeyEvent event) {
        String path = list.getSelectionModel().getSelectedItem();
        if (event.getCode() == KeyCode.ENTER && path != null) {
            AssetRow.activate(files, path);
            event.consume();
        } else if (event.getCode() == KeyCode.DELETE) {
            // Whoever presses it here means the file, and not the scene's selection.
            event.consume();
        }
    }

    private void showMatches() {
        List<String> all = files.catalog().pathsProperty().get();
        String selected = list.getSelectionModel().getSelectedItem();
        list.getItems().setAll(matching(all, search.getText()));
        if (list.getItems().contains(selected)) {
            list.getSelectionModel().select(selected);
        }
        placeholder.setText(
                all.isEmpty()
                        ? "The project's scenes, models and height images show here. Drop a model or a scene on the window to add it."
                        : "Nothing matches.");
    }
}
