package dev.ballast.editor.viewport.tool;

import dev.ballast.editor.action.Action;
import java.util.Locale;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignN;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The tools, in the order of their buttons. */
public enum ToolKind {
    NAVIGATE("Navigate", MaterialDesignH.HAND_BACK_RIGHT_OUTLINE, "Q"),
    MOVE("Move", MaterialDesignA.ARROW_ALL, "W"),
    ROTATE("Rotate", MaterialDesignR.ROTATE_LEFT, "E"),
    SCALE("Scale", MaterialDesignR.RESIZE, "R"),
    SHAPE("Edit Collider", MaterialDesignV.VECTOR_SQUARE, "T"),
    JOINT("Place Joint", MaterialDesignL.LINK_VARIANT_PLUS, "J"),
    POLYGON("Draw Polygon", MaterialDesignV.VECTOR_POLYGON, "P"),
    CHAIN("Draw Chain", MaterialDesignV.VECTOR_POLYLINE, "Shift+P"),
    RULER("Ruler", MaterialDesignR.RULER, "M"),
    PROBE("Probe", MaterialDesignR.RAY_START_ARROW, "Shift+M"),
    TOUCH("Touch", MaterialDesignG.GESTURE_TAP, "Y"),
    PATH("Find Path", MaterialDesignN.NAVIGATION_VARIANT_OUTLINE, "N");

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // Icons are constants of enums too.
    private final Ikon icon;

    private final String keys;

    ToolKind(String label, Ikon icon, String keys) {
        this.label = label;
        this.icon = icon;
        this.keys = keys;
    }

    public String label() {
        return label;
    }

    String actionId() {
        return "tool-" + name().toLowerCase(Locale.ROOT);
    }

    Action action(Runnable choose) {
        return Action.of(actionId(), label, choose).icon(icon).shortcut(keys);
    }
}
