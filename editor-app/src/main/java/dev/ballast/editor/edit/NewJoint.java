package dev.ballast.editor.edit;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.document.Selection;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** A joint of the Add menu, which ties two selected bodies together, or one to the fixed world. */
record NewJoint(JointKind kind, String name, Ikon icon) {
    static final List<NewJoint> ALL = List.of(
            new NewJoint(JointKind.FIXED, "Fixed Joint", MaterialDesignL.LINK_LOCK),
            new NewJoint(JointKind.REVOLUTE, "Hinge", MaterialDesignR.ROTATE_360),
            new NewJoint(JointKind.SPHERICAL, "Ball Joint", MaterialDesignA.AXIS_ARROW),
            new NewJoint(JointKind.PRISMATIC, "Slider", MaterialDesignA.ARROW_LEFT_RIGHT),
            new NewJoint(JointKind.DISTANCE, "Distance Joint", MaterialDesignV.VECTOR_LINE));

    /** How far above a lone body the point is that it hangs from, in metres. */
    private static final double HANG = 1.5;

    /** Returns the one or two bodies of a selection, the one that should hang last; none if it is anything else. */
    static List<String> bodiesIn(Scene scene, Selection selection) {
        if (selection.ids().size() > 2) {
            return List.of();
        }
        List<Optional<String>> owners =
                selection.ids().stream().map(id -> bodyOf(scene, id)).distinct().toList();
        return owners.contains(Optional.<String>empty())
                ? List.of()
                : owners.stream()
                        .map(Optional::orElseThrow)
                        .sorted(Comparator.comparing(id -> isDynamic(scene.entity(id))))
                        .toList();
    }

    /** Returns the joint's entity, for bodies as {@link #bodiesIn} gives them. */
    Entity between(Scene scene, List<String> bodies) {
        String hanging = bodies.get(bodies.size() - 1);
        Vector3dc end = scene.worldPose(hanging).position();
        // The id only has to differ from the bodies', as Insertion replaces it.
        Entity joint = Entity.of(String.join("+", bodies) + "+joint")
                .with(Entity.NAME, name)
                .with(Joint.KIND, kind)
                .with(Joint.BODY2, hanging);
        if (kind == JointKind.REVOLUTE || kind == JointKind.SPHERICAL) {
            joint = joint.with(Joint.AXIS, new Vector3d(0, 1, 0));
        }
        if (bodies.size() == 1) {
            boolean hangs = kind == JointKind.SPHERICAL || kind == JointKind.DISTANCE;
            return joint.with(Entity.POSITION, end.add(0, hangs ? HANG : 0, 0, new Vector3d()));
        }
        Vector3dc start = scene.worldPose(bodies.get(0)).position();
        if (kind == JointKind.PRISMATIC && start.distance(end) > 1e-6) {
            joint = joint.with(Joint.AXIS, end.sub(start, new Vector3d()).normalize());
        }
        return joint.with(Joint.BODY1, bodies.get(0))
                .with(Entity.POSITION, start.lerp(end, kind == JointKind.DISTANCE ? 0 : 0.5, new Vector3d()));
    }

    private static Optional<String> bodyOf(Scene scene, String id) {
        return scene.path(id).stream()
                .filter(step -> scene.entity(step).has(RigidBody.COMPONENT))
                .reduce((outer, inner) -> inner)
                .or(() -> Optional.of(id).filter(self -> scene.entity(self).has(Collider.COMPONENT)));
    }

    private static boolean isDynamic(Entity entity) {
        return entity.has(RigidBody.COMPONENT) && entity.get(RigidBody.TYPE) == BodyType.DYNAMIC;
    }
}
