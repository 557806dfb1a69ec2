package dev.ballast.editor.console;

import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;

/** Shows a list's last line whole, which {@link ListView#scrollTo} does not always do. */
final class Scrolling {
    private Scrolling() {}

    static void toEnd(ListView<?> list) {
        if (list.getScene() == null || !list.getScene().getWindow().isShowing()) {
            return;
        }
        list.layout();
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.setPosition(1);
            // That goes by an estimate, which falls short of a line that wraps.
            flow.layout();
            flow.scrollPixels(flow.getHeight());
        }
    }
}
