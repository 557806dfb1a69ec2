package dev.ballast.jolt;

import com.github.stephengold.joltjni.ShapeRefC;
import dev.ballast.geometry.Shape;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** One native shape for all equal colliders. It outlives its last user until the next step, so an edit need not rebuild a mesh. */
final class SharedShapes implements AutoCloseable {
    private static final int MOST_IDLE = 64;

    private final Map<Shape, ShapeRefC> shapes = new HashMap<>();
    private final Map<Shape, Integer> users = new HashMap<>();
    private final Map<Shape, String> warnings = new HashMap<>();
    private final Set<Shape> idle = new LinkedHashSet<>();

    ShapeRefC acquire(Shape shape) {
        ShapeRefC built =
                shapes.computeIfAbsent(shape, same -> JoltShapes.of(same, warning -> warnings.put(same, warning)));
        users.merge(shape, 1, Integer::sum);
        idle.remove(shape);
        return built;
    }

    void release(Shape shape) {
        if (users.merge(shape, -1, Integer::sum) == 0) {
            if (idle.size() >= MOST_IDLE) {
                freeIdle();
            }
            idle.add(shape);
        }
    }

    /** Returns, for each shape that Jolt could not build truly, what to tell the user. */
    Map<Shape, String> warnings() {
        return warnings;
    }

    void freeIdle() {
        for (Shape shape : idle) {
            warnings.remove(shape);
            users.remove(shape);
            Objects.requireNonNull(shapes.remove(shape)).close();
        }
        idle.clear();
    }

    @Override
    public void close() {
        shapes.values().forEach(ShapeRefC::close);
    }
}
