package dev.ballast.ragdoll;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Builds animals of random proportions, and things that are neither people nor animals. */
final class Beasts {
    private Beasts() {}

    /** Returns something between a dog and a horse. Its skeleton starts at the hips, or now and then at the shoulders. */
    static Creature quadruped(Random random) {
        Creature body = new Creature("quadruped");
        double leg = random.nextDouble(0.35, 0.9);
        double length = random.nextDouble(0.6, 1.1);
        double girth = random.nextDouble(0.11, 0.2);
        boolean fromTheFront = random.nextInt(4) == 0;
        List<String> back = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            double z = length * (fromTheFront ? 0.5 - i / 4.0 : i / 4.0 - 0.5);
            back.add(body.bone(
                    "Spine" + i,
                    i == 0 ? "" : back.get(i - 1),
                    at(0, leg + 0.05, z),
                    at(0, leg + 0.05, z + (fromTheFront ? -length : length) / 4),
                    girth));
        }
        String hips = body.is("pelvis", back.get(fromTheFront ? 3 : 0));
        String chest = back.get(fromTheFront ? 0 : 3);
        Vector3d nape = at(0, leg + 0.1, length / 2 + 0.03);
        Vector3d step = at(0, random.nextDouble(0.03, 0.2), random.nextDouble(0.06, 0.12));
        Vector3d skull = new Vector3d(nape).fma(2, step);
        String neck = body.bone("Neck1", chest, nape, new Vector3d(nape).add(step), 0.07);
        neck = body.bone("Neck2", neck, new Vector3d(nape).add(step), skull, 0.06);
        String head = body.is("head", body.bone("Head", neck, skull, new Vector3d(skull).add(0, -0.05, 0.22), 0.08));
        boolean tailed = random.nextInt(4) > 0;
        if (tailed) {
            body.is(
                    "tail",
                    line(
                            body,
                            "Tail",
                            hips,
                            at(0, leg + 0.1, -length / 2 - girth),
                            at(0, -random.nextDouble(0.06), -0.12),
                            4,
                            0.03));
        }
        for (int side : List.of(1, -1)) {
            String suffix = side > 0 ? ".L" : ".R";
            double x = side * 0.7 * girth;
            Vector3d ear = new Vector3d(skull).add(side * 0.05, 0.06, 0);
            body.bone("Ear" + suffix, head, ear, new Vector3d(ear).add(0, 0.12, 0), 0.02);
            limb(
                    body,
                    "BackLeg",
                    side,
                    hips,
                    List.of("thigh", "shin", "foot"),
                    0.05,
                    List.of(
                            at(x, leg, -length / 2),
                            at(x, 0.66 * leg, -length / 2 + 0.16 * leg),
                            at(x, 0.36 * leg, -length / 2 - 0.1 * leg),
                            at(x, 0.03, -length / 2 - 0.04 * leg),
                            at(x, 0.025, -length / 2 + 0.05)));
            limb(
                    body,
                    "FrontLeg",
                    side,
                    chest,
                    List.of("upper-arm", "forearm", "hand"),
                    0.045,
                    List.of(
                            at(x, leg, length / 2),
                            at(x, 0.62 * leg, length / 2 - 0.1 * leg),
                            at(x, 0.22 * leg, length / 2 - 0.06 * leg),
                            at(x, 0.027, length / 2)));
        }
        return body;
    }

    static Creature spider() {
        Creature body = new Creature("spider");
        String thorax = body.is("pelvis", body.bone("Body", "", at(0, 0.2, -0.08), at(0, 0.2, 0.12), 0.09));
        body.is("tail", body.bone("Abdomen", thorax, at(0, 0.22, -0.16), at(0, 0.26, -0.34), 0.13));
        for (int pair = 0; pair < 4; pair++) {
            for (int side : List.of(1, -1)) {
                Vector3d start = at(side * 0.07, 0.2, 0.06 * pair - 0.08);
                Vector3d out = at(side * Math.cos(0.5 * pair - 0.75), 0, Math.sin(0.5 * pair - 0.75));
                limb(
                        body,
                        "Leg" + pair + "_",
                        side,
                        thorax,
                        pair == 0 ? List.of("thigh", "shin") : pair == 3 ? List.of("upper-arm", "forearm") : List.of(),
                        0.02,
                        List.of(
                                start,
                                new Vector3d(start).fma(0.25, out).add(0, 0.15, 0),
                                new Vector3d(start).fma(0.45, out).add(0, -0.05, 0),
                                new Vector3d(start).fma(0.52, out).add(0, -0.188, 0)));
            }
        }
        return body;
    }

    /** Returns a dinosaur with small arms, whose level back rests on two legs. */
    static Creature raptor() {
        Creature body = new Creature("raptor");
        String hips = body.is("pelvis", body.bone("Hips", "", at(0, 0.9, 0), at(0, 0.95, 0.25), 0.17));
        String chest = body.is("chest", body.bone("Chest", hips, at(0, 0.95, 0.25), at(0, 1, 0.5), 0.16));
        String neck = body.bone("Neck", chest, at(0, 1.05, 0.58), at(0, 1.3, 0.75), 0.07);
        body.is("head", body.bone("Head", neck, at(0, 1.3, 0.75), at(0, 1.3, 1.05), 0.1));
        body.is("tail", line(body, "Tail", hips, at(0, 0.92, -0.18), at(0, 0, -0.2), 6, 0.06));
        for (int side : List.of(1, -1)) {
            double x = side * 0.15;
            limb(
                    body,
                    "Leg",
                    side,
                    hips,
                    List.of("thigh", "shin", "foot"),
                    0.08,
                    List.of(at(x, 0.88, 0), at(x, 0.58, 0.18), at(x, 0.28, -0.08), at(x, 0.04, 0), at(x, 0.04, 0.16)));
            limb(
                    body,
                    "Arm",
                    side,
                    chest,
                    List.of("upper-arm", "forearm"),
                    0.035,
                    List.of(at(x, 0.92, 0.48), at(x, 0.75, 0.44), at(x, 0.68, 0.6), at(x, 0.62, 0.68)));
        }
        return body;
    }

    static Creature snake() {
        Creature body = new Creature("snake");
        body.is("pelvis", line(body, "Segment", "", at(0, 0.04, 1), at(0, 0, -0.07), 30, 0.04));
        return body;
    }

    static Creature tube(int bones) {
        Creature body = new Creature("tube of " + bones);
        body.is("pelvis", line(body, "Tube", "", at(0, 0.1, 0), at(0, 0.5, 0), bones, 0.1));
        return body;
    }

    private static void limb(
            Creature body,
            String name,
            int side,
            String parent,
            List<String> parts,
            double radius,
            List<Vector3dc> points) {
        String above = parent;
        for (int i = 0; i + 1 < points.size(); i++) {
            above = body.bone(
                    name + i + (side > 0 ? ".L" : ".R"),
                    above,
                    points.get(i),
                    points.get(i + 1),
                    radius * Math.max(0.5, 1 - 0.2 * i));
            if (i < parts.size()) {
                body.is(People.part(side, parts.get(i)), above);
            }
        }
    }

    /** Returns its first bone. */
    private static String line(
            Creature body, String name, String parent, Vector3dc start, Vector3dc step, int count, double radius) {
        for (int i = 0; i < count; i++) {
            body.bone(
                    name + i,
                    i == 0 ? parent : name + (i - 1),
                    start.fma(i, step, new Vector3d()),
                    start.fma(i + 1, step, new Vector3d()),
                    radius);
        }
        return name + 0;
    }

    private static Vector3d at(double x, double y, double z) {
        return new Vector3d(x, y, z);
    }
}
