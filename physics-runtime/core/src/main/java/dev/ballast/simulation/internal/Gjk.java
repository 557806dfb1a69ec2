package dev.ballast.simulation.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Distances, depths and sweeps of two convex pieces, all from Gilbert, Johnson and Keerthi's nearest-point search. */
final class Gjk {
    private static final double TOUCHING = 1e-9;
    private static final double ARRIVED = 1e-6;
    private static final int MOST_ROUNDS = 48;

    /** A point of the difference of two cores, and the point of the second that made it. */
    private record Corner(Vector3dc difference, Vector3dc onSecond) {}

    private Gjk() {}

    /** Returns the gap between two pieces; null where even their cores overlap, so that it takes {@link #depth} to say. */
    static @Nullable Gap distance(Convex a, Convex b) {
        List<Corner> simplex = List.of(corner(a, b, new Vector3d(1, 0, 0)));
        Corner nearest = simplex.get(0);
        for (int round = 0; round < MOST_ROUNDS && nearest.difference().length() > TOUCHING; round++) {
            double squared = nearest.difference().lengthSquared();
            Corner next = corner(a, b, nearest.difference());
            if (squared - nearest.difference().dot(next.difference()) <= 1e-12 * squared) {
                break;
            }
            List<Corner> before = simplex;
            for (int subset = 0; subset < 1 << before.size(); subset++) {
                List<Corner> face = select(before, subset, next);
                Corner foot = footOfOrigin(face);
                if (foot != null
                        && foot.difference().lengthSquared()
                                < nearest.difference().lengthSquared()) {
                    nearest = foot;
                    simplex = face;
                }
            }
            if (simplex.size() == 4) {
                return null;
            }
            if (simplex == before) {
                break;
            }
        }
        double apart = nearest.difference().length();
        if (apart <= TOUCHING) {
            return null;
        }
        Vector3d normal = nearest.difference().div(apart, new Vector3d());
        return new Gap(
                apart - a.radius() - b.radius(), nearest.onSecond().fma(b.radius(), normal, new Vector3d()), normal);
    }

    /** Returns the gap of pieces whose cores overlap: pull them just apart, see which way they then face, and repeat. */
    static Gap depth(Convex a, Convex b, boolean flat) {
        Vector3dc normal = Stream.concat(b.likelyNormals(flat).stream(), a.likelyNormals(flat).stream())
                .flatMap(axis -> Stream.of(axis, axis.negate(new Vector3d())))
                .min(Comparator.comparingDouble(axis -> overlapAlong(a, b, axis)))
                .orElseThrow();
        Vector3dc point = b.support(normal);
        for (int round = 0; round < 8; round++) {
            double overlap = overlapAlong(a, b, normal);
            Gap apart = distance(a.shifted(normal.mul(overlap + 1e-4, new Vector3d())), b);
            if (apart == null) {
                break;
            }
            point = apart.point();
            if (overlapAlong(a, b, apart.normal()) > overlap - ARRIVED) {
                break;
            }
            normal = apart.normal();
        }
        return new Gap(-overlapAlong(a, b, normal) - a.radius() - b.radius(), point, normal);
    }

    /** Moves the first piece along a unit direction until it meets the second. Pieces that overlap meet at once, if it leads deeper. */
    static @Nullable Gap sweep(Convex a, Vector3dc direction, double maxDistance, Convex b, Gap start) {
        Gap gap = start;
        double way = 0;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            double closing = -gap.normal().dot(direction);
            if (closing <= ARRIVED) {
                return null;
            }
            double arrival = way + Math.max(0, gap.distance()) / closing;
            if (arrival > maxDistance) {
                return null;
            }
            if (gap.distance() < 2 * ARRIVED) {
                return new Gap(arrival, gap.point(), gap.normal());
            }
            // Stopping just short keeps the two apart, and so keeps a normal.
            way = arrival - ARRIVED / closing;
            Gap next = distance(a.shifted(direction.mul(way, new Vector3d())), b);
            if (next == null) {
                return new Gap(way, gap.point(), gap.normal());
            }
            gap = next;
        }
        return new Gap(way, gap.point(), gap.normal());
    }

    private static double overlapAlong(Convex a, Convex b, Vector3dc normal) {
        return -corner(a, b, normal).difference().dot(normal);
    }

    private static Corner corner(Convex a, Convex b, Vector3dc away) {
        Vector3d onSecond = b.support(away);
        return new Corner(a.support(away.negate(new Vector3d())).sub(onSecond), onSecond);
    }

    private static List<Corner> select(List<Corner> corners, int subset, Corner first) {
        List<Corner> face = new ArrayList<>(4);
        face.add(first);
        for (int i = 0; i < corners.size(); i++) {
            if ((subset & 1 << i) != 0) {
                face.add(corners.get(i));
            }
        }
        return face;
    }

    /** Projects the origin onto the span of up to four corners; null where it falls outside them, or they span too little. */
    private static @Nullable Corner footOfOrigin(List<Corner> face) {
        Corner base = face.get(0);
        if (face.size() == 1) {
            return base;
        }
        // Missing edges are filled with perpendicular ones, so that one solve serves a segment, a triangle and a
        // tetrahedron.
        Vector3d u = face.get(1).difference().sub(base.difference(), new Vector3d());
        Vector3d v = face.size() > 2
                ? face.get(2).difference().sub(base.difference(), new Vector3d())
                : u.cross(new Vector3d().setComponent(u.minComponent(), 1), new Vector3d());
        Vector3d normal = u.cross(v, new Vector3d());
        Vector3d w = face.size() > 3 ? face.get(3).difference().sub(base.difference(), new Vector3d()) : normal;
        double volume = normal.dot(w);
        if (!(Math.abs(volume) > 1e-12 * u.length() * v.length() * w.length())) {
            return null;
        }
        double[] weights = {
            -base.difference().dot(v.cross(w, new Vector3d())) / volume,
            -base.difference().dot(w.cross(u, new Vector3d())) / volume,
            -base.difference().dot(normal) / volume
        };
        Vector3d difference = new Vector3d();
        Vector3d onSecond = new Vector3d();
        double rest = 1;
        for (int i = 1; i < face.size(); i++) {
            if (weights[i - 1] <= 0) {
                return null;
            }
            rest -= weights[i - 1];
            difference.fma(weights[i - 1], face.get(i).difference());
            onSecond.fma(weights[i - 1], face.get(i).onSecond());
        }
        // On a triangle the normal itself is far more exact than the weighted sum, when the gap is tiny.
        difference = face.size() == 3
                ? normal.mul(base.difference().dot(normal) / volume)
                : difference.fma(rest, base.difference());
        return rest < 0 ? null : new Corner(difference, onSecond.fma(rest, base.onSecond()));
    }
}
