package dev.ballast.ragdoll.internal.anatomy;

import dev.ballast.formats.internal.model.Model;
import dev.ballast.geometry.Pose;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A model stood upright at the size 1, facing Z with its feet at the origin, and what each of its nodes is. It is immutable. */
public final class Anatomy {
    /** How far from its mirror image a joint may be and still count as that. */
    private static final double SYMMETRY = 0.006;

    private static final int KEPT_BUILDS = 32;

    private final Matrix4dc fromModel;
    private final Knot root;
    private final boolean upright;
    private final Map<Integer, Link> links = new HashMap<>();
    private final Map<String, Link> byId = new HashMap<>();
    private final Set<String> symmetric = new HashSet<>();
    private final Map<Set<Integer>, List<Segment>> builds = new ConcurrentHashMap<>();
    private final Map<Integer, Double> sizes = new HashMap<>();

    Anatomy(Model model, Flesh flesh, Matrix4dc turn) {
        fromModel = centred(new Skeleton(model, flesh, turn)).mul(turn);
        Skeleton skeleton = new Skeleton(model, flesh, fromModel);
        root = skeleton.root();
        BodyFinder finder = new BodyFinder(skeleton);
        upright = finder.isUpright();
        finder.links().forEach(link -> byId.put(link.id(), link));
        finder.links().stream().map(this::evened).toList().forEach(link -> {
            byId.put(link.id(), link);
            links.put(link.knot().node(), link);
            sizes.put(
                    link.knot().node(),
                    Math.max(link.length(), 2 * link.knot().girth(link.frame().transform(Space.UP))));
        });
    }

    /** Returns the transform from the model's space, which makes its longest side 1. */
    public Matrix4dc fromModel() {
        return fromModel;
    }

    public double height() {
        return root.extent().max().y();
    }

    /** Returns the frame of a node that moves skin. */
    public Optional<Pose> frameOf(int node) {
        return Optional.ofNullable(links.get(node)).map(Link::frame);
    }

    /** Returns the node that a node which moves skin hangs from in the body; nothing for its root, and for other nodes. */
    public Optional<Integer> holderOf(int node) {
        return Optional.ofNullable(links.get(node))
                .flatMap(link -> link.knot().parent())
                .map(Knot::node);
    }

    public int rootNode() {
        return root.node();
    }

    /**
     * Returns the bodies, each after the one that it hangs from. The root always has one.
     *
     * @param smallest the size of the smallest bone that gets a body unasked
     * @param included nodes that get a body whatever they are, if they move skin
     * @param excluded nodes that get none
     */
    public List<Segment> segments(double smallest, Set<Integer> included, Set<Integer> excluded) {
        Set<Integer> chosen = links.keySet().stream()
                .filter(node -> node == root.node()
                        || (!excluded.contains(node) && (included.contains(node) || isWorthABody(node, smallest))))
                .collect(Collectors.toUnmodifiableSet());
        if (builds.size() > KEPT_BUILDS) {
            builds.clear();
        }
        return builds.computeIfAbsent(chosen, nodes -> new Assembly(this, nodes).segments());
    }

    Knot root() {
        return root;
    }

    boolean isUpright() {
        return upright;
    }

    Link linkOf(Knot knot) {
        return Objects.requireNonNull(links.get(knot.node()));
    }

    /** Returns a link's mirror image, which on the middle line is itself. */
    Optional<Link> imageOf(Link link) {
        return symmetric.contains(link.id()) ? Optional.ofNullable(byId.get(link.twinId())) : Optional.empty();
    }

    /** Twins stay or go together. */
    private boolean isWorthABody(int node, double smallest) {
        Link link = Objects.requireNonNull(links.get(node));
        Link twin = byId.getOrDefault(link.twinId(), link);
        return link.role() != Link.Role.SPARE
                && sizes.getOrDefault(node, 0.0)
                                + sizes.getOrDefault(twin.knot().node(), 0.0)
                        >= 2 * smallest;
    }

    private Link evened(Link link) {
        Link twin = byId.get(link.twinId());
        if (twin == null
                || twin.role() != link.role()
                || Space.mirror(twin.frame().position()).distance(link.frame().position()) > 2 * SYMMETRY
                || Space.mirror(twin.along()).angle(link.along()) > 0.25) {
            return link;
        }
        symmetric.add(link.id());
        Vector3d position =
                Space.mirror(twin.frame().position()).lerp(link.frame().position(), 0.5);
        Vector3d along = Space.mirror(twin.along()).add(link.along()).normalize();
        Vector3d x = link.frame()
                .rotate(Space.LEFT)
                .sub(Space.mirror(twin.frame().rotate(Space.LEFT)))
                .mul(0.5);
        return link.withFrame(Pose.of(position, Space.frame(along, x)), (link.length() + twin.length()) / 2);
    }

    /** Puts the origin on the ground, between the feet. */
    private static Matrix4d centred(Skeleton skeleton) {
        Extent extent = skeleton.root().extent();
        List<Twins> pairs = Twins.across(Space.LEFT, skeleton);
        List<Vector3dc> legs = pairs.stream()
                .filter(twins -> twins.lowestAlong(Space.UP) < extent.min().y() + 0.1 * extent.size().y)
                .<Vector3dc>map(Twins::middle)
                .toList();
        double x = pairs.stream()
                .max(Comparator.comparingDouble(Twins::bulk))
                .map(Twins::middle)
                .orElseGet(extent::centre)
                .x;
        return new Matrix4d()
                .scale(1 / skeleton.size())
                .translate(-x, -extent.min().y(), -Space.mean(legs, extent.centre()).z);
    }
}
