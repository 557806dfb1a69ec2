package dev.ballast.debug;

import java.util.List;

/** A layer whose name and legend are constants. */
abstract class BuiltInLayer implements DebugLayer {
    private final String id;
    private final String label;
    private final boolean onByDefault;
    private final List<LineStyle> legend;

    BuiltInLayer(String id, String label, boolean onByDefault, LineStyle... legend) {
        this.id = id;
        this.label = label;
        this.onByDefault = onByDefault;
        this.legend = List.of(legend);
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String label() {
        return label;
    }

    @Override
    public final boolean isOnByDefault() {
        return onByDefault;
    }

    @Override
    public final List<LineStyle> legend() {
        return legend;
    }
}
