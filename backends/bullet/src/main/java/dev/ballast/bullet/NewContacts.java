package dev.ballast.bullet;

import com.jme3.bullet.collision.ManifoldPoints;
import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.ColliderDefinition;
import dev.ballast.backend.Material;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;

/** Corrects each contact point that Bullet finds. This costs a call for every point, so it runs only while a body needs it. */
final class NewContacts {
    private NewContacts() {}

    /** Bullet alone knows one material and one set of layers a body, multiplies both friction and restitution, and snags on meshes. */
    static boolean isNeededBy(BodyDefinition body) {
        List<ColliderDefinition> colliders = body.colliders();
        return colliders.stream().anyMatch(collider -> {
            Material material = collider.material();
            return collider.shape() instanceof Shape.Mesh
                    || material.namesRule()
                    || material.restitution() > 0
                    || !material.equals(colliders.get(0).material())
                    || collider.layers() != colliders.get(0).layers()
                    || collider.collidesWith() != colliders.get(0).collidesWith();
        });
    }

    /** Returns whether to keep the point. */
    static boolean adjust(long point, long manifold, Piece a, Piece b, ColliderFilter filter) {
        PointEnd onA = new PointEnd(point, true);
        PointEnd onB = onA.opposite();
        ColliderDefinition partA = a.colliderAt(onA);
        ColliderDefinition partB = b.colliderAt(onB);
        if (!filter.allows(partA, partB)) {
            return false;
        }
        Material first = partA.material();
        Material second = partB.material();
        ManifoldPoints.setCombinedFriction(point, (float) first.frictionAgainst(second));
        double restitution = first.restitutionAgainst(second);
        ManifoldPoints.setCombinedRestitution(point, (float) restitution);
        boolean kept = keep(manifold, onA, a, b) && keep(manifold, onB, b, a);
        if (kept && restitution > 0) {
            Bounces.putOffIfEarly(onA, a.body(), b.body());
        }
        return kept;
    }

    private static boolean keep(long manifold, PointEnd end, Piece piece, Piece other) {
        MeshSurface surface = piece.surface();
        if (surface == null) {
            return true;
        }
        smooth(manifold, end, surface, piece, other);
        return !Footprint.isBetterWithout(
                manifold, end, piece.body().frame(), other.body().frame());
    }

    /** Moves a contact from a mesh's padding onto its surface, and turns one on an inner edge to face away from that. */
    private static void smooth(long manifold, PointEnd end, MeshSurface surface, Piece mesh, Piece solid) {
        ColliderDefinition part = solid.colliderAt(end.opposite());
        Pose meshFrame = mesh.body().frame();
        Pose solidFrame = solid.body().frame();
        Pose meshPose = mesh.body().poseOf(mesh.colliderAt(end));
        Pose partPose = solid.body().poseOf(part);
        Vector3d inside = partPose.transform(part.shape().bounds().center());
        Vector3d outward = end.outward();
        Vector3d onTriangle = end.position(meshFrame).fma(-BulletShapes.MESH_PADDING, outward);
        Optional<Vector3d> corrected = InnerEdges.trueNormal(
                        surface,
                        end.index(),
                        meshPose.transformInverse(onTriangle),
                        meshPose.inverse().rotate(outward),
                        meshPose.transformInverse(inside))
                .map(meshPose::rotate);
        Vector3d normal = corrected.orElseGet(() -> new Vector3d(outward));
        double radius = BulletShapes.roundness(part.shape());
        Vector3d onSolid =
                end.opposite().position(solidFrame).fma(radius, outward).fma(-radius, normal);
        if (Straddling.isOnWrongSide(manifold, end, meshFrame, onTriangle, normal)) {
            onSolid = Straddling.farSide(part.shape(), partPose, onSolid, normal);
            normal.negate();
        }
        if (corrected.isPresent() && part.shape() instanceof Shape.Box box) {
            Pose toMesh = meshPose.inverse();
            onSolid = meshPose.transform(BoxCorners.insteadOf(
                    toMesh.transform(onSolid), toMesh.rotate(normal), box, toMesh.mul(partPose), surface, end.index()));
        }
        end.setOutward(normal);
        end.opposite().moveTo(onSolid, solidFrame);
        end.moveUnder(onSolid, onTriangle, normal, meshFrame);
        ManifoldPoints.setDistance1(end.point(), (float) (normal.dot(onSolid) - normal.dot(onTriangle)));
    }
}
