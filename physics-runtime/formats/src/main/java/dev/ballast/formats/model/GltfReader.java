package dev.ballast.formats.model;

import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AnimationModel;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.GltfModels;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.SkinModel;
import de.javagl.jgltf.model.io.GltfAsset;
import de.javagl.jgltf.model.io.GltfAssetReader;
import de.javagl.jgltf.model.io.GltfReference;
import dev.ballast.asset.Assets;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/** Makes a {@link Model} of a glTF file. */
final class GltfReader {
    private static final int TRIANGLES = 4;

    private final Map<NodeModel, Integer> indices = new LinkedHashMap<>();
    private final List<ModelNode> nodes = new ArrayList<>();
    private final Set<String> nodeNames = new HashSet<>();

    private GltfReader() {}

    static Model read(InputStream in, String path, Assets assets) throws IOException {
        try {
            GltfAsset asset = new GltfAssetReader().readWithoutReferences(in);
            for (GltfReference reference : asset.getReferences()) {
                String beside = path.substring(0, path.lastIndexOf('/') + 1)
                        + URI.create(reference.getUri()).getPath();
                try (InputStream part = assets.open(beside)) {
                    reference
                            .getTarget()
                            .accept(ByteBuffer.wrap(part.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN));
                }
            }
            return new GltfReader().convert(GltfModels.create(asset));
        } catch (RuntimeException e) {
            throw new IOException("it is not a sound glTF file (" + e.getMessage() + ").", e);
        }
    }

    private Model convert(GltfModel gltf) {
        gltf.getNodeModels().stream()
                .filter(node -> node.getParent() == null)
                .forEach(root -> add(root, ModelNode.NO_PARENT));
        List<Surface> surfaces = indices.keySet().stream()
                .flatMap(node -> node.getMeshModels().stream()
                        .flatMap(mesh -> mesh.getMeshPrimitiveModels().stream())
                        .filter(primitive -> primitive.getMode() == TRIANGLES)
                        .map(primitive -> surfaceOf(node, primitive)))
                .toList();
        Set<String> clipNames = new HashSet<>();
        return new Model(
                List.copyOf(nodes),
                surfaces,
                gltf.getAnimationModels().stream()
                        .map(animation ->
                                new Clip(claim(animation.getName(), "Clip", clipNames), channelsOf(animation)))
                        .toList());
    }

    private void add(NodeModel node, int parent) {
        int index = nodes.size();
        indices.put(node, index);
        nodes.add(new ModelNode(claim(node.getName(), "Node", nodeNames), parent, transformOf(node)));
        node.getChildren().forEach(child -> add(child, index));
    }

    private static Transform transformOf(NodeModel node) {
        Matrix4d matrix = new Matrix4d().set(node.computeLocalTransform(null));
        float[] turn = node.getRotation();
        float[] size = node.getScale();
        Vector3d scale = size != null
                ? new Vector3d(size)
                : matrix.getScale(new Vector3d()).mul(matrix.determinant3x3() < 0 ? -1 : 1, 1, 1);
        Quaterniond rotation = turn != null
                ? new Quaterniond(turn[0], turn[1], turn[2], turn[3])
                : node.getMatrix() == null
                        ? new Quaterniond()
                        : matrix.scale(Math.signum(scale.x), 1, 1, new Matrix4d())
                                .getUnnormalizedRotation(new Quaterniond());
        return new Transform(matrix.getTranslation(new Vector3d()), rotation.normalize(), scale);
    }

    private Surface surfaceOf(NodeModel node, MeshPrimitiveModel primitive) {
        Map<String, AccessorModel> attributes = primitive.getAttributes();
        float[] positions = Accessors.floats(Objects.requireNonNull(attributes.get("POSITION")));
        int[] corners = primitive.getIndices() == null
                ? IntStream.range(0, positions.length / 3).toArray()
                : Accessors.ints(primitive.getIndices());
        AccessorModel joints = attributes.get("JOINTS_0");
        AccessorModel weights = attributes.get("WEIGHTS_0");
        return new Surface(
                indexOf(node),
                new Vertices(
                        positions,
                        attributes.containsKey("NORMAL") ? Accessors.floats(attributes.get("NORMAL")) : null),
                corners,
                node.getSkinModel() == null || joints == null || weights == null
                        ? Optional.empty()
                        : Optional.of(skinOf(node.getSkinModel(), joints, weights)),
                primitive.getMaterialModel() instanceof de.javagl.jgltf.model.v2.MaterialModelV2 material
                        ? Optional.of(
                                new Material(new Vector4d(material.getBaseColorFactor()), material.isDoubleSided()))
                        : Optional.empty());
    }

    private Skin skinOf(SkinModel skin, AccessorModel joints, AccessorModel weights) {
        List<Matrix4dc> inverseBinds = IntStream.range(0, skin.getJoints().size())
                .<Matrix4dc>mapToObj(joint -> skin.getInverseBindMatrices() == null
                        ? new Matrix4d()
                        : new Matrix4d().set(skin.getInverseBindMatrix(joint, null)))
                .toList();
        return new Skin(
                skin.getJoints().stream().mapToInt(this::indexOf).toArray(),
                inverseBinds,
                4,
                Accessors.ints(joints),
                Accessors.floats(weights));
    }

    private List<Channel> channelsOf(AnimationModel animation) {
        return animation.getChannels().stream()
                .filter(channel -> channel.getNodeModel() != null
                        && Set.of("translation", "rotation", "scale").contains(channel.getPath()))
                .map(channel -> new Channel(
                        indexOf(channel.getNodeModel()),
                        Channel.Target.valueOf(channel.getPath().toUpperCase(Locale.ROOT)),
                        Channel.Interpolation.valueOf(
                                channel.getSampler().getInterpolation().name()),
                        Accessors.floats(channel.getSampler().getInput()),
                        Accessors.floats(channel.getSampler().getOutput())))
                .toList();
    }

    private int indexOf(NodeModel node) {
        return Objects.requireNonNull(indices.get(node), "a node is its own ancestor");
    }

    private static String claim(@Nullable String wanted, String fallback, Set<String> taken) {
        String base = wanted == null || wanted.isBlank() ? fallback : wanted;
        String name = base;
        for (int number = 2; !taken.add(name); number++) {
            name = base + " " + number;
        }
        return name;
    }
}
