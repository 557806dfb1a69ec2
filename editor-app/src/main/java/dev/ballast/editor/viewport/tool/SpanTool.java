package dev.ballast.editor.viewport.tool;

import dev.ballast.editor.viewport.handle.Handle;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Snapping;
import java.util.List;

/** A tool that works between two points. */
abstract class SpanTool implements Tool {
    final Span span;

    SpanTool(Snapping snapping) {
        span = new Span(snapping);
    }

    @Override
    public List<Handle> handles(Pointing pointer) {
        return span.handles(pointer.view(), false);
    }

    @Override
    public final boolean takesClicks() {
        return true;
    }

    @Override
    public final boolean isMidway() {
        return span.isMidway();
    }

    @Override
    public void click(Pointing pointer) {
        span.put(span.pointAt(pointer));
    }

    @Override
    public void reset() {
        span.clear();
    }
}
