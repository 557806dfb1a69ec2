package dev.ballast.editor.viewport.tool;

import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Sketch;
import dev.ballast.editor.viewport.handle.Snapping;
import dev.ballast.navigation.NavMesh;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Vector3dc;

/** Shows an agent's way between two points. It follows the navigation mesh as the scene changes or plays. */
final class PathTool extends SpanTool {
    private static final int RED = 0xff5a4d;

    private final Supplier<Optional<NavMesh>> meshes;

    PathTool(Snapping snapping, Supplier<Optional<NavMesh>> meshes) {
        super(snapping);
        this.meshes = meshes;
    }

    @Override
    public String hint() {
        if (meshes.get().isEmpty()) {
            return "The agent has nowhere to walk: see Problems, and that its box holds some ground";
        }
        return span.isMidway()
                ? "Click where the agent is to go"
                : "Click where the agent starts, and where it is to go · Then drag either end";
    }

    @Override
    public void sketch(Pointing pointer, Sketch sketch) {
        meshes.get()
                .ifPresent(mesh -> span.ends(pointer)
                        .ifPresent(ends -> mesh.path(ends.start(), ends.end())
                                .ifPresentOrElse(path -> showPath(path, sketch), () -> showNone(mesh, ends, sketch))));
    }

    private static void showPath(List<Vector3dc> path, Sketch sketch) {
        double length = IntStream.range(1, path.size())
                .mapToDouble(i -> path.get(i).distance(path.get(i - 1)))
                .sum();
        sketch.path(path, Sketch.YELLOW, 3);
        sketch.dot(path.get(0), Sketch.YELLOW);
        sketch.caption(path.get(path.size() - 1), Sketch.rounded(length, 10) + " m to walk");
    }

    private static void showNone(NavMesh mesh, Span.Ends ends, Sketch sketch) {
        sketch.line(ends.start(), ends.end(), RED, 1.5);
        if (mesh.nearest(ends.start()).isEmpty()) {
            sketch.caption(ends.start(), "No path: the agent cannot stand here");
        } else {
            sketch.caption(
                    ends.end(),
                    mesh.nearest(ends.end()).isEmpty()
                            ? "No path: the agent cannot stand here"
                            : "No path: the way is blocked");
        }
    }
}
