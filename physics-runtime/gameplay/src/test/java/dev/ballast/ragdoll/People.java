package dev.ballast.ragdoll;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Builds people of random proportions and poses, with the skeletons that common tools give them. */
final class People {
    enum Style {
        MIXAMO(
                "mixamorig:Hips mixamorig:Spine# mixamorig:Neck mixamorig:Head",
                "mixamorig:Left@ mixamorig:Right@",
                "Shoulder Arm ForeArm Hand UpLeg Leg Foot ToeBase",
                3),
        /** With a root on the floor, twist bones and IK targets. */
        UNREAL("pelvis spine_0# neck_01 head", "@_l @_r", "clavicle upperarm lowerarm hand thigh calf foot ball", 5),
        METARIG(
                "spine spine.00# spine.004 spine.006",
                "@.L @.R",
                "shoulder upper_arm forearm hand thigh shin foot toe",
                3),
        /** Exported with its deforming bones alone, so that the limbs hang from the root. Each long bone is in two. */
        RIGIFY(
                "DEF-spine DEF-spine.00# DEF-spine.004 DEF-spine.006",
                "DEF-@.L DEF-@.R",
                "shoulder upper_arm forearm hand thigh shin foot toe",
                3),
        /** The thighs hang from the spine, and the collarbones from the neck. */
        BIPED(
                "Bip01-Pelvis Bip01-Spine# Bip01-Neck Bip01-Head",
                "Bip01-L-@ Bip01-R-@",
                "Clavicle UpperArm Forearm Hand Thigh Calf Foot Toe0",
                3),
        /** The feet hang from the root, as their own IK targets. */
        LOOSE_FEET(
                "Hips Torso# Neck Head", "@.L @.R", "Shoulder UpperArm LowerArm Palm UpperLeg LowerLeg Foot Toes", 2),
        /** Only twist bones move the skin of the limbs. */
        TWISTS(
                "CC_Base_Hip CC_Base_Spine0# CC_Base_NeckTwist01 CC_Base_Head",
                "CC_Base_L_@ CC_Base_R_@",
                "Clavicle Upperarm Forearm Hand Thigh Calf Foot ToeBase",
                2);

        private final String trunk;
        private final String sides;
        private final String limbs;
        private final int spines;

        Style(String trunk, String sides, String limbs, int spines) {
            this.trunk = trunk;
            this.sides = sides;
            this.limbs = limbs;
            this.spines = spines;
        }
    }

    private final Style style;
    private final Creature body;
    private final double leg;
    private final double back;
    private final double arm;
    private final double girth;
    private final double head;
    private final double droop;
    private final double elbowBend;
    private final double kneeAhead;
    private final boolean sword;
    private final String root;

    private People(Style style, Random random) {
        this.style = style;
        body = new Creature(style.name());
        leg = random.nextDouble(0.55, 1.05);
        back = random.nextDouble(0.45, 0.6);
        arm = random.nextDouble(0.45, 0.65);
        girth = random.nextDouble(0.8, 1.4);
        head = random.nextDouble(0.1, 0.2);
        droop = random.nextBoolean() ? 0 : random.nextDouble(0.3, 1.2);
        elbowBend = random.nextBoolean() ? 0 : random.nextDouble(0, 0.8);
        kneeAhead = random.nextBoolean() ? 0 : random.nextDouble(-0.005, 0.08);
        sword = random.nextInt(3) == 0;
        root = style == Style.MIXAMO || style == Style.METARIG ? "" : body.helper("root", "", new Vector3d());
    }

    static Creature of(Style style, Random random) {
        return new People(style, random).build();
    }

    private Creature build() {
        List<String> names = List.of(style.trunk.split(" "));
        List<String> spine = new ArrayList<>();
        for (int i = 0; i <= style.spines; i++) {
            double from = leg + back * i / (style.spines + 1);
            double half = back / (style.spines + 1) / 2;
            spine.add(body.helper(
                    i == 0 ? names.get(0) : names.get(1).replace("#", "" + i),
                    i == 0 ? root : spine.get(i - 1),
                    new Vector3d(0, from, 0)));
            body.mesh()
                    .ball(
                            spine.get(i),
                            new Vector3d(0, from + 0.6 * half, 0),
                            new Vector3d(0.15 * girth, 1.6 * half, 0.1 * girth));
        }
        body.is("pelvis", spine.get(0));
        String top = spine.get(style.spines);
        Vector3d skull = new Vector3d(0, leg + back + 0.08, 0.01);
        String neck = body.bone(names.get(2), top, new Vector3d(0, leg + back, 0), skull, 0.045);
        String crown = body.is("head", body.helper(names.get(3), neck, skull));
        body.mesh()
                .ball(crown, new Vector3d(skull).add(0, 0.8 * head, 0.01), new Vector3d(0.8 * head, head, 0.9 * head));
        body.helper("HeadTop_End", crown, new Vector3d(skull).add(0, 1.8 * head, 0));
        for (int side : List.of(1, -1)) {
            addArm(side, style == Style.BIPED ? neck : top);
            addLeg(side, spine.get(style == Style.BIPED ? 1 : 0));
        }
        return body;
    }

    private void addArm(int side, String chest) {
        Vector3d shoulder = new Vector3d(side * (0.15 * girth + 0.03), leg + back - 0.06, 0);
        Vector3d out = new Vector3d(side * Math.cos(droop), -Math.sin(droop), 0);
        Vector3d on = new Vector3d(out).mul(Math.cos(elbowBend)).add(0, 0, Math.sin(elbowBend));
        Vector3d elbow = new Vector3d(shoulder).fma(0.53 * arm, out);
        Vector3d wrist = new Vector3d(elbow).fma(0.47 * arm, on);
        Vector3d knuckles = new Vector3d(wrist).fma(0.09, on);
        String collar = body.bone(
                name(0, side),
                style == Style.RIGIFY ? root : chest,
                new Vector3d(side * 0.03, shoulder.y, 0.02),
                shoulder,
                0.04);
        String upper =
                longBone(side, 1, "upper-arm", style == Style.RIGIFY ? root : collar, shoulder, elbow, 0.045 * girth);
        String lower = longBone(side, 2, "forearm", upper, elbow, wrist, 0.036 * girth);
        String hand = body.is(part(side, "hand"), body.bone(name(3, side), lower, wrist, knuckles, 0.032));
        for (String finger : List.of("Index", "Middle", "Ring")) {
            Vector3d from =
                    new Vector3d(knuckles).add(0, 0, finger.equals("Index") ? 0.02 : finger.equals("Ring") ? -0.02 : 0);
            String above = hand;
            for (int i = 1; i <= 3; i++) {
                Vector3d to = new Vector3d(from).fma(0.03, on);
                above = body.bone(sided(finger + i, side), above, from, to, 0.009);
                from = to;
            }
        }
        if (sword && side < 0) {
            body.mesh().limb(hand, knuckles, new Vector3d(knuckles).add(0, 0.2, 0.9), 0.02);
        }
        if (style == Style.UNREAL) {
            body.helper(sided("ik_hand", side), root, wrist);
        }
    }

    private void addLeg(int side, String hips) {
        Vector3d hip = new Vector3d(side * 0.085 * girth, leg - 0.03, 0);
        Vector3d ankle = new Vector3d(side * 0.11 * girth, 0.08, 0);
        Vector3d knee = new Vector3d(hip).lerp(ankle, 0.5).add(0, 0, kneeAhead);
        Vector3d ball = new Vector3d(ankle.x, 0.035, 0.12);
        String thigh = longBone(side, 4, "thigh", style == Style.RIGIFY ? root : hips, hip, knee, 0.07 * girth);
        String shin = longBone(side, 5, "shin", thigh, knee, ankle, 0.045 * girth);
        String foot =
                body.is(part(side, "foot"), body.helper(name(6, side), style == Style.LOOSE_FEET ? root : shin, ankle));
        body.mesh().limb(foot, new Vector3d(ankle.x, 0.04, -0.03), new Vector3d(ankle.x, 0.04, 0.11), 0.04);
        body.bone(name(7, side), foot, ball, new Vector3d(ball).add(0, 0, 0.05), 0.03);
        if (style == Style.UNREAL || style == Style.LOOSE_FEET) {
            body.helper(sided("PoleTarget", side), root, new Vector3d(knee).add(0, 0, 0.6));
        }
    }

    /** Returns the bone that the next one hangs from. */
    private String longBone(
            int side, int index, String part, String parent, Vector3dc from, Vector3dc to, double radius) {
        String name = body.is(part(side, part), name(index, side));
        if (style != Style.UNREAL && style != Style.RIGIFY && style != Style.TWISTS) {
            return body.bone(name, parent, from, to, radius);
        }
        Vector3d middle = from.lerp(to, 0.5, new Vector3d());
        body.bone(name, parent, from, middle, style == Style.TWISTS ? 0 : radius);
        String first = style == Style.TWISTS ? body.bone(name + "Twist01", name, from, middle, radius) : name;
        String second = body.bone(name + (style == Style.RIGIFY ? ".001" : "Twist02"), first, middle, to, radius);
        return style == Style.RIGIFY ? second : name;
    }

    private String name(int index, int side) {
        return sided(List.of(style.limbs.split(" ")).get(index), side);
    }

    private String sided(String name, int side) {
        return List.of(style.sides.split(" ")).get(side > 0 ? 0 : 1).replace("@", name);
    }

    static String part(int side, String part) {
        return (side > 0 ? "left-" : "right-") + part;
    }
}
