package dev.ballast.editor.edit;

import static dev.ballast.editor.edit.MaterialPreset.WOOD;
import static dev.ballast.editor.edit.Parts.BLUE;
import static dev.ballast.editor.edit.Parts.DARK_WOOD;
import static dev.ballast.editor.edit.Parts.LIGHT_WOOD;

import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Scene;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A wooden figure for the 2D world, 1.8 m tall, seen from its right side in mid-stride. */
final class FlatRagdoll {
    private static final String WHOLE = "Ragdoll";

    /** A capsule from its joint to a far end, both given for the figure standing straight. */
    private record Limb(String name, Vector3dc pivot, Vector3dc end, double radius, int colour) {}

    private final Map<String, Limb> limbs = new LinkedHashMap<>();
    private Scene scene = Scene.of(Parts.part(WHOLE, 0, 0, 0));

    private FlatRagdoll() {}

    static Scene parts() {
        FlatRagdoll doll = new FlatRagdoll();
        doll.add(new Limb("Pelvis", at(0, 0.92, 0), at(0, 1.07, 0), 0.11, BLUE), Pose.at(0, 0.92, 0));
        doll.hang(new Limb("Chest", at(0, 1.14, 0), at(0, 1.41, 0), 0.12, BLUE), "Pelvis", "Waist", -4, -50, 20, 30);
        doll.hang(new Limb("Head", at(0, 1.56, 0), at(0.04, 1.7, 0), 0.1, LIGHT_WOOD), "Chest", "Neck", 4, -45, 35, 6);
        doll.side("Left ", -0.13, DARK_WOOD, -9);
        doll.side("Right ", 0.13, LIGHT_WOOD, 15);
        return doll.scene;
    }

    private void side(String side, double z, int colour, double stride) {
        double armZ = 1.4 * z;
        hang(
                new Limb(side + "Thigh", at(0, 0.92, z), at(0, 0.5, z), 0.075, colour),
                "Pelvis",
                side + "Hip",
                stride,
                -20,
                115,
                20);
        hang(
                new Limb(side + "Shin", at(0, 0.5, z), at(0, 0.08, z), 0.055, colour),
                side + "Thigh",
                side + "Knee",
                -8,
                -140,
                0,
                12);
        hang(
                new Limb(side + "Foot", at(0, 0.06, z), at(0.16, 0.06, z), 0.045, colour),
                side + "Shin",
                side + "Ankle",
                8 - stride,
                -40,
                25,
                5);
        hang(
                new Limb(side + "Upper Arm", at(0, 1.43, armZ), at(0, 1.14, armZ), 0.05, colour),
                "Chest",
                side + "Shoulder",
                -1.5 * stride,
                -55,
                165,
                6);
        hang(
                new Limb(side + "Forearm", at(0, 1.14, armZ), at(0, 0.8, armZ), 0.042, colour),
                side + "Upper Arm",
                side + "Elbow",
                25,
                0,
                140,
                3);
    }

    /** Angles are degrees from standing straight, counter-clockwise. Friction is in N·m. */
    private void hang(
            Limb limb, String parent, String jointName, double angle, double min, double max, double friction) {
        Vector3d fromParent =
                limb.pivot().sub(Objects.requireNonNull(limbs.get(parent)).pivot(), new Vector3d());
        Pose pose = scene.worldPose(parent).mul(Pose.of(fromParent, Rotations.about(0, 0, 1, Math.toRadians(angle))));
        add(limb, pose);
        Entity hinge = Parts.joint(Parts.part(jointName, 0, 0, 0), JointKind.REVOLUTE, parent, limb.name())
                .with(Joint.LIMITS, new Interval(Math.toRadians(min), Math.toRadians(max)))
                .with(Joint.REST_ROTATION, new Quaterniond())
                .with(Joint.FRICTION, friction);
        scene = scene.add(hinge, limb.name());
    }

    private void add(Limb limb, Pose pose) {
        Vector3d along = limb.end().sub(limb.pivot(), new Vector3d());
        Entity capsule = Parts.upright(
                        Parts.part(limb.name(), 0, 0, 0),
                        ShapeKind.CAPSULE,
                        limb.radius(),
                        thousandths(along.length() + 2 * limb.radius()))
                .with(
                        Entity.POSITION,
                        at(
                                thousandths(pose.position().x()),
                                thousandths(pose.position().y()),
                                limb.pivot().z()))
                .with(Entity.ROTATION, pose.rotation())
                .with(Collider.OFFSET, Reparenting.tidy(along.mul(0.5, new Vector3d())))
                .with(
                        Collider.ROTATION,
                        Rotations.about(
                                0, 0, 1, Math.toRadians(Math.rint(-Math.toDegrees(Math.atan(along.x / along.y))))))
                // Seen from the side, the parts lie behind one another.
                .with(Collider.IGNORE, List.copyOf(limbs.keySet()));
        scene = scene.add(Parts.body(capsule, WOOD, limb.colour()), WHOLE);
        limbs.put(limb.name(), limb);
    }

    private static Vector3d at(double x, double y, double z) {
        return new Vector3d(x, y, z);
    }

    private static double thousandths(double metres) {
        return Math.rint(1000 * metres) / 1000;
    }
}
