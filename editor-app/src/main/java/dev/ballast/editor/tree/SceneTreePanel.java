package dev.ballast.editor.tree;

import atlantafx.base.controls.CustomTextField;
import dev.ballast.component.Space2d;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.control.SelectionMenu;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The scene's entities as a tree, under a search field. It is a list of the rows that are in sight. */
public final class SceneTreePanel extends VBox {
    private static final double ROW_HEIGHT = 24;

    private final Workspace workspace;
    private final Document document;
    private final Outline outline = new Outline();
    private final CustomTextField search = new CustomTextField();
    private final ListView<String> list = new ListView<>();
    private final Set<EntityRow> cells = Collections.newSetFromMap(new WeakHashMap<>());
    private final Map<String, List<Problem>> problemsOnOrBelow = new HashMap<>();

    public SceneTreePanel(Workspace workspace) {
        this.workspace = workspace;
        document = workspace.document();
        setId("scene-tree");
        setUpSearch();
        setUpList();
        VBox searchBar = new VBox(search);
        searchBar.getStyleClass().add("search-bar");
        getChildren().addAll(searchBar, list);
        declareActions();

        document.sceneProperty().subscribe(scene -> {
            outline.show(scene);
            refreshRows();
        });
        document.selectionProperty().subscribe(selection -> {
            selection.primary().ifPresent(this::bringIntoSight);
            refreshRows();
        });
        document.loadsProperty().subscribe(count -> {
            search.clear();
            outline.collapseAll();
            // Scenes keep a whole 2D world below one entity, which closed would show nothing of it.
            Scene opened = document.scene();
            opened.children(null).stream()
                    .filter(id -> opened.entity(id).has(Space2d.COMPONENT))
                    .forEach(id -> outline.setExpanded(id, true));
            list.scrollTo(0);
        });
        workspace.problems().subscribe(this::showProblems);
    }

    private void setUpSearch() {
        search.setId("tree-search");
        search.setPromptText("Search");
        search.setLeft(new FontIcon(MaterialDesignM.MAGNIFY));
        search.textProperty().subscribe(text -> {
            outline.search(text);
            document.selection().primary().ifPresent(this::bringIntoSight);
        });
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
                list.requestFocus();
            } else if (event.getCode() == KeyCode.ENTER && outline.isSearching()) {
                document.select(
                        Selection.of(outline.matchingRows().stream().limit(1).toList()));
                list.requestFocus();
            }
        });
    }

    private void setUpList() {
        list.setId("tree-rows");
        list.setFixedCellSize(ROW_HEIGHT);
        list.setCellFactory(view -> {
            EntityRow row = new EntityRow(workspace, outline, id -> problemsOnOrBelow.getOrDefault(id, List.of()));
            cells.add(row);
            return row;
        });
        Label placeholder = new Label();
        placeholder
                .textProperty()
                .bind(search.textProperty()
                        .map(text -> text.isBlank()
                                ? "This scene is empty.\nStart from the Add menu."
                                : "Nothing matches."));
        list.setPlaceholder(placeholder);
        outline.rowsProperty().subscribe(rows -> {
            list.getItems().setAll(rows);
            refreshRows();
        });
        ContextMenu menu = new ContextMenu(new SeparatorMenuItem());
        menu.setOnShowing(event -> fill(menu));
        list.setContextMenu(menu);
        new TreeInput(
                        workspace,
                        outline,
                        list,
                        rows -> flow().ifPresent(flow -> flow.scrollPixels(rows * ROW_HEIGHT / 2)))
                .install();
        setVgrow(list, Priority.ALWAYS);
    }

    private void declareActions() {
        workspace
                .actions()
                .add(
                        Actions.Menu.EDIT,
                        Action.of("rename", "Rename", this::rename)
                                .icon(MaterialDesignR.RENAME_OUTLINE)
                                .shortcut("F2")
                                .enabledWhen(document.selectionProperty().map(selection -> !selection.isEmpty())),
                        Action.of("find", "Find in Scene", search::requestFocus)
                                .icon(MaterialDesignM.MAGNIFY)
                                .shortcut("Shortcut+F"));
    }

    private void fill(ContextMenu menu) {
        menu.getItems().setAll(SelectionMenu.items(workspace.actions(), "Add"));
    }

    private void rename() {
        document.selection().primary().ifPresent(id -> {
            if (!outline.rows().contains(id)) {
                search.clear();
            }
            bringIntoSight(id);
            list.layout();
            flow().map(flow -> flow.getVisibleCell(outline.rows().indexOf(id)))
                    .ifPresent(row -> new RenameField(document, (EntityRow) row).show(list));
        });
    }

    private void bringIntoSight(String id) {
        outline.reveal(id);
        int index = outline.rows().indexOf(id);
        flow().filter(flow -> index >= 0).ifPresent(flow -> {
            list.layout();
            IndexedCell<?> first = flow.getFirstVisibleCell();
            IndexedCell<?> last = flow.getLastVisibleCell();
            if (first == null || last == null) {
                return;
            }
            if (index < first.getIndex() - 1 || index > last.getIndex() + 1) {
                list.scrollTo(Math.max(0, index - (last.getIndex() - first.getIndex()) / 2));
            } else if (index <= first.getIndex() || index >= last.getIndex()) {
                flow.scrollTo(index);
                // For a row that was out of sight, that goes by an estimate and falls short.
                flow.layout();
                flow.scrollTo(index);
            }
        });
    }

    private Optional<VirtualFlow<?>> flow() {
        return Optional.ofNullable((VirtualFlow<?>) list.lookup(".virtual-flow"));
    }

    private void showProblems(List<Problem> problems) {
        problemsOnOrBelow.clear();
        Scene scene = document.scene();
        for (Problem problem : problems) {
            for (String id :
                    problem.entity().filter(scene::contains).map(scene::path).orElse(List.of())) {
                problemsOnOrBelow.computeIfAbsent(id, key -> new ArrayList<>()).add(problem);
            }
        }
        refreshRows();
    }

    private void refreshRows() {
        cells.forEach(EntityRow::refresh);
    }
}
