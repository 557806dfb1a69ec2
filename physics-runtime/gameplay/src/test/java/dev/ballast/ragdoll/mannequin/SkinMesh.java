package dev.ballast.ragdoll.mannequin;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Smooth-shaded triangles of one colour, with the bones that each vertex follows. */
public final class SkinMesh {
    /** A cross-section of a {@link #loft}: an ellipse, and the shares in which it follows bones. */
    public record Ring(Vector3dc centre, double halfWidth, double halfDepth, Map<String, Double> weights) {
        /** Makes a ring that follows the bones in equal shares. Name one twice for twice the share. */
        public static Ring of(Vector3dc centre, double halfWidth, double halfDepth, String... bones) {
            Map<String, Double> weights = new TreeMap<>();
            Arrays.stream(bones).forEach(bone -> weights.merge(bone, 1.0 / bones.length, Double::sum));
            return new Ring(centre, halfWidth, halfDepth, weights);
        }

        private Vector3d size() {
            return new Vector3d(halfWidth, halfDepth, 0);
        }
    }

    record Vertex(Vector3dc position, Vector3d normal, Map<String, Double> weights) {}

    private static final int RINGS_PER_SPAN = 2;
    private static final int CAP_RINGS = 3;

    final List<Vertex> vertices = new ArrayList<>();
    final List<Integer> corners = new ArrayList<>();

    /** Adds a round limb that follows one bone. */
    public SkinMesh limb(String bone, Vector3dc from, Vector3dc to, double radius) {
        Vector3d along = to.sub(from, new Vector3d());
        Vector3d across = new Vector3d().setComponent(along.minComponent(), 1);
        return loft(8, across, List.of(Ring.of(from, radius, radius, bone), Ring.of(to, radius, radius, bone)));
    }

    /** Adds an ellipsoid that follows one bone. */
    public SkinMesh ball(String bone, Vector3dc centre, Vector3dc radii) {
        List<Ring> rings = IntStream.range(1, 8)
                .mapToObj(i -> {
                    double angle = Math.PI * i / 8;
                    return Ring.of(
                            centre.add(0, -radii.y() * Math.cos(angle), 0, new Vector3d()),
                            radii.x() * Math.sin(angle),
                            radii.z() * Math.sin(angle),
                            bone);
                })
                .toList();
        tube(14, new Vector3d(1, 0, 0), new Vector3d(0, 1, 0), rings, radii.y() * (1 - Math.cos(Math.PI / 8)));
        return this;
    }

    /** Adds a smooth tube through rings whose widths lie along {@code across}. It is rounded off beyond both ends. */
    public SkinMesh loft(int sides, Vector3dc across, List<Ring> keys) {
        Vector3d along =
                last(keys).centre().sub(keys.get(0).centre(), new Vector3d()).normalize();
        List<Ring> rings = new ArrayList<>(cap(keys.get(0), along.negate(new Vector3d())));
        Collections.reverse(rings);
        for (int i = 0; i < (keys.size() - 1) * RINGS_PER_SPAN; i++) {
            rings.add(between(keys, i / RINGS_PER_SPAN, (double) (i % RINGS_PER_SPAN) / RINGS_PER_SPAN));
        }
        rings.add(last(keys));
        rings.addAll(cap(last(keys), along));
        tube(sides, across, along, rings, 0);
        return this;
    }

    private static List<Ring> cap(Ring end, Vector3dc outward) {
        double height = Math.min(end.halfWidth(), end.halfDepth());
        return IntStream.rangeClosed(1, CAP_RINGS)
                .mapToDouble(i -> Math.PI / 2 * i / (CAP_RINGS + 0.4))
                .mapToObj(angle -> new Ring(
                        end.centre().fma(height * Math.sin(angle), outward, new Vector3d()),
                        end.halfWidth() * Math.cos(angle),
                        end.halfDepth() * Math.cos(angle),
                        end.weights()))
                .toList();
    }

    private static Ring between(List<Ring> keys, int span, double t) {
        Ring from = keys.get(span);
        Ring to = keys.get(span + 1);
        double length = from.centre().distance(to.centre());
        Vector3d size = from.size()
                .hermite(
                        slope(keys, span).mul(length),
                        to.size(),
                        slope(keys, span + 1).mul(length),
                        t,
                        new Vector3d());
        Map<String, Double> weights = new TreeMap<>();
        from.weights().forEach((bone, share) -> weights.merge(bone, share * (1 - t), Double::sum));
        to.weights().forEach((bone, share) -> weights.merge(bone, share * t, Double::sum));
        weights.values().removeIf(share -> share == 0);
        return new Ring(from.centre().lerp(to.centre(), t, new Vector3d()), size.x, size.y, weights);
    }

    private static Vector3d slope(List<Ring> keys, int key) {
        Ring before = keys.get(Math.max(0, key - 1));
        Ring after = keys.get(Math.min(keys.size() - 1, key + 1));
        return after.size().sub(before.size()).div(after.centre().distance(before.centre()));
    }

    private void tube(int sides, Vector3dc across, Vector3dc along, List<Ring> rings, double tipHeight) {
        Vector3d deep = along.cross(across, new Vector3d()).normalize();
        Vector3d wide = deep.cross(along, new Vector3d());
        int first = vertices.size();
        for (Ring ring : rings) {
            for (int side = 0; side < sides; side++) {
                double angle = 2 * Math.PI * side / sides;
                vertex(
                        ring.centre()
                                .fma(ring.halfWidth() * Math.cos(angle), wide, new Vector3d())
                                .fma(ring.halfDepth() * Math.sin(angle), deep),
                        ring);
            }
        }
        int start = vertex(rings.get(0).centre().fma(-tipHeight, along, new Vector3d()), rings.get(0));
        int end = vertex(last(rings).centre().fma(tipHeight, along, new Vector3d()), last(rings));
        int last = start - sides;
        for (int side = 0; side < sides; side++) {
            int next = (side + 1) % sides;
            triangle(start, first + next, first + side);
            triangle(end, last + side, last + next);
            for (int ring = first; ring < last; ring += sides) {
                triangle(ring + side, ring + next, ring + sides + next);
                triangle(ring + side, ring + sides + next, ring + sides + side);
            }
        }
    }

    private int vertex(Vector3dc position, Ring ring) {
        vertices.add(new Vertex(position, new Vector3d(), ring.weights()));
        return vertices.size() - 1;
    }

    private void triangle(int a, int b, int c) {
        Vector3dc origin = vertices.get(a).position();
        Vector3d normal = vertices.get(b)
                .position()
                .sub(origin, new Vector3d())
                .cross(vertices.get(c).position().sub(origin, new Vector3d()));
        for (int corner : List.of(a, b, c)) {
            corners.add(corner);
            vertices.get(corner).normal().add(normal);
        }
    }

    private static Ring last(List<Ring> rings) {
        return rings.get(rings.size() - 1);
    }
}
