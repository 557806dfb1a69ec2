package dev.ballast.ragdoll.mannequin;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The mannequin's clips. Both end as they begin. */
final class MannequinClips {
    // Degrees of flexion through one stride, from the strike of the heel.
    private static final double[] HIP = {24, 20, 11, 1, -8, -14, -9, 8, 22, 27};
    private static final double[] KNEE = {4, 15, 14, 8, 5, 11, 34, 58, 51, 20};
    private static final double[] ANKLE = {0, -4, 3, 7, 10, 7, -12, -7, 1, 1};
    private static final double[] TOES = {0, 0, 0, 0, 2, 16, 34, 8, 0, 0};

    private final RigFile rig;

    MannequinClips(RigFile rig) {
        this.rig = rig;
    }

    RigFile.Moment walk(double phase) {
        double stride = Math.cos(2 * Math.PI * phase);
        Map<String, Quaterniondc> turns = new HashMap<>();
        turns.put("pelvis", about(0, 1, 0, -4 * stride));
        turns.put("spine_01", about(0, 1, 0, 4 * stride).mul(about(1, 0, 0, 2)));
        turns.put("spine_02", about(0, 1, 0, 5 * stride));
        turns.put("head", about(0, 1, 0, -5 * stride));
        double lowest = Double.POSITIVE_INFINITY;
        for (Side side : Side.values()) {
            double own = phase + 0.5 * side.ordinal();
            double swing = -Math.cos(2 * Math.PI * own);
            turns.put(side.name("thigh"), about(1, 0, 0, -cyclic(HIP, own)));
            turns.put(side.name("calf"), about(1, 0, 0, cyclic(KNEE, own)));
            turns.put(side.name("foot"), about(1, 0, 0, -cyclic(ANKLE, own)));
            turns.put(side.name("ball"), about(1, 0, 0, -cyclic(TOES, own)));
            turns.put(
                    side.name("upperarm"),
                    side.turn(about(1, 0, 0, 3 - 17 * swing).mul(lowered())));
            turns.put(side.name("lowerarm"), side.turn(elbow(18 + 11 * swing)));
            lowest = Math.min(lowest, soleHeight(side, turns));
        }
        return new RigFile.Moment(new Vector3d(0, -lowest, 0), turns);
    }

    RigFile.Moment wave(double phase) {
        double ramp = Math.min(1, Math.min(phase, 1 - phase) / 0.22);
        double raised = ramp * ramp * (3 - 2 * ramp);
        double wag = Math.sin(8 * Math.PI * phase);
        Vector3d arm = leftBone("upperarm", "lowerarm");
        Vector3d forearm = leftBone("lowerarm", "hand");
        Quaterniond up = new Quaterniond()
                .rotationTo(arm, new Vector3d(0.62, -0.05, 0.78))
                .mul(about(arm.x, arm.y, arm.z, -44 - 11 * wag));
        Quaterniond palmOut = about(forearm.x, forearm.y, forearm.z, 25);
        return new RigFile.Moment(
                new Vector3d(),
                Map.of(
                        "spine_02", about(0, 0, 1, -3 * raised),
                        "head", about(0, 0, 1, 6 * raised),
                        "upperarm_l", lowered(),
                        "lowerarm_l", elbow(10),
                        "clavicle_r", Side.RIGHT.turn(about(0, 0, 1, 3 * raised)),
                        "upperarm_r", Side.RIGHT.turn(lowered().slerp(up, raised)),
                        "lowerarm_r", Side.RIGHT.turn(elbow(10 + (58 - 14 * wag) * raised)),
                        "hand_r", Side.RIGHT.turn(new Quaterniond().slerp(palmOut, raised))));
    }

    private double soleHeight(Side side, Map<String, Quaterniondc> turns) {
        Matrix4d foot = new Matrix4d();
        for (String bone : List.of(side.name("thigh"), side.name("calf"), side.name("foot"))) {
            Vector3dc pivot = rig.positionOf(bone);
            foot.rotateAround(Objects.requireNonNull(turns.get(bone)), pivot.x(), pivot.y(), pivot.z());
        }
        return Math.min(
                foot.transformPosition(side.at(0.11, 0, -0.045)).y, foot.transformPosition(side.at(0.12, 0, 0.125)).y);
    }

    private Quaterniond elbow(double degrees) {
        Vector3d hinge = leftBone("upperarm", "lowerarm").cross(leftBone("lowerarm", "hand"));
        return about(hinge.x, hinge.y, hinge.z, degrees);
    }

    private Vector3d leftBone(String from, String to) {
        return rig.positionOf(Side.LEFT.name(to)).sub(rig.positionOf(Side.LEFT.name(from)), new Vector3d());
    }

    /** Returns the turn that hangs the left arm beside the body. */
    private static Quaterniond lowered() {
        return about(0, 0, 1, -34);
    }

    private static Quaterniond about(double x, double y, double z, double degrees) {
        return new Quaterniond().fromAxisAngleDeg(x, y, z, degrees);
    }

    /** Reads a Catmull-Rom curve through evenly spaced keys, which repeats. */
    private static double cyclic(double[] keys, double phase) {
        int key = (int) (phase * keys.length);
        double t = phase * keys.length - key;
        double a = keys[Math.floorMod(key - 1, keys.length)];
        double b = keys[key % keys.length];
        double c = keys[(key + 1) % keys.length];
        double d = keys[(key + 2) % keys.length];
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2;
    }
}
