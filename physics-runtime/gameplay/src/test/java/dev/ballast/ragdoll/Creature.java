package dev.ballast.ragdoll;

import dev.ballast.ragdoll.mannequin.RigFile;
import dev.ballast.ragdoll.mannequin.SkinMesh;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector3dc;

/** A rig made for a test, together with the node that each body part should be found at. */
final class Creature {
    private final String label;
    private final RigFile file = new RigFile();
    private final SkinMesh mesh = new SkinMesh();
    private final Map<String, String> expected = new TreeMap<>();
    private final Map<String, String> names = new HashMap<>();
    private boolean nameless;

    Creature(String label) {
        this.label = label;
        file.skin("Skin", 0xc09070, mesh).renamed(this::nameOf);
    }

    /** Adds a bone with a round limb of skin, or with none where the radius is 0. */
    String bone(String name, String parent, Vector3dc from, Vector3dc to, double radius) {
        file.bone(name, parent, from);
        names.put(name, "Bone." + (names.size() * 37 + 11) % 211);
        if (radius > 0) {
            mesh.limb(name, from, to, radius);
        }
        return name;
    }

    String helper(String name, String parent, Vector3dc at) {
        return bone(name, parent, at, at, 0);
    }

    String is(String part, String bone) {
        expected.put(part, bone);
        return bone;
    }

    Creature nameless() {
        nameless = true;
        return this;
    }

    SkinMesh mesh() {
        return mesh;
    }

    RigFile file() {
        return file;
    }

    Map<String, String> expectedNodes() {
        Map<String, String> nodes = new TreeMap<>();
        expected.forEach((part, bone) -> nodes.put(part, nameOf(bone)));
        return nodes;
    }

    private String nameOf(String bone) {
        return nameless ? names.get(bone) : bone;
    }

    @Override
    public String toString() {
        return (nameless ? "nameless " : "") + label;
    }
}
