package dev.ballast.ragdoll.mannequin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Writes a skeleton with its skin and clips as a GLB file. All is given in the model's space, at rest. */
public final class RigFile {
    /** A moment of a clip: how far the first bone has moved, and how bones have turned against their parents, about the model's axes. */
    public record Moment(Vector3dc shift, Map<String, Quaterniondc> turns) {}

    private record Joint(String name, String parent, Vector3dc position) {}

    private record Part(String name, int colour, SkinMesh mesh) {}

    private record Take(String name, double seconds, DoubleFunction<Moment> at) {}

    private static final int KEYS_PER_SECOND = 30;
    private static final int INFLUENCES = 4;

    private final List<Joint> joints = new ArrayList<>();
    private final List<Part> parts = new ArrayList<>();
    private final List<Take> takes = new ArrayList<>();
    private UnaryOperator<String> naming = name -> name;
    private Quaterniondc turn = new Quaterniond();
    private double unitsPerMetre = 1;
    private double roll;

    /** Adds a bone after its parent, which is empty for the first. Its Y axis will point at its first child. */
    public RigFile bone(String name, String parent, Vector3dc position) {
        joints.add(new Joint(name, parent, position));
        return this;
    }

    public Vector3dc positionOf(String bone) {
        return joints.get(indexOf(bone)).position();
    }

    /** Adds a surface, whose colour is sRGB as in {@code 0xff8800}. */
    public RigFile skin(String name, int colour, SkinMesh mesh) {
        parts.add(new Part(name, colour, mesh));
        return this;
    }

    /** Adds a clip, as a function of the share of it that has gone by. */
    public RigFile clip(String name, double seconds, DoubleFunction<Moment> at) {
        takes.add(new Take(name, seconds, at));
        return this;
    }

    /** Turns each bone about itself, by this many radians more than the one before. */
    public RigFile rolled(double step) {
        roll = step;
        return this;
    }

    /** Gives the bones other names in the file. */
    public RigFile renamed(UnaryOperator<String> newNaming) {
        naming = newNaming;
        return this;
    }

    /** Turns everything in the file, such as by 90° about X for Z up. */
    public RigFile turned(Quaterniondc newTurn) {
        turn = newTurn;
        return this;
    }

    /** Scales everything in the file, such as by 100 for centimetres. */
    public RigFile scaled(double factor) {
        unitsPerMetre = factor;
        return this;
    }

    public Path writeTo(Path file) throws IOException {
        return Files.write(file, toGlb());
    }

    public byte[] toGlb() throws IOException {
        Glb glb = new Glb();
        List<Integer> bones =
                joints.stream().map(joint -> glb.add("nodes", node(joint))).toList();
        int inverseBinds = glb.floats(
                16,
                joints.stream()
                        .flatMapToDouble(joint -> Arrays.stream(
                                restOf(joint.name()).invertAffine().get(new double[16]))));
        List<Integer> roots = new ArrayList<>(childrenOf(""));
        if (!parts.isEmpty()) {
            int mesh = glb.add(
                    "meshes",
                    Map.of(
                            "primitives",
                            parts.stream().map(part -> primitive(part, glb)).toList()));
            int skin = glb.add("skins", Map.of("joints", bones, "inverseBindMatrices", inverseBinds));
            roots.add(glb.add("nodes", Map.of("name", "Skin", "mesh", mesh, "skin", skin)));
        }
        glb.add("scenes", Map.of("nodes", roots));
        takes.forEach(take -> glb.add("animations", animation(take, glb)));
        return glb.toBytes();
    }

    private Map<String, Object> node(Joint joint) {
        Map<String, Object> node = new HashMap<>();
        node.put("name", naming.apply(joint.name()));
        node.put("translation", Glb.rounded(translation(joint, new Vector3d()).toArray()));
        node.put("rotation", Glb.rounded(rotation(joint, new Quaterniond()).toArray()));
        if (!childrenOf(joint.name()).isEmpty()) {
            node.put("children", childrenOf(joint.name()));
        }
        return node;
    }

    private Map<String, Object> primitive(Part part, Glb glb) {
        List<SkinMesh.Vertex> vertices = part.mesh().vertices;
        Map<String, Integer> attributes = Map.of(
                "POSITION",
                        glb.floats(3, vertices.stream().flatMapToDouble(vertex -> numbers(inFile(vertex.position())))),
                "NORMAL",
                        glb.floats(
                                3,
                                vertices.stream()
                                        .flatMapToDouble(vertex ->
                                                numbers(inFile(vertex.normal()).normalize()))),
                "JOINTS_0",
                        glb.shorts(
                                INFLUENCES,
                                vertices.stream()
                                        .flatMapToInt(vertex -> IntStream.concat(
                                                        vertex.weights().keySet().stream()
                                                                .mapToInt(this::indexOf),
                                                        IntStream.generate(() -> 0))
                                                .limit(INFLUENCES))),
                "WEIGHTS_0",
                        glb.floats(
                                INFLUENCES,
                                vertices.stream()
                                        .flatMapToDouble(vertex -> Arrays.stream(Arrays.copyOf(
                                                vertex.weights().values().stream()
                                                        .mapToDouble(share -> share)
                                                        .toArray(),
                                                INFLUENCES)))));
        List<Float> colour =
                Glb.rounded(linear(part.colour() >> 16), linear(part.colour() >> 8), linear(part.colour()), 1);
        return Map.of(
                "attributes", attributes,
                "indices", glb.shorts(1, part.mesh().corners.stream().mapToInt(corner -> corner)),
                "material",
                        glb.add(
                                "materials",
                                Map.of(
                                        "name",
                                        part.name(),
                                        "pbrMetallicRoughness",
                                        Map.of(
                                                "baseColorFactor",
                                                colour,
                                                "metallicFactor",
                                                0,
                                                "roughnessFactor",
                                                0.6))));
    }

    private Map<String, Object> animation(Take take, Glb glb) {
        int spans = (int) Math.round(take.seconds() * KEYS_PER_SECOND);
        List<Moment> moments = IntStream.rangeClosed(0, spans)
                .mapToObj(key -> take.at().apply((double) key / spans))
                .toList();
        int times = glb.floats(1, IntStream.rangeClosed(0, spans).mapToDouble(key -> take.seconds() * key / spans));
        List<Object> samplers = new ArrayList<>();
        List<Object> channels = new ArrayList<>();
        BiConsumer<Map<String, Object>, Integer> animate = (target, values) -> {
            channels.add(Map.of("sampler", samplers.size(), "target", target));
            samplers.add(Map.of("input", times, "output", values));
        };
        animate.accept(
                Map.of("node", 0, "path", "translation"),
                glb.floats(3, moments.stream().flatMapToDouble(moment -> translation(joints.get(0), moment.shift()))));
        for (Joint joint : joints) {
            if (moments.stream().anyMatch(moment -> moment.turns().containsKey(joint.name()))) {
                animate.accept(
                        Map.of("node", indexOf(joint.name()), "path", "rotation"),
                        glb.floats(
                                4,
                                moments.stream()
                                        .flatMapToDouble(moment -> rotation(
                                                joint, moment.turns().getOrDefault(joint.name(), new Quaterniond())))));
            }
        }
        return Map.of("name", take.name(), "samplers", samplers, "channels", channels);
    }

    private DoubleStream translation(Joint joint, Vector3dc shift) {
        return numbers(restOf(joint.parent())
                .invertAffine()
                .transformPosition(inFile(joint.position().add(shift, new Vector3d()))));
    }

    private DoubleStream rotation(Joint joint, Quaterniondc posed) {
        Quaterniond local = restOf(joint.parent())
                .getNormalizedRotation(new Quaterniond())
                .invert()
                .mul(turn)
                .mul(posed)
                .mul(axesOf(joint.name()));
        return DoubleStream.of(local.x, local.y, local.z, local.w);
    }

    private Matrix4d restOf(String bone) {
        return bone.isEmpty()
                ? new Matrix4d()
                : new Matrix4d()
                        .translation(inFile(positionOf(bone)))
                        .rotate(turn)
                        .rotate(axesOf(bone));
    }

    private Quaterniond axesOf(String bone) {
        return childrenOf(bone).stream()
                .map(child -> joints.get(child).position().sub(positionOf(bone), new Vector3d()))
                .filter(along -> along.length() > 0)
                .findFirst()
                .map(along -> new Quaterniond()
                        .rotationTo(new Vector3d(0, 1, 0), along)
                        .rotateY(roll * indexOf(bone)))
                .orElseGet(Quaterniond::new);
    }

    private List<Integer> childrenOf(String bone) {
        return IntStream.range(0, joints.size())
                .filter(i -> joints.get(i).parent().equals(bone))
                .boxed()
                .toList();
    }

    private int indexOf(String bone) {
        return IntStream.range(0, joints.size())
                .filter(i -> joints.get(i).name().equals(bone))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No bone is named " + bone));
    }

    private Vector3d inFile(Vector3dc point) {
        return turn.transform(point, new Vector3d()).mul(unitsPerMetre);
    }

    private static DoubleStream numbers(Vector3dc vector) {
        return DoubleStream.of(vector.x(), vector.y(), vector.z());
    }

    private static double linear(int lowByte) {
        return Math.pow(((lowByte & 0xff) / 255.0 + 0.055) / 1.055, 2.4);
    }
}
