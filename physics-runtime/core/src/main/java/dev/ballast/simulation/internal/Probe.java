package dev.ballast.simulation.internal;

import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Pose;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The space that a box covers as it travels, with a margin. */
public record Probe(Bounds start, Vector3dc travel, double margin) {
    public static Probe around(Bounds bounds, double margin) {
        return new Probe(bounds, new Vector3d(), margin);
    }

    /** Returns a probe that covers the same in a pose's own space. */
    Probe within(Pose space) {
        Pose inverse = space.inverse();
        return new Probe(start.at(inverse), inverse.rotate(travel), margin);
    }

    public boolean meets(Bounds other) {
        return meets(
                new double[] {
                    other.min().x(),
                    other.min().y(),
                    other.min().z(),
                    other.max().x(),
                    other.max().y(),
                    other.max().z()
                },
                0);
    }

    /** Tests a box of six numbers, by the share of the way during which the two overlap along each axis. */
    boolean meets(double[] boxes, int at) {
        double enter = 0;
        double leave = 1;
        for (int axis = 0; axis < 3; axis++) {
            double near = boxes[at + axis] - start.max().get(axis) - margin;
            double far = boxes[at + 3 + axis] - start.min().get(axis) + margin;
            double way = travel.get(axis);
            if (way == 0 && (near > 0 || far < 0)) {
                return false;
            }
            if (way != 0) {
                enter = Math.max(enter, (way > 0 ? near : far) / way);
                leave = Math.min(leave, (way > 0 ? far : near) / way);
            }
        }
        return enter <= leave;
    }
}
