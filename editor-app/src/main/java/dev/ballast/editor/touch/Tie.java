package dev.ballast.editor.touch;

import dev.ballast.blueprint.JointPlan;
import java.util.List;

/**
 * One way in which a joint keeps its bodies from moving.
 *
 * @param ends what one unit of its impulse does to each dynamic body
 * @param least the least force or torque that it can answer with; zero where it can only push
 */
record Tie(JointPlan joint, List<End> ends, double least, double most) {
    /** A link, by its index, and an impulse on it. */
    record End(int link, Twist impulse) {}

    /** Returns how fast these velocities of the links work against it. */
    double slip(List<Twist> velocities) {
        double sum = 0;
        for (End end : ends) {
            sum += end.impulse().dot(velocities.get(end.link()));
        }
        return sum;
    }
}
