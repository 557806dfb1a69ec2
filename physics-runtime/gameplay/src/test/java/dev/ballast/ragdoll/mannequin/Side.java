package dev.ballast.ragdoll.mannequin;

import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/** A side of the mannequin. Places and turns are given for the left, and mirrored for the right. */
enum Side {
    LEFT("_l", 1),
    RIGHT("_r", -1);

    private final String suffix;
    private final int sign;

    Side(String suffix, int sign) {
        this.suffix = suffix;
        this.sign = sign;
    }

    String name(String bone) {
        return bone + suffix;
    }

    Vector3d at(double x, double y, double z) {
        return new Vector3d(sign * x, y, z);
    }

    Quaterniond turn(Quaterniondc left) {
        return new Quaterniond(left.x(), sign * left.y(), sign * left.z(), left.w());
    }
}
