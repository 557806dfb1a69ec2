package dev.ballast.ragdoll.internal.anatomy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes the segments for a choice of nodes. The skin of any other node goes to the segment above it. */
final class Assembly {
    /** Shapes nearer than this count as touching, as engines keep a margin. */
    private static final double TOUCHING = 0.004;

    /** As a share of the trunk's radius. */
    private static final double LOPSIDED = 0.3;

    private final Anatomy anatomy;
    private final List<Link> links = new ArrayList<>();
    private final List<List<Vector3dc>> skins = new ArrayList<>();
    private final int[] parents;
    private final List<Solid> shapes = new ArrayList<>();

    Assembly(Anatomy anatomy, Set<Integer> chosen) {
        this.anatomy = anatomy;
        parents = new int[chosen.size()];
        Map<Knot, Integer> owners = new HashMap<>();
        for (Knot knot : anatomy.root().subtree()) {
            int owner = knot.parent().map(owners::get).orElse(-1);
            boolean own = chosen.contains(knot.node());
            if (own) {
                parents[links.size()] = owner;
                owner = links.size();
                links.add(anatomy.linkOf(knot));
                skins.add(new ArrayList<>());
            }
            owners.put(knot, owner);
            if (!knot.isProp() || links.get(owner).knot().isProp()) {
                skins.get(owner).addAll(knot.skin());
            }
        }
        IntStream.range(0, links.size()).mapToObj(this::shapeOf).forEach(shapes::add);
    }

    List<Segment> segments() {
        List<List<Integer>> touching =
                IntStream.range(0, links.size()).mapToObj(this::touching).toList();
        double[] own = IntStream.range(0, links.size())
                .mapToDouble(i -> ownVolume(i, touching.get(i)))
                .toArray();
        double[] volumes = IntStream.range(0, links.size())
                .mapToDouble(i -> (own[i] + own[imageOf(i).orElse(i)]) / 2)
                .toArray();
        double[] shares = MassShares.of(links, parents, volumes, anatomy.isUpright());
        List<Segment> segments = new ArrayList<>();
        for (int i = 0; i < links.size(); i++) {
            int index = i;
            Link link = links.get(i);
            segments.add(new Segment(
                    link.id(),
                    link.knot().node(),
                    link.frame(),
                    shapes.get(i),
                    volumes[i],
                    shares[i],
                    centreOfMass(i),
                    i == 0
                            ? Optional.empty()
                            : Optional.of(new Segment.Hanging(
                                    links.get(parents[i]).id(),
                                    Range.of(link, links.get(parents[i]), anatomy.isUpright()),
                                    leverage(i, shares))),
                    touching.get(i).stream()
                            .filter(other -> parents[other] != index && parents[index] != other)
                            .map(other -> links.get(other).id())
                            .sorted()
                            .toList()));
        }
        return List.copyOf(segments);
    }

    /** Mirror images are fitted as one, to the skin of both, unless only one of them has bodies below it. */
    private Solid shapeOf(int index) {
        Link link = links.get(index);
        Optional<Integer> image = imageOf(index);
        if (image.isEmpty()) {
            return Fitting.of(link, skins.get(index), childCount(index) == 0);
        }
        if (image.get() < index) {
            return shapes.get(image.get())
                    .placedAt(Space.mirror(shapes.get(image.get()).pose()));
        }
        List<Vector3dc> both = new ArrayList<>(skins.get(index));
        skins.get(image.get()).forEach(point -> both.add(Space.mirror(point)));
        return Fitting.of(link, both, childCount(index) == 0);
    }

    private Optional<Integer> imageOf(int index) {
        return anatomy.imageOf(links.get(index))
                .map(links::indexOf)
                .filter(image -> image >= 0 && childCount(image) == childCount(index));
    }

    /** A perfectly even body sinks onto its folded legs and stays balanced there. One that is heavier on one side keels over. */
    private Optional<Vector3dc> centreOfMass(int index) {
        Solid shape = shapes.get(index);
        return links.get(index).part().isTrunk()
                ? Optional.of(shape.pose().position().fma(LOPSIDED * shape.radius(), Space.LEFT, new Vector3d()))
                : Optional.empty();
    }

    private long childCount(int index) {
        return Arrays.stream(parents).filter(parent -> parent == index).count();
    }

    private List<Integer> touching(int index) {
        return IntStream.range(0, links.size())
                .filter(other ->
                        other != index && touch(shapes.get(Math.min(index, other)), shapes.get(Math.max(index, other))))
                .boxed()
                .toList();
    }

    private static boolean touch(Solid a, Solid b) {
        return a.pose().position().distance(b.pose().position()) < a.outerRadius() + b.outerRadius() + TOUCHING
                && a.gapTo(b) < TOUCHING;
    }

    private double ownVolume(int index, List<Integer> touching) {
        return shapes.get(index).volume()
                * shapes.get(index).filling().stream()
                        .mapToDouble(point -> 1.0
                                / (1
                                        + touching.stream()
                                                .filter(other ->
                                                        shapes.get(other).contains(point))
                                                .count()))
                        .average()
                        .orElse(1);
    }

    private double leverage(int index, double[] shares) {
        double sum = 0;
        for (int other = index; other < links.size(); other++) {
            int above = other;
            while (above > index) {
                above = parents[above];
            }
            if (above == index) {
                sum += shares[other]
                        * Math.max(
                                shapes.get(other).outerRadius() / 2,
                                shapes.get(other)
                                        .pose()
                                        .position()
                                        .distance(links.get(index).frame().position()));
            }
        }
        return sum;
    }
}
