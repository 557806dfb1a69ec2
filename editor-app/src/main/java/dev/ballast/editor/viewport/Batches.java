package dev.ballast.editor.viewport;

import dev.ballast.editor.viewport.solid.Solid;
import dev.ballast.geometry.Pose;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.collections.ObservableFloatArray;
import javafx.scene.Group;
import javafx.scene.paint.Material;
import javafx.scene.shape.Mesh;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.VertexFormat;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Draws a crowd of fixed solids as a few meshes, as a node costs far more than its triangles. Joining meshes is slow, so a solid that moves
 * leaves its batch for good.
 */
final class Batches {
    /** Fewer nodes than this are drawn quickly enough. */
    static final int WORTH_IT = 500;

    private static final int IN_A_BATCH = 500;
    private static final int MOST_TRIANGLES_EACH = 200;

    private record Member(javafx.scene.shape.TriangleMesh mesh, Pose pose) {}

    private static final class Batch {
        private final MeshView node = new MeshView();
        private final Map<Solid, Member> members = new LinkedHashMap<>();
    }

    private final Group parent;
    private final Map<Solid, Batch> batches = new HashMap<>();
    private final Map<Material, Batch> filling = new HashMap<>();
    private final Set<Batch> stale = new LinkedHashSet<>();

    Batches(Group parent) {
        this.parent = parent;
    }

    int solids() {
        return batches.size();
    }

    /** Takes a solid in, and tells whether it could. */
    boolean add(Solid solid, Mesh mesh, Material material) {
        if (!(mesh instanceof javafx.scene.shape.TriangleMesh triangles)
                || triangles.getVertexFormat() != VertexFormat.POINT_NORMAL_TEXCOORD
                || triangles.getFaces().size() > triangles.getFaceElementSize() * MOST_TRIANGLES_EACH) {
            return false;
        }
        Batch batch = filling.get(material);
        if (batch == null || batch.members.size() == IN_A_BATCH) {
            batch = new Batch();
            batch.node.setMaterial(material);
            parent.getChildren().add(batch.node);
            filling.put(material, batch);
        }
        batch.members.put(solid, new Member(triangles, solid.pose()));
        batches.put(solid, batch);
        stale.add(batch);
        return true;
    }

    /** Tells whether a solid is in a batch, but no longer where that has it. */
    boolean hasMoved(Solid solid) {
        Batch batch = batches.get(solid);
        return batch != null
                && !Objects.requireNonNull(batch.members.get(solid)).pose().equals(solid.pose());
    }

    void remove(Solid solid) {
        Optional.ofNullable(batches.remove(solid)).ifPresent(batch -> {
            batch.members.remove(solid);
            stale.add(batch);
        });
    }

    /** Joins the batches that have changed. */
    void finish() {
        for (Batch batch : stale) {
            if (batch.members.isEmpty()) {
                parent.getChildren().remove(batch.node);
            } else {
                batch.node.setMesh(joined(batch.members.values()));
            }
        }
        stale.clear();
        filling.clear();
    }

    private static Mesh joined(Collection<Member> members) {
        var whole = new javafx.scene.shape.TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
        whole.getTexCoords().setAll(0, 0);
        whole.getPoints()
                .ensureCapacity(members.stream()
                        .mapToInt(member -> member.mesh().getPoints().size())
                        .sum());
        whole.getNormals()
                .ensureCapacity(members.stream()
                        .mapToInt(member -> member.mesh().getNormals().size())
                        .sum());
        whole.getFaces()
                .ensureCapacity(members.stream()
                        .mapToInt(member -> member.mesh().getFaces().size())
                        .sum());
        for (Member member : members) {
            int[] faces = member.mesh().getFaces().toArray(null);
            for (int corner = 0; corner < faces.length; corner += 3) {
                faces[corner] += whole.getPoints().size() / 3;
                faces[corner + 1] += whole.getNormals().size() / 3;
            }
            whole.getFaces().addAll(faces);
            whole.getPoints().addAll(mapped(member.mesh().getPoints(), member.pose()::transform));
            whole.getNormals().addAll(mapped(member.mesh().getNormals(), member.pose()::rotate));
        }
        return whole;
    }

    private static float[] mapped(ObservableFloatArray vectors, UnaryOperator<Vector3dc> change) {
        float[] all = vectors.toArray(null);
        for (int at = 0; at < all.length; at += 3) {
            Vector3dc changed = change.apply(new Vector3d(all[at], all[at + 1], all[at + 2]));
            for (int axis = 0; axis < 3; axis++) {
                all[at + axis] = (float) changed.get(axis);
            }
        }
        return all;
    }
}
