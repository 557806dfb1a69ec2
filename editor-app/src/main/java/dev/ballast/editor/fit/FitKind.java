package dev.ballast.editor.fit;

import dev.ballast.editor.action.Action;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** What can be fitted to a model. */
enum FitKind {
    BOX("box", "Box", "a box", MaterialDesignC.CUBE_OUTLINE),
    SPHERE("sphere", "Sphere", "a sphere", MaterialDesignS.SPHERE),
    CAPSULE("capsule", "Capsule", "a capsule", MaterialDesignP.PILL),
    CYLINDER("cylinder", "Cylinder", "a cylinder", MaterialDesignC.CYLINDER),
    HULL("hull", "Hull", "a hull", MaterialDesignH.HEXAGON_OUTLINE),
    PIECES("pieces", "Convex Pieces", "convex pieces", MaterialDesignP.PUZZLE_OUTLINE),
    FINE_PIECES("fine-pieces", "Fine Convex Pieces", "convex pieces", MaterialDesignP.PUZZLE_PLUS_OUTLINE);

    private final String key;
    private final String label;
    private final String phrase;

    @SuppressWarnings("ImmutableEnumChecker") // Icons are enum constants too.
    private final Ikon icon;

    FitKind(String key, String label, String phrase, Ikon icon) {
        this.key = key;
        this.label = label;
        this.phrase = phrase;
        this.icon = icon;
    }

    Action action(Runnable effect) {
        return Action.of("fit-" + key, label, effect).icon(icon);
    }

    String undoLabel() {
        return "Fit " + label;
    }

    /** Returns its name as a sentence has it. */
    String phrase() {
        return phrase;
    }

    boolean decomposes() {
        return this == PIECES || this == FINE_PIECES;
    }

    int mostPieces() {
        return this == FINE_PIECES ? 64 : 16;
    }
}
