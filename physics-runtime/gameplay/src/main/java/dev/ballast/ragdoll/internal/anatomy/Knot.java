package dev.ballast.ragdoll.internal.anatomy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A node of a {@link Skeleton}, with the skin that it moves. It does not change once its skeleton is built. */
final class Knot {
    private final int node;
    private final NodeName name;
    private final Vector3dc at;
    private final List<Vector3dc> skin;
    private final Extent ownExtent;
    private final boolean prop;
    private final List<Knot> children = new ArrayList<>();
    private final Extent extent = new Extent();
    private @Nullable Knot parent;
    private int flesh;
    private double reach;

    Knot(int node, NodeName name, Vector3dc at, List<Vector3dc> skin, Extent ownExtent, boolean prop) {
        this.node = node;
        this.name = name;
        this.at = at;
        this.skin = skin;
        this.ownExtent = ownExtent;
        this.prop = prop;
    }

    void adopt(Knot child) {
        children.add(child);
        child.parent = this;
    }

    /** Adds up what is on and below it, once that is done for its children. */
    void sumUp() {
        flesh = prop ? 0 : skin.size();
        reach = prop ? 0 : skin.stream().mapToDouble(at::distance).max().orElse(0);
        extent.add(prop ? new Extent() : ownExtent);
        for (Knot child : children) {
            flesh += child.flesh;
            reach = Math.max(reach, child.flesh == 0 ? 0 : distanceTo(child) + child.reach);
            extent.add(child.extent);
        }
    }

    int node() {
        return node;
    }

    NodeName name() {
        return name;
    }

    Vector3dc at() {
        return at;
    }

    List<Vector3dc> skin() {
        return skin;
    }

    boolean isProp() {
        return prop;
    }

    Optional<Knot> parent() {
        return Optional.ofNullable(parent);
    }

    List<Knot> children() {
        return children;
    }

    /** Returns the children that could be parts of a body. */
    List<Knot> branches() {
        return children.stream()
                .filter(child -> child.flesh > 0 && !(child.name.isDetail() && child.flesh < Flesh.POINTS / 6))
                .toList();
    }

    /** Returns how many points of skin are on and below it, props aside. */
    int flesh() {
        return flesh;
    }

    /** Returns the way along the bones to its farthest skin. */
    double reach() {
        return reach;
    }

    /** Returns the box of the skin on and below it. */
    Extent extent() {
        return extent;
    }

    double distanceTo(Knot other) {
        return at.distance(other.at);
    }

    /** Returns it and all below it, parents first. */
    List<Knot> subtree() {
        List<Knot> all = new ArrayList<>(List.of(this));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(all.get(i).children);
        }
        return all;
    }

    List<Vector3dc> allSkin() {
        return subtree().stream()
                .filter(knot -> !knot.prop)
                .flatMap(knot -> knot.skin.stream())
                .toList();
    }

    /** Returns the knots from the root down to this one. */
    List<Knot> path() {
        List<Knot> path = new ArrayList<>(
                Stream.iterate(this, Objects::nonNull, knot -> knot.parent).toList());
        Collections.reverse(path);
        return path;
    }

    /** Returns the knots from this one along its longest branch. */
    List<Knot> chain() {
        List<Knot> chain = new ArrayList<>();
        for (Optional<Knot> next = Optional.of(this); next.isPresent(); ) {
            Knot last = next.get();
            chain.add(last);
            next = last.branches().stream()
                    .max(Comparator.comparingDouble(child -> last.distanceTo(child) + child.reach));
        }
        return chain;
    }

    /** Returns where a bone from here through the middle of its skin would end. */
    Vector3d tip() {
        List<Vector3dc> all = flesh == 0 ? skin : allSkin();
        Vector3d along = Space.direction(at, Space.mean(all, at), Space.UP);
        return along.mul(all.stream()
                        .mapToDouble(point -> point.dot(along) - at.dot(along))
                        .max()
                        .orElse(0))
                .add(at);
    }

    /** Returns how far its own skin is from the line to a point, on average. */
    double girth(Vector3dc toward) {
        Vector3dc along = Space.direction(at, toward, Space.UP);
        return skin.stream()
                .mapToDouble(point -> point.sub(at, new Vector3d()).cross(along).length())
                .average()
                .orElse(0);
    }
}
