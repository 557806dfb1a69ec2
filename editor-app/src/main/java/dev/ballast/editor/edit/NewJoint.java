package dev.ballast.editor.edit;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.SixDof;
import dev.ballast.editor.document.Selection;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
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
public record NewJoint(JointKind kind, String name, Ikon icon) {
    public static final List<NewJoint> ALL = List.of(
            new NewJoint(JointKind.FIXED, "Fixed Joint", MaterialDesignL.LINK_LOCK),
            new NewJoint(JointKind.REVOLUTE, "Hinge", MaterialDesignR.ROTATE_360),
            new NewJoint(JointKind.SPHERICAL, "Ball Joint", MaterialDesignA.AXIS_ARROW),
            new NewJoint(JointKind.PRISMATIC, "Slider", MaterialDesignA.ARROW_LEFT_RIGHT),
            new NewJoint(JointKind.DISTANCE, "Distance Joint", MaterialDesignV.VECTOR_LINE),
            new NewJoint(JointKind.SIX_DOF, "Six-Axis Joint", MaterialDesignA.ARROW_ALL));

    /** How far above a lone body the point is that it hangs from, in metres. */
    private static final double HANG = 1.5;

    /** A new six-axis joint has a little play each way, so that all its limits show and nothing falls off. */
    private static final Interval SLIDE = new Interval(-0.25, 0.25);

    private static final Interval TURN = new Interval(Math.toRadians(-20), Math.toRadians(20));

    public static NewJoint of(JointKind kind) {
        return ALL.stream().filter(joint -> joint.kind == kind).findFirst().orElseThrow();
    }

    /** Returns such a joint, with no bodies and no place yet. */
    public Entity entity(String id, Dimension world) {
        Entity joint = Entity.of(id).with(Entity.NAME, name).with(Joint.KIND, kind);
        for (JointAxis axis : JointAxis.values()) {
            if (kind == JointKind.SIX_DOF && axis.existsIn(world)) {
                joint = joint.with(SixDof.limit(axis), axis.isAngular() ? TURN : SLIDE);
            }
        }
        return joint;
    }

    /** Returns the one or two bodies of a selection, the one that should hang last; none if it is anything else, or in both worlds. */
    static List<String> bodiesIn(Scene scene, Selection selection) {
        if (selection.ids().size() > 2) {
            return List.of();
        }
        List<Optional<String>> owners =
                selection.ids().stream().map(id -> bodyOf(scene, id)).distinct().toList();
        return owners.contains(Optional.<String>empty())
                        || selection.ids().stream()
                                        .map(id -> Spaces.isFlat(scene, id))
                                        .distinct()
                                        .count()
                                > 1
                ? List.of()
                : owners.stream()
                        .map(Optional::orElseThrow)
                        .sorted(Comparator.comparing(id -> isDynamic(scene.entity(id))))
                        .toList();
    }

    /** Returns the joint's entity, for bodies as {@link #bodiesIn} gives them, placed in a 2D space or at the top level. */
    Entity between(Scene scene, List<String> bodies, Optional<String> space) {
        Entity joint = inWorld(scene, bodies);
        if (space.isEmpty()) {
            return joint;
        }
        Entity placed = Spaces.within(scene, space.get(), joint);
        return joint.find(Joint.AXIS)
                .map(axis -> scene.worldPose(space.get()).inverse().rotate(axis))
                .map(axis -> placed.with(Joint.AXIS, axis))
                .orElse(placed);
    }

    private Entity inWorld(Scene scene, List<String> bodies) {
        String hanging = bodies.get(bodies.size() - 1);
        Dimension world = Spaces.isFlat(scene, hanging) ? Dimension.TWO_D : Dimension.THREE_D;
        Vector3dc end = scene.worldPose(hanging).position();
        // The id only has to differ from the bodies', as Insertion replaces it.
        Entity joint = entity(String.join("+", bodies) + "+joint", world).with(Joint.BODY2, hanging);
        if (kind == JointKind.SPHERICAL || (kind == JointKind.REVOLUTE && world == Dimension.THREE_D)) {
            joint = joint.with(Joint.AXIS, new Vector3d(0, 1, 0));
        }
        if (bodies.size() == 1) {
            boolean hangs = kind == JointKind.SPHERICAL || kind == JointKind.DISTANCE;
            return joint.with(Entity.POSITION, end.add(0, hangs ? HANG : 0, 0, new Vector3d()));
        }
        Vector3d start = new Vector3d(scene.worldPose(bodies.get(0)).position());
        if (world == Dimension.TWO_D) {
            start.z = end.z();
        }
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
