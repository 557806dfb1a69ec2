package dev.ballast.editor.viewport.tool;

import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Sketch;
import dev.ballast.editor.viewport.handle.Snapping;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Measures between two points, and along each axis. */
final class RulerTool extends SpanTool {

    RulerTool(Snapping snapping) {
        super(snapping);
    }

    @Override
    public String hint() {
        return span.isMidway()
                ? "Click the other end"
                : "Click two points, or drag between them · They snap to vertices";
    }

    @Override
    public void sketch(Pointing pointer, Sketch sketch) {
        if (!pointer.isAway()) {
            sketch.dot(span.pointAt(pointer), Sketch.YELLOW);
        }
        span.ends(pointer).ifPresent(ends -> {
            Vector3d way = ends.way();
            List<Axis> parts = Stream.of(Axis.X, Axis.Z, Axis.Y)
                    .filter(axis -> Math.abs(way.get(axis.component())) > 5e-4)
                    .toList();
            Vector3d corner = new Vector3d(ends.start());
            for (Axis axis : parts) {
                sketch.line(
                        new Vector3d(corner), corner.fma(way.get(axis.component()), axis.direction()), axis.rgb(), 1);
            }
            sketch.line(ends.start(), ends.end(), Sketch.YELLOW, 2);
            String alongAxes = parts.stream()
                    .sorted()
                    .map(axis -> axis + " " + Sketch.metres(Math.abs(way.get(axis.component()))))
                    .collect(Collectors.joining("   "));
            sketch.caption(
                    ends.start().lerp(ends.end(), 0.5, new Vector3d()),
                    Sketch.metres(way.length()) + (parts.size() > 1 ? "\n" + alongAxes : ""));
        });
    }
}
