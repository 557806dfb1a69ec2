package dev.ballast.formats.internal.model;

import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.Node;
import dev.ballast.asset.Assets;
import dev.ballast.formats.internal.gltf.Accessors;
import dev.ballast.formats.internal.gltf.Container;
import dev.ballast.formats.internal.gltf.Extensions;
import dev.ballast.formats.internal.gltf.GltfFile;
import dev.ballast.formats.internal.gltf.PartNames;
import dev.ballast.formats.internal.input.Flaw;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4d;

/** Makes a {@link Model} of a glTF file. */
final class GltfReader {
    private static final int MOST_SURFACES = 100_000;

    private final GltfFile file;
    private final Accessors accessors;
    private final Hierarchy hierarchy;
    private final Set<String> omissions = new LinkedHashSet<>();
    private final PrimitiveReader primitives;
    private final SkinReader skins;
    private final Map<Integer, List<Primitive>> meshes = new HashMap<>();

    private GltfReader(GltfFile file) {
        this.file = file;
        accessors = new Accessors(file);
        hierarchy = new Hierarchy(file.structure());
        primitives = new PrimitiveReader(accessors, new MaterialReader(file, omissions::add), omissions::add);
        skins = new SkinReader(file.structure(), accessors, hierarchy);
    }

    static Model read(InputStream in, String path, Assets assets) throws IOException {
        try {
            Container container = Container.read(in);
            Extensions.refuseUnread(container.json());
            return new GltfReader(new GltfFile(container, path, assets)).convert();
        } catch (Flaw flaw) {
            throw new IOException(flaw.getMessage(), flaw);
        } catch (OutOfMemoryError e) {
            // The limits bound each array, but Java may have been given little memory. All that was read is garbage
            // now.
            throw new IOException("it needs more memory than Java has been given.", e);
        }
    }

    private Model convert() {
        new DeclaredTriangles(file.structure()).check(hierarchy.shown().mapToObj(hierarchy::sourceOf));
        List<Surface> surfaces = new ArrayList<>();
        hierarchy
                .shown()
                .filter(place -> hierarchy.sourceOf(place).getMesh() != null)
                .forEach(place -> addSurfaces(place, surfaces));
        List<Clip> clips = new ClipReader(accessors, hierarchy)
                .read(Objects.requireNonNullElse(file.structure().getAnimations(), List.of()));
        Map<String, Supplier<List<Primitive>>> parts = new HashMap<>();

        PartNames names = new PartNames(file.json());
        List<Mesh> all = Objects.requireNonNullElse(file.structure().getMeshes(), List.of());
        IntStream.range(0, all.size())
                .forEach(index -> parts.put(names.ofMesh(index, "the file"), partOf(all.get(index), index)));
        Model model = new Model(hierarchy.nodes(), List.copyOf(surfaces), clips, List.copyOf(omissions), parts);
        List<Matrix4d> rest = model.restPose();
        surfaces.stream()
                .collect(Collectors.groupingBy(Surface::node))
                .forEach((node, held) -> names.ofSkinned(model.nodes().get(node).indexInFile())
                        .ifPresent(name -> parts.put(name, () -> seenFrom(node, held, rest))));
        for (Surface surface : surfaces) {
            for (float coordinate : surface.positionsIn(rest)) {
                if (!Float.isFinite(coordinate)) {
                    throw new Flaw("the node \""
                            + model.nodes().get(surface.node()).name() + "\" is scaled or moved beyond all measure.");
                }
            }
        }
        return model;
    }

    private void addSurfaces(int place, List<Surface> surfaces) {
        Node node = hierarchy.sourceOf(place);
        Mesh mesh = Flaw.item(file.structure().getMeshes(), node.getMesh(), "mesh", "a node");
        if (node.getExtensions() != null && node.getExtensions().containsKey("EXT_mesh_gpu_instancing")) {
            omissions.add("Instances (EXT_mesh_gpu_instancing) are not read, so each such mesh is there once.");
        }
        for (Primitive primitive : meshes.computeIfAbsent(node.getMesh(), index -> primitives.read(mesh, index))) {
            if (surfaces.size() == MOST_SURFACES) {
                throw new Flaw("its nodes show more than the limit of 100,000 primitives.");
            }
            surfaces.add(new Surface(
                    place,
                    primitive,
                    Optional.ofNullable(node.getSkin()).flatMap(skin -> skins.bind(skin, primitive))));
        }
    }

    /** A fault in a mesh that the scene does not show matters only to whoever asks for that mesh. */
    private Supplier<List<Primitive>> partOf(Mesh mesh, int index) {
        try {
            List<Primitive> read = meshes.computeIfAbsent(index, unused -> primitives.read(mesh, index));
            return () -> read;
        } catch (Flaw flaw) {
            return () -> {
                throw flaw;
            };
        }
    }

    private static List<Primitive> seenFrom(int node, List<Surface> skinned, List<Matrix4d> pose) {
        Matrix4d toNode = pose.get(node).invertAffine(new Matrix4d());
        List<Matrix4d> local = toNode.isFinite()
                ? pose.stream()
                        .map(matrix -> toNode.mulAffine(matrix, new Matrix4d()))
                        .toList()
                : pose;
        return skinned.stream().map(surface -> surface.frozenIn(local)).toList();
    }
}
