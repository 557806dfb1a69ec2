package dev.ballast.debug;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The lines that something draws for a viewer at z = 10, to whom everything has the same size on screen. */
record Drawing(List<Drawing.Line> lines) {
    static final Pose EYE = Pose.at(0, 0, 10);

    record Line(Vector3dc from, Vector3dc to, LineStyle style) {
        double length() {
            return from.distance(to);
        }
    }

    private record EvenViewer(Pose eye, double scale) implements Viewer {
        /** All that lies beyond z = 0 is inside a solid. */
        @Override
        public double coverOver(Vector3dc point) {
            return Math.max(0, -point.z());
        }

        @Override
        public double metresPerPixel(Vector3dc point) {
            return scale;
        }

        @Override
        public boolean sees(Vector3dc center, double radius) {
            return center.z() - radius < eye.position().z();
        }
    }

    static Drawing of(double metresPerPixel, Consumer<DebugLines> draw) {
        DebugLines drawn = new DebugLines(new EvenViewer(EYE, metresPerPixel));
        draw.accept(drawn);
        List<Line> lines = new ArrayList<>();
        drawn.forEach((from, to, style) -> lines.add(new Line(new Vector3d(from), new Vector3d(to), style)));
        return new Drawing(lines);
    }

    static Drawing of(Shape shape) {
        return of(0.01, lines -> lines.shape(shape, Pose.IDENTITY, LineStyle.of("Shape", 0)));
    }

    static Drawing of(DebugLayer layer, double metresPerPixel, Entity... entities) {
        DebugScene scene = DebugScene.of(Blueprint.of(Scene.of(entities), Project.defaults()));
        return of(metresPerPixel, lines -> layer.draw(scene, lines));
    }

    Drawing only(String label) {
        return new Drawing(lines.stream()
                .filter(line -> line.style().label().equals(label))
                .toList());
    }

    List<Vector3dc> points() {
        return lines.stream().flatMap(line -> Stream.of(line.from(), line.to())).toList();
    }
}
