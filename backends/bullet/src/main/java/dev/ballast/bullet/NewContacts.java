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

    /** Bullet alone knows one material a body, multiplies both friction and restitution, and snags on meshes. */
    static boolean isNeededBy(BodyDefinition body) {
        List<ColliderDefinition> colliders = body.colliders();
        return colliders.stream().anyMatch(collider -> {
            Material material = collider.material();
            return collider.shape() instanceof Shape.Mesh
                    || material.namesRule()
                    || material.restitution() > 0
                    || !material.equals(colliders.get(0).material());
        });
    }

    /** Returns whether to keep the point. */
    static boolean adjust(long point, long manifold, Piece a, Piece b) {
        PointEnd onA = new PointEnd(point, true);
        PointEnd onB = onA.opposite();
        Material first = a.colliderAt(onA).material();
        Material second = b.colliderAt(onB).material();
        ManifoldPoints.setCombinedFriction(point, (float) first.frictionAgainst(second));
        ManifoldPoints.setCombinedRestitution(point, (float) first.restitutionAgainst(second));
        return keep(manifold, onA, a, b) && keep(manifold, onB, b, a);
    }

    private static boolean keep(long manifold, PointEnd end, Piece piece, Piece other) {
        MeshSurface surface = piece.surface();
        if (surface == null) {
            return true;
        }
        smooth(end, surface, piece, other);
        return !Footprint.isBetterWithout(
                manifold, end, piece.body().frame(), other.body().frame());
    }

    /** Turns a contact on a mesh's inner edge into one on its surface. */
    private static void smooth(PointEnd end, MeshSurface surface, Piece mesh, Piece solid) {
        ColliderDefinition part = solid.colliderAt(end.opposite());
        Pose meshFrame = mesh.body().frame();
        Pose solidFrame = solid.body().frame();
        Pose meshPose = meshFrame.mul(mesh.body().inFrame(mesh.colliderAt(end).pose()));
        Vector3d inside = solidFrame
                .mul(solid.body().inFrame(part.pose()))
                .transform(part.shape().bounds().center());
        Vector3d outward = end.outward();
        Vector3d onTriangle = end.position(meshFrame).fma(-BulletShapes.PADDING, outward);
        Optional<Vector3d> corrected = InnerEdges.trueNormal(
                        surface,
                        end.index(),
                        meshPose.transformInverse(onTriangle),
                        meshPose.inverse().rotate(outward),
                        meshPose.transformInverse(inside))
                .map(meshPose::rotate);
        corrected.ifPresent(normal -> {
            double radius = roundness(part.shape());
            Vector3d onSolid =
                    end.opposite().position(solidFrame).fma(radius, outward).fma(-radius, normal);
            end.setOutward(normal);
            end.opposite().moveTo(onSolid, solidFrame);
            end.moveUnder(onSolid, onTriangle.fma(BulletShapes.PADDING, normal), normal, meshFrame);
        });
    }

    /** Returns the radius along which a shape's nearest point moves when the normal turns. */
    private static double roundness(Shape shape) {
        if (shape instanceof Shape.Sphere sphere) {
            return sphere.radius();
        }
        return shape instanceof Shape.Capsule capsule ? capsule.radius() : 0;
    }
}
