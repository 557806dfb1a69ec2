package dev.ballast.editor.touch;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Vector3dc;

/** Tells how tied links answer a push on the first of them. It solves directly, so no ratio of masses is too much for it. */
final class Linkage {
    /** Lets ties that repeat each other, as in a loop, share their load. */
    private static final double GIVE = 1e-7;

    /** Each link's change of velocity, and each tie's impulse. */
    record Answer(List<Twist> changes, List<Double> reactions) {}

    private final List<Link> links;
    private final List<Tie> ties;
    /** The lower Cholesky factor of how each tie's impulse makes each tie slip. */
    private final double[][] factor;

    Linkage(List<Link> links, List<Tie> ties) {
        this.links = links;
        this.ties = ties;
        factor = new double[ties.size()][];
        for (int row = 0; row < factor.length; row++) {
            List<Twist> moved = still();
            react(moved, ties.get(row), 1);
            factor[row] = new double[row + 1];
            for (int column = 0; column <= row; column++) {
                double slip = ties.get(column).slip(moved);
                double rest = slip - dot(factor[row], factor[column], column);
                factor[row][column] = column < row
                        ? rest / factor[column][column]
                        : Math.sqrt(Math.max(0, rest) + GIVE * slip + 1e-20);
            }
        }
    }

    Answer answerTo(Vector3dc point, Vector3dc impulse) {
        List<Twist> changes = still();
        changes.set(0, links.get(0).answerTo(links.get(0).impulseAt(point, impulse)));
        double[] reactions = new double[ties.size()];
        for (int row = 0; row < reactions.length; row++) {
            reactions[row] = (-ties.get(row).slip(changes) - dot(factor[row], reactions, row)) / factor[row][row];
        }
        for (int row = reactions.length - 1; row >= 0; row--) {
            reactions[row] /= factor[row][row];
            for (int column = 0; column < row; column++) {
                reactions[column] -= factor[row][column] * reactions[row];
            }
            react(changes, ties.get(row), reactions[row]);
        }
        return new Answer(changes, DoubleStream.of(reactions).boxed().toList());
    }

    private void react(List<Twist> changes, Tie tie, double impulse) {
        tie.ends()
                .forEach(end -> changes.get(end.link())
                        .add(impulse, links.get(end.link()).answerTo(end.impulse())));
    }

    private List<Twist> still() {
        return links.stream().map(link -> Twist.zero()).collect(Collectors.toCollection(ArrayList::new));
    }

    private static double dot(double[] a, double[] b, int length) {
        double sum = 0;
        for (int i = 0; i < length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
