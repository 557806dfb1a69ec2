package dev.ballast.editor.tree;

import dev.ballast.component.Prefab;
import dev.ballast.component.internal.EditorFlags;
import dev.ballast.editor.control.Severities;
import dev.ballast.editor.edit.Flags;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Overrides;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** One row of the scene tree: an arrow, an icon, the name and a badge for problems. */
final class EntityRow extends ListCell<String> {
    private static final double INDENT = 14;
    private static final int DEEPEST_INDENT = 12;
    private static final PseudoClass PICKED = PseudoClass.getPseudoClass("picked");
    private static final PseudoClass DIMMED = PseudoClass.getPseudoClass("dimmed");

    private static final PseudoClass GENERATED = PseudoClass.getPseudoClass("generated");
    private static final PseudoClass OVERRIDDEN = PseudoClass.getPseudoClass("overridden");

    private final Workspace workspace;
    private final Outline outline;
    private final Function<String, List<Problem>> problems;
    private final FontIcon chevron = new FontIcon(MaterialDesignC.CHEVRON_RIGHT);
    private final StackPane arrow = new StackPane(chevron);
    private final FontIcon icon = new FontIcon();
    private final StackPane iconBox = new StackPane(icon);
    private final Label name = new Label();
    private final Label badge = new Label();
    private final FlagToggle lock = new FlagToggle(
            EditorFlags.LOCKED, MaterialDesignL.LOCK, MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE, "Lock or unlock  (L)");
    private final FlagToggle eye = new FlagToggle(
            EditorFlags.HIDDEN, MaterialDesignE.EYE_OFF, MaterialDesignE.EYE_OUTLINE, "Hide or show  (H)");
    private final HBox content = new HBox(arrow, iconBox, name, badge, lock, eye);

    EntityRow(Workspace workspace, Outline outline, Function<String, List<Problem>> problems) {
        this.workspace = workspace;
        this.outline = outline;
        this.problems = problems;
        content.getStyleClass().add("entity-row");
        arrow.getStyleClass().add("disclosure");
        badge.setMinWidth(USE_PREF_SIZE);
        name.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(name, Priority.ALWAYS);
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        // With no width of its own, a long name is cut short rather than making the list scroll sideways.
        setPrefWidth(0);
        content.prefWidthProperty().bind(widthProperty());
        hoverProperty().subscribe(this::refresh);
    }

    /** Returns the row that holds a node, unless that is one of the blank ones below the last entity. */
    static Optional<EntityRow> holding(@Nullable Object target) {
        Node node = target instanceof Node start ? start : null;
        while (node != null && !(node instanceof EntityRow)) {
            node = node.getParent();
        }
        return Optional.ofNullable((EntityRow) node).filter(row -> !row.isEmpty());
    }

    boolean isOnArrow(double sceneX) {
        return arrow.isVisible() && arrow.contains(arrow.sceneToLocal(sceneX, 0).getX(), 1);
    }

    /** Returns the flag whose toggle is here. */
    Optional<Property<Boolean>> flagAt(double sceneX) {
        return Stream.of(lock, eye)
                .filter(toggle -> toggle.isVisible()
                        && toggle.contains(toggle.sceneToLocal(sceneX, 0).getX(), 1))
                .map(FlagToggle::flag)
                .findAny();
    }

    @Override
    protected void updateItem(@Nullable String id, boolean empty) {
        super.updateItem(id, empty);
        refresh();
    }

    void refresh() {
        String id = getItem();
        Scene scene = outline.scene();
        boolean shown = id != null && !isEmpty() && scene.contains(id);
        setGraphic(shown ? content : null);
        setId(shown ? "row-" + id : null);
        pseudoClassStateChanged(
                PICKED, shown && workspace.document().selection().contains(id));
        if (shown) {
            show(scene, scene.entity(id));
        }
    }

    /** Puts a field in place of the name, or takes it away again. */
    void setEditor(@Nullable TextField field) {
        content.getChildren().set(2, field == null ? name : field);
    }

    private void show(Scene scene, Entity entity) {
        String id = entity.id();
        content.setPadding(new Insets(
                0, 8, 0, 2 + INDENT * Math.min(scene.path(id).size() - 1, DEEPEST_INDENT)));
        arrow.setVisible(!scene.children(id).isEmpty() && !outline.isSearching());
        chevron.setRotate(outline.isExpanded(id) ? 90 : 0);
        EntityIcon kind = EntityIcon.of(scene, id);
        icon.setIconCode(kind.glyph());
        if (!iconBox.getStyleClass().contains(kind.role())) {
            iconBox.getStyleClass().setAll("kind", kind.role());
        }
        name.setText(entity.displayName().replace('\n', ' '));
        Stream.of(lock, eye).forEach(toggle -> toggle.show(entity, isHover()));
        pseudoClassStateChanged(GENERATED, entity.isGenerated() || entity.has(Prefab.COMPONENT));
        pseudoClassStateChanged(OVERRIDDEN, entity.isGenerated() && Overrides.isOverridden(scene, id));
        pseudoClassStateChanged(
                DIMMED,
                Flags.holds(scene, id, EditorFlags.HIDDEN) || (outline.isSearching() && !outline.matches(entity)));
        showBadge(problems.apply(id));
    }

    private void showBadge(List<Problem> found) {
        badge.setGraphic(found.isEmpty() ? null : Severities.icon(found));
        badge.setTooltip(
                found.isEmpty()
                        ? null
                        : new Tooltip(
                                found.stream().limit(5).map(Problem::message).collect(Collectors.joining("\n"))));
    }
}
