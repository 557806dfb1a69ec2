package dev.ballast.formats.internal.nodes;

import dev.ballast.geometry.TriangleMesh;
import dev.ballast.scene.Component;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What an artist asks for by naming a node as Godot or Unreal has it. */
enum NameHint {
    MESH(suffix("col"), true),
    HULL(suffix("convcol"), true),
    MESH_ONLY(suffix("colonly"), false),
    HULL_ONLY(suffix("convcolonly") + "|^UCX_", false),
    BOX("^UBX_", false),
    SPHERE("^USP_", false),
    CAPSULE("^UCP_", false),
    RIGID(suffix("rigid"), true),
    LEFT_OUT(suffix("noimp"), false);

    private final Pattern pattern;
    private final boolean seen;

    NameHint(String pattern, boolean seen) {
        this.pattern = Pattern.compile(pattern, Pattern.CASE_INSENSITIVE);
        this.seen = seen;
    }

    /** Godot also takes the hint from the name of a node's mesh. */
    static Optional<NameHint> of(Part node, Part file) {
        return Stream.of(
                        node.json(),
                        file.json().path("meshes").path(node.json().path("mesh").asInt(-1)))
                .map(json -> json.path("name").asText(""))
                .flatMap(name -> Stream.of(values())
                        .filter(hint -> hint.pattern.matcher(name).find()))
                .findFirst();
    }

    /** Tells whether the mesh is to be seen as well. */
    boolean isSeen() {
        return seen;
    }

    Component shapeOf(String mesh, TriangleMesh triangles) {
        Optional<Component> primitive = switch (this) {
            case BOX -> Primitives.box(triangles);
            case SPHERE -> Optional.of(Primitives.sphere(triangles));
            case CAPSULE -> Optional.of(Primitives.capsule(triangles));
            default -> Optional.empty();
        };
        return primitive.orElseGet(() -> Geometry.mesh(mesh, this != MESH && this != MESH_ONLY));
    }

    /** Blender numbers copies after the suffix, as in "Wall-col.001". */
    private static String suffix(String word) {
        return "[-_$]" + word + "[\\d._ ]*+$";
    }
}
