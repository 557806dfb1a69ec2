package dev.ballast.editor.control;

import javafx.scene.control.ListCell;
import javafx.scene.layout.Region;

/** A row whose graphic may wrap its text. A plain cell asks its graphic for a height without giving it a width. */
public abstract class WrappingCell<T> extends ListCell<T> {
    protected WrappingCell() {
        setPrefWidth(0);
    }

    @Override
    protected double computePrefHeight(double width) {
        double across = (width > 0 ? width : getListView().getWidth()) - snappedLeftInset() - snappedRightInset();
        return getGraphic() instanceof Region row
                ? row.prefHeight(across) + snappedTopInset() + snappedBottomInset()
                : super.computePrefHeight(width);
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (getGraphic() instanceof Region row) {
            row.resizeRelocate(
                    snappedLeftInset(),
                    snappedTopInset(),
                    getWidth() - snappedLeftInset() - snappedRightInset(),
                    getHeight() - snappedTopInset() - snappedBottomInset());
        }
    }
}
