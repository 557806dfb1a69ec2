package dev.ballast.simulation.internal;

import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A form at a pose in the world, and how it stands to another. */
public final class Placed {
    /** Less overlap than this is touching, so that what rests on a floor does not start inside it. */
    private static final double INSIDE = 1e-6;

    private final Form form;
    private final Pose pose;
    private final boolean flat;

    public Placed(Form form, Pose pose, Dimension dimension) {
        this.form = form;
        this.flat = dimension == Dimension.TWO_D;
        this.pose = flat
                ? Pose.of(
                        new Vector3d(pose.position().x(), pose.position().y(), 0),
                        Rotations.about(0, 0, 1, Rotations.twistAboutZ(pose.rotation())))
                : pose;
    }

    public Bounds bounds() {
        return form.bounds().at(pose);
    }

    /** Returns how far it reaches along a unit direction, from end to end. */
    public double widthAlong(Vector3dc direction) {
        DoubleSummaryStatistics ends = new DoubleSummaryStatistics();
        form.forEachPiece(pose, Probe.around(bounds(), 0), piece -> {
            ends.accept(piece.support(direction).dot(direction) + piece.radius());
            ends.accept(piece.support(direction.negate(new Vector3d())).dot(direction) - piece.radius());
        });
        return ends.getMax() - ends.getMin();
    }

    /** Returns the least gap to another, where that is under {@code margin}. */
    public Optional<Gap> gapTo(Placed other, double margin) {
        Nearest nearest = new Nearest(margin);
        forEachPair(other, new Vector3d(), Math.max(0, margin), (mine, theirs) -> nearest.offer(gap(mine, theirs)));
        return nearest.result();
    }

    /** Returns how the two overlap, where they do more than touch. */
    public Optional<Gap> overlapWith(Placed other) {
        return gapTo(other, -INSIDE);
    }

    /**
     * Moves this along a unit direction until it meets another. A piece that it starts inside is a hit at distance 0 if
     * {@code hitInside}, and is passed through otherwise.
     */
    public Optional<Gap> sweep(Vector3dc direction, double maxDistance, Placed other, boolean hitInside) {
        Nearest nearest = new Nearest(Double.POSITIVE_INFINITY);
        forEachPair(other, direction.mul(maxDistance, new Vector3d()), INSIDE, (mine, theirs) -> {
            Gap start = gap(mine, theirs);
            if (start.distance() >= -INSIDE) {
                nearest.offer(Gjk.sweep(mine, direction, maxDistance, theirs, start));
            } else if (hitInside) {
                nearest.offer(new Gap(0, start.point(), start.normal()));
            }
        });
        return nearest.result();
    }

    /** Sweeps as a solid moves: a piece that it starts inside stops it from going deeper, and lets it go any other way. */
    public Optional<Gap> advance(Vector3dc direction, double maxDistance, Placed other) {
        Nearest nearest = new Nearest(Double.POSITIVE_INFINITY);
        forEachPair(
                other,
                direction.mul(maxDistance, new Vector3d()),
                INSIDE,
                (mine, theirs) -> nearest.offer(Gjk.sweep(mine, direction, maxDistance, theirs, gap(mine, theirs))));
        return nearest.result();
    }

    private Gap gap(Convex mine, Convex theirs) {
        Gap apart = Gjk.distance(mine, theirs);
        return apart != null ? apart : Gjk.depth(mine, theirs, flat);
    }

    private void forEachPair(Placed other, Vector3dc travel, double margin, BiConsumer<Convex, Convex> action) {
        form.forEachPiece(
                pose,
                new Probe(other.bounds(), travel.negate(new Vector3d()), margin),
                mine -> other.form.forEachPiece(
                        other.pose, new Probe(mine.bounds(), travel, margin), theirs -> action.accept(mine, theirs)));
    }

    private static final class Nearest {
        private double bound;
        private @Nullable Gap best;

        Nearest(double bound) {
            this.bound = bound;
        }

        void offer(@Nullable Gap gap) {
            if (gap != null && gap.distance() < bound) {
                bound = gap.distance();
                best = gap;
            }
        }

        Optional<Gap> result() {
            return Optional.ofNullable(best);
        }
    }
}
