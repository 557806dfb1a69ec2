package dev.ballast.editor.field;

import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;
import javafx.stage.Popup;
import javafx.stage.Screen;

/** A popup that hangs from a control, with their right edges in line. Where the screen ends, it stands on it instead. */
final class DropDown extends Popup {
    private static final double GAP = 2;

    private final Region content;

    DropDown(Region content) {
        this.content = content;
        Controls.styleAsForm(content);
        content.getStyleClass().add("search-popup");
        getContent().add(content);
        setAutoHide(true);
        setAnchorLocation(AnchorLocation.CONTENT_TOP_RIGHT);
    }

    void openAt(Region control) {
        Bounds bounds = control.localToScreen(control.getLayoutBounds());
        Rectangle2D screen = Screen.getScreensForRectangle(bounds.getCenterX(), bounds.getCenterY(), 1, 1).stream()
                .findFirst()
                .orElseGet(Screen::getPrimary)
                .getVisualBounds();
        content.layoutBoundsProperty().subscribe(size -> {
            setAnchorX(bounds.getMaxX());
            setAnchorY(top(bounds, size.getHeight(), screen));
        });
        show(control.getScene().getWindow());
    }

    static double top(Bounds control, double height, Rectangle2D screen) {
        double below = control.getMaxY() + GAP;
        double above = control.getMinY() - GAP - height;
        return below + height > screen.getMaxY() && above >= screen.getMinY() ? above : below;
    }
}
