package dev.ballast.ragdoll.internal.anatomy;

import java.util.Arrays;
import java.util.List;

/** Shares a mass among the bodies of a tree. */
final class MassShares {
    /** Solvers stretch and shake a joint between masses that differ by much more. */
    private static final double GREATEST_RATIO = 4;

    private static final double GREATEST_SPREAD = 16;

    private MassShares() {}

    /**
     * Goes by volume. For a person it goes most of the way to a real one's shares, so that a cartoon's head does not outweigh its body.
     *
     * @param parents each link's parent, which comes before it; the first has none
     */
    static double[] of(List<Link> links, int[] parents, double[] volumes, boolean upright) {
        double[] masses = new double[links.size()];
        for (int i = 0; i < masses.length; i++) {
            Link link = links.get(i);
            long alike = links.stream()
                    .filter(other -> other.part() == link.part() && other.side() == link.side())
                    .count();
            masses[i] = upright ? Math.cbrt(volumes[i] * Math.pow(link.part().humanShare() / alike, 2)) : volumes[i];
        }
        double least = Arrays.stream(masses).max().orElseThrow() / GREATEST_SPREAD;
        for (int i = masses.length - 1; i > 0; i--) {
            masses[parents[i]] = Math.max(masses[parents[i]], masses[i] / GREATEST_RATIO);
        }
        for (int i = 0; i < masses.length; i++) {
            masses[i] = Math.max(masses[i], Math.max(least, i == 0 ? 0 : masses[parents[i]] / GREATEST_RATIO));
        }
        double sum = Arrays.stream(masses).sum();
        return Arrays.stream(masses).map(mass -> mass / sum).toArray();
    }
}
