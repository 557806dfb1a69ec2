package dev.ballast.ragdoll.mannequin;

import dev.ballast.ragdoll.mannequin.SkinMesh.Ring;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An artist's mannequin, 1.8 m tall, with Y up and facing +Z, in an A-pose. Its bones have Unreal's names. */
public final class Mannequin {
    /** The file that ships, which is what {@link #rig} makes. */
    public static final Path FILE = Path.of(System.getProperty("ballast.root"), "scenes", "models", "mannequin.glb");

    private static final Vector3dc X = new Vector3d(1, 0, 0);
    private static final Vector3dc Z = new Vector3d(0, 0, 1);

    private final RigFile rig = new RigFile();
    private final SkinMesh wood = new SkinMesh();
    private final SkinMesh joints = new SkinMesh();

    private Mannequin() {}

    public static RigFile rig() {
        Mannequin mannequin = new Mannequin();
        mannequin.trunk();
        mannequin.head();
        for (Side side : Side.values()) {
            mannequin.arm(side);
            mannequin.hand(side);
            mannequin.leg(side);
            mannequin.foot(side);
        }
        MannequinClips clips = new MannequinClips(mannequin.rig);
        return mannequin
                .rig
                .skin("Wood", 0xe3c49a, mannequin.wood)
                .skin("Joints", 0x35566e, mannequin.joints)
                .clip("Walk", 1.2, clips::walk)
                .clip("Wave", 3, clips::wave);
    }

    private void trunk() {
        rig.bone("root", "", new Vector3d())
                .bone("pelvis", "root", new Vector3d(0, 0.97, 0))
                .bone("spine_01", "pelvis", new Vector3d(0, 1.08, 0))
                .bone("spine_02", "spine_01", new Vector3d(0, 1.25, 0));
        wood.loft(
                20,
                X,
                List.of(
                        level(0.915, 0, 0.075, 0.06, "pelvis"),
                        level(0.945, -0.005, 0.138, 0.096, "pelvis"),
                        level(0.99, -0.005, 0.16, 0.105, "pelvis"),
                        level(1.045, 0, 0.143, 0.096, "pelvis", "pelvis", "pelvis", "spine_01"),
                        level(1.075, 0, 0.1, 0.066, "pelvis", "spine_01")));
        joints.loft(
                20,
                X,
                List.of(
                        level(1.04, 0, 0.118, 0.082, "pelvis"),
                        level(1.09, 0.002, 0.124, 0.088, "pelvis", "spine_01"),
                        level(1.14, 0.004, 0.124, 0.088, "spine_01"),
                        level(1.19, 0.004, 0.115, 0.08, "spine_01")));
        wood.loft(
                20,
                X,
                List.of(
                        level(1.15, 0.004, 0.1, 0.07, "spine_01"),
                        level(1.18, 0.004, 0.134, 0.098, "spine_01"),
                        level(1.25, 0.008, 0.148, 0.11, "spine_01", "spine_02"),
                        level(1.33, 0.012, 0.164, 0.12, "spine_02"),
                        level(1.41, 0.004, 0.174, 0.108, "spine_02"),
                        level(1.465, -0.008, 0.158, 0.078, "spine_02"),
                        level(1.49, -0.014, 0.1, 0.04, "spine_02")));
    }

    private void head() {
        rig.bone("neck_01", "spine_02", new Vector3d(0, 1.51, -0.015)).bone("head", "neck_01", new Vector3d(0, 1.6, 0));
        joints.loft(
                14,
                X,
                List.of(
                        level(1.49, -0.015, 0.056, 0.052, "spine_02"),
                        level(1.53, -0.012, 0.047, 0.047, "spine_02", "neck_01", "neck_01"),
                        level(1.57, -0.005, 0.044, 0.045, "neck_01"),
                        level(1.62, 0, 0.046, 0.047, "head")));
        wood.loft(
                20,
                X,
                List.of(
                        level(1.607, 0.032, 0.048, 0.058, "head"),
                        level(1.635, 0.023, 0.067, 0.079, "head"),
                        level(1.67, 0.014, 0.077, 0.092, "head"),
                        level(1.7185, 0.008, 0.081, 0.099, "head")));
        joints.ball("head", new Vector3d(0, 1.692, 0.06), new Vector3d(0.073, 0.03, 0.057));
        wood.ball("head", new Vector3d(0, 1.657, 0.1), new Vector3d(0.013, 0.022, 0.018));
    }

    private void arm(Side side) {
        String clavicle = side.name("clavicle");
        String upper = side.name("upperarm");
        String lower = side.name("lowerarm");
        Vector3dc shoulder = side.at(0.19, 1.44, -0.01);
        Vector3dc elbow = side.at(0.395, 1.235, -0.025);
        Vector3dc wrist = side.at(0.577, 1.053, 0.005);
        rig.bone(clavicle, "spine_02", side.at(0.03, 1.46, 0))
                .bone(upper, clavicle, shoulder)
                .bone(lower, upper, elbow)
                .bone(side.name("hand"), lower, wrist);
        wood.loft(
                10,
                Z,
                List.of(
                        Ring.of(side.at(0.04, 1.478, -0.014), 0.045, 0.036, "spine_02"),
                        Ring.of(side.at(0.1, 1.467, -0.012), 0.052, 0.036, "spine_02", clavicle),
                        Ring.of(side.at(0.145, 1.455, -0.01), 0.05, 0.036, clavicle)));
        joints.ball(upper, shoulder, new Vector3d(0.057));
        joints.ball(lower, elbow, new Vector3d(0.041));
        joints.ball(side.name("hand"), wrist, new Vector3d(0.028));
        wood.loft(
                14,
                Z,
                List.of(
                        along(shoulder, elbow, 0.17, 0.048, clavicle, upper, upper, upper, upper, upper),
                        along(shoulder, elbow, 0.4, 0.051, upper),
                        along(shoulder, elbow, 0.7, 0.044, upper),
                        along(shoulder, elbow, 0.88, 0.037, upper),
                        along(shoulder, elbow, 1, 0.03, upper, lower),
                        along(elbow, wrist, 0.13, 0.038, lower),
                        along(elbow, wrist, 0.33, 0.042, lower),
                        along(elbow, wrist, 0.65, 0.032, lower),
                        along(elbow, wrist, 0.89, 0.026, lower)));
    }

    private void hand(Side side) {
        String hand = side.name("hand");
        String fingers = side.name("middle_01");
        String thumb = side.name("thumb_01");
        rig.bone(fingers, hand, side.at(0.647, 0.983, 0.016)).bone(thumb, hand, side.at(0.6, 1.024, 0.034));
        wood.loft(
                12,
                Z,
                List.of(
                        Ring.of(side.at(0.598, 1.032, 0.008), 0.029, 0.018, hand),
                        Ring.of(side.at(0.622, 1.008, 0.012), 0.042, 0.02, hand),
                        Ring.of(rig.positionOf(fingers), 0.044, 0.017, hand, fingers),
                        Ring.of(side.at(0.672, 0.953, 0.019), 0.04, 0.014, fingers),
                        Ring.of(side.at(0.69, 0.924, 0.021), 0.029, 0.011, fingers)));
        wood.loft(
                8,
                X,
                List.of(
                        Ring.of(rig.positionOf(thumb), 0.016, 0.016, hand),
                        Ring.of(side.at(0.611, 1.003, 0.062), 0.013, 0.013, thumb),
                        Ring.of(side.at(0.626, 0.981, 0.078), 0.011, 0.011, thumb)));
    }

    private void leg(Side side) {
        String thigh = side.name("thigh");
        String calf = side.name("calf");
        Vector3dc hip = side.at(0.092, 0.92, 0);
        Vector3dc knee = side.at(0.102, 0.505, 0.012);
        Vector3dc ankle = side.at(0.112, 0.085, -0.015);
        rig.bone(thigh, "pelvis", hip).bone(calf, thigh, knee).bone(side.name("foot"), calf, ankle);
        joints.ball(thigh, hip, new Vector3d(0.076));
        joints.ball(calf, knee, new Vector3d(0.056));
        joints.ball(side.name("foot"), ankle, new Vector3d(0.038));
        wood.loft(
                16,
                X,
                List.of(
                        along(hip, knee, 0.11, 0.066, thigh),
                        along(hip, knee, 0.24, 0.08, thigh),
                        along(hip, knee, 0.5, 0.074, thigh),
                        along(hip, knee, 0.76, 0.06, thigh),
                        along(hip, knee, 0.9, 0.051, thigh),
                        along(hip, knee, 1, 0.042, thigh, calf),
                        along(knee, ankle, 0.1, 0.05, calf),
                        along(knee, ankle, 0.3, 0.058, calf),
                        along(knee, ankle, 0.62, 0.043, calf),
                        along(knee, ankle, 0.9, 0.033, calf)));
    }

    private void foot(Side side) {
        String foot = side.name("foot");
        String toes = side.name("ball");
        rig.bone(toes, foot, side.at(0.118, 0.025, 0.12));
        wood.loft(
                12,
                X,
                List.of(
                        sole(side.at(0.112, 0.035, -0.035), 0.036, foot),
                        sole(side.at(0.113, 0.04, 0.015), 0.04, foot),
                        sole(side.at(0.116, 0.032, 0.075), 0.046, foot),
                        sole(rig.positionOf(toes), 0.049, foot, toes),
                        sole(side.at(0.118, 0.019, 0.168), 0.039, toes)));
    }

    private static Ring level(double y, double z, double halfWidth, double halfDepth, String... bones) {
        return Ring.of(new Vector3d(0, y, z), halfWidth, halfDepth, bones);
    }

    private static Ring along(Vector3dc from, Vector3dc to, double share, double radius, String... bones) {
        return Ring.of(from.lerp(to, share, new Vector3d()), radius, radius, bones);
    }

    /** Makes a ring that reaches down to the ground. */
    private static Ring sole(Vector3dc centre, double halfWidth, String... bones) {
        return Ring.of(centre, halfWidth, centre.y(), bones);
    }
}
