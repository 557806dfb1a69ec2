package dev.ballast.formats.internal.model;

import dev.ballast.asset.Assets;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.scene.Data;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A glTF model, in its file's own units. It is immutable. A pose is a matrix for each node, from its space to the model's. */
public final class Model {
    private final List<ModelNode> nodes;
    private final List<Surface> surfaces;
    private final List<Clip> clips;
    private final Map<String, Integer> indexByName = new HashMap<>();

    private final List<String> omissions;

    private final Map<String, Supplier<List<Primitive>>> parts;

    Model(
            List<ModelNode> nodes,
            List<Surface> surfaces,
            List<Clip> clips,
            List<String> omissions,
            Map<String, Supplier<List<Primitive>>> parts) {
        this.parts = parts;
        this.omissions = omissions;
        this.nodes = nodes;
        this.surfaces = surfaces;
        this.clips = clips;
        nodes.forEach(node -> indexByName.put(node.name(), indexByName.size()));
    }

    /**
     * Returns the model of a {@code .glb} or {@code .gltf} asset, reading it the first time. A path such as {@code level.glb#Rock} gives one of its meshes, in that mesh's own space.
     *
     * @throws IOException with the cause, which does not name the path
     */
    public static Model read(String path, Assets assets) throws IOException {
        String file = Assets.fileOf(path);
        Model whole = assets.decode(file, Model.class, in -> GltfReader.read(in, file, assets));
        return file.equals(path)
                ? whole
                : assets.decode(path, Model.class, unused -> whole.part(path.substring(file.length() + 1)));
    }

    private Model part(String name) throws IOException {
        Supplier<List<Primitive>> part = parts.get(name);
        if (part == null) {
            throw new IOException(
                    "its file has no mesh " + Data.describe(name) + ". If the model has changed, import it again.");
        }
        Transform inPlace = new Transform(new Vector3d(), new Quaterniond(), new Vector3d(1));
        try {
            return new Model(
                    List.of(new ModelNode(name, ModelNode.NO_PARENT, inPlace, 0, true)),
                    part.get().stream()
                            .map(primitive -> new Surface(0, primitive, Optional.empty()))
                            .toList(),
                    List.of(),
                    List.of(),
                    Map.of());
        } catch (Flaw flaw) {
            throw new IOException(flaw.getMessage(), flaw);
        }
    }

    /** Tells by its ending whether an asset path is one for {@link #read}. */
    public static boolean isGltf(String path) {
        return Stream.of(".gltf", ".glb").anyMatch(Assets.fileOf(path).toLowerCase(Locale.ROOT)::endsWith);
    }

    /** Returns the nodes, each after its parent. */
    public List<ModelNode> nodes() {
        return nodes;
    }

    /** Returns the place in {@link #nodes} of the node with a name. */
    public OptionalInt indexOf(String nodeName) {
        Integer index = indexByName.get(nodeName);
        return index == null ? OptionalInt.empty() : OptionalInt.of(index);
    }

    /** Returns a sentence for the user about each thing in the file that was left out, such as a texture that is missing. */
    public List<String> omissions() {
        return omissions;
    }

    /** Returns the surfaces of the file's default scene. */
    public List<Surface> surfaces() {
        return surfaces;
    }

    public List<Clip> clips() {
        return clips;
    }

    public List<Matrix4d> restPose() {
        return compose(restTransforms());
    }

    /** Returns the pose at a time in a clip. Before its start and after its end, the clip stands still. */
    public List<Matrix4d> poseAt(Clip clip, double seconds) {
        return compose(transformsAt(clip, seconds));
    }

    /** Returns each node's place in its parent at a time in a clip, for mixing clips before they are {@linkplain #compose composed}. */
    public List<Transform> transformsAt(Clip clip, double seconds) {
        List<Transform> transforms = restTransforms();
        clip.applyTo(transforms, seconds);
        return transforms;
    }

    /**
     * Returns all the triangles, in the rest pose, with vertices that lie in one place joined.
     *
     * @throws IllegalArgumentException if there are none
     */
    public TriangleMesh toMesh() {
        List<Matrix4d> rest = restPose();
        FloatBuffer positions = FloatBuffer.allocate(
                3 * surfaces.stream().mapToInt(Surface::vertexCount).sum());
        IntStream.Builder indices = IntStream.builder();
        for (Surface surface : surfaces) {
            int first = positions.position() / 3;
            Arrays.stream(surface.indicesIn(rest)).forEach(index -> indices.add(first + index));
            positions.put(surface.positionsIn(rest));
        }
        return Welding.weld(positions.array(), indices.build().toArray());
    }

    private List<Transform> restTransforms() {
        return nodes.stream().map(ModelNode::rest).collect(Collectors.toCollection(ArrayList::new));
    }

    /** Returns the pose in which each node has this place in its parent. */
    public List<Matrix4d> compose(List<Transform> transforms) {
        List<Matrix4d> pose = new ArrayList<>();
        for (int i = 0; i < nodes.size(); i++) {
            int parent = nodes.get(i).parent();
            Matrix4d local = transforms.get(i).toMatrix();
            pose.add(parent == ModelNode.NO_PARENT ? local : local.mulLocalAffine(pose.get(parent)));
        }
        return pose;
    }
}
