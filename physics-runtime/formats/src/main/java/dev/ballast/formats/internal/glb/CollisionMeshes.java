package dev.ballast.formats.internal.glb;

import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.formats.internal.gltf.GlbTriangles;
import dev.ballast.geometry.Surfaces;
import dev.ballast.geometry.TriangleMesh;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The meshes of hulls, meshes and heightfields, each written once. */
final class CollisionMeshes {
    private final Output out;
    private final Map<TriangleMesh, Integer> written = new HashMap<>();

    CollisionMeshes(Output out) {
        this.out = out;
    }

    int of(ColliderPlan collider) {
        if (out.scene().entity(collider.id()).get(Collider.SHAPE) == ShapeKind.HEIGHTFIELD) {
            out.note("Heightfields became meshes.", collider.id());
        }
        return written.computeIfAbsent(
                Surfaces.of(collider.shape(), Looks.SIDES),
                surface -> out.file()
                        .addMesh(
                                out.nameOf(collider.id()) + " collision",
                                List.of(new GlbTriangles(surface.positions(), surface.indices()))));
    }
}
