package dev.ballast.editor.viewport.solid;

import dev.ballast.asset.Assets;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Visual;
import dev.ballast.editor.viewport.paint.Paintwork;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.scene.Entity;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;

/** The models that entities show in place of their colliders. Any thread may load them; the UI thread only looks them up. */
public final class ShownModels {
    private static final int MOST_STRETCHED = 256;

    /** A model's triangles, and its colours if it is of a format that has any. */
    public record Shown(TriangleMesh mesh, Optional<Painted> painted) {}

    private record Stretched(TriangleMesh model, Matrix3dc by) {}

    private final Map<Assets, Map<String, Optional<Shown>>> loaded = Collections.synchronizedMap(new WeakHashMap<>());
    private final Map<Model, Paintwork> paintwork = Collections.synchronizedMap(new WeakHashMap<>());
    private final Map<Stretched, TriangleMesh> stretched = new HashMap<>();

    /** Returns the paths of the models that these entities show and that have yet to be loaded. */
    public List<String> missing(Blueprint blueprint, Stream<Entity> entities) {
        Assets assets = blueprint.project().assets();
        Map<String, Optional<Shown>> known = modelsOf(assets);
        // What the assets have released is let go here too.
        known.entrySet()
                .removeIf(
                        model -> model.getValue().isPresent() && !assets.isDecoded(model.getKey(), TriangleMesh.class));
        return entities.flatMap(entity -> Stream.of(entity.get(Visual.MESH), entity.get(Ragdoll.MODEL)))
                .filter(path -> !path.isEmpty() && !known.containsKey(path))
                .distinct()
                .toList();
    }

    /** Reads a model. One that cannot be read is a problem of its entity, which then shows its colliders. */
    public Optional<Shown> load(Assets assets, String path) {
        Optional<Shown> model;
        try {
            TriangleMesh mesh = assets.mesh(path);
            Optional<Model> gltf = Model.isGltf(path) ? Optional.of(Model.read(path, assets)) : Optional.empty();
            model = Optional.of(
                    new Shown(mesh, gltf.map(read -> new Painted(read, paintworkOf(read), new Matrix3d(), false))));
        } catch (IOException e) {
            model = Optional.empty();
        }
        modelsOf(assets).put(path, model);
        return model;
    }

    /** Returns a model's coats, at once if it has been loaded. */
    public Paintwork paintworkOf(Model model) {
        Paintwork known = paintwork.get(model);
        if (known == null) {
            known = new Paintwork(model);
            paintwork.put(model, known);
        }
        return known;
    }

    /** Returns an entity's model, with all scale baked in. */
    Optional<Shown> of(Entity entity, Blueprint blueprint) {
        return modelsOf(blueprint.project().assets())
                .getOrDefault(entity.get(Visual.MESH), Optional.empty())
                .flatMap(model -> {
                    Matrix3d stretch = blueprint
                            .worldPose(entity.id())
                            .inverse()
                            .toMatrix()
                            .mul(blueprint.scene().worldMatrix(entity.id()))
                            .get3x3(new Matrix3d());
                    // Without rounding, each move would make a new mesh.
                    stretch.set(Arrays.stream(stretch.get(new double[9]))
                            .map(cell -> Math.rint(cell * 1e7) / 1e7 + 0.0)
                            .toArray());
                    double size = Math.abs(stretch.determinant());
                    return size > 0 && size < 1e24
                            ? Optional.of(new Shown(
                                    stretch(model.mesh(), stretch),
                                    model.painted()
                                            .map(plain -> plain.on(stretch, blueprint.dimensionOf(entity.id())))))
                            : Optional.empty();
                });
    }

    private TriangleMesh stretch(TriangleMesh model, Matrix3dc by) {
        if (stretched.size() > MOST_STRETCHED) {
            stretched.clear();
        }
        return by.equals(new Matrix3d())
                ? model
                : stretched.computeIfAbsent(new Stretched(model, by), key -> model.transformed(by));
    }

    private Map<String, Optional<Shown>> modelsOf(Assets assets) {
        return loaded.computeIfAbsent(assets, key -> new ConcurrentHashMap<>());
    }
}
