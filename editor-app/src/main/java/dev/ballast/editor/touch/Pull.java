package dev.ballast.editor.touch;

import dev.ballast.blueprint.JointPlan;
import dev.ballast.geometry.Pose;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * One step's pull on a point of the first of some links, and how it spreads through their joints.
 *
 * <p>An engine is slow to pass a heavy load through a light link, and the link flails meanwhile. So each link is given its own
 * share of the pull here. Only a joint that the pull would break is left to carry its load, so that it is torn.
 */
final class Pull {
    /** Below this share of the mobility that the links would have as one free lump, a direction counts as blocked. */
    private static final double BLOCKED = 0.1;

    private static final int MOST_ROUNDS = 4;

    private final List<Link> links;
    private final List<Tie> ties;
    private final Linkage.Answer answer;

    /** Takes the velocity that the point should have, and the drift: what the step would add to each link's velocity with no pull. */
    static Pull toward(
            Vector3dc wanted, Vector3dc point, List<Link> links, List<Twist> drift, List<Tie> ties, double seconds) {
        List<Tie> holding = ties;
        for (int round = 1; ; round++) {
            Linkage linkage = new Linkage(links, holding);
            Pull pull = new Pull(
                    links, holding, linkage.answerTo(point, impulse(wanted, point, links, drift, linkage, seconds)));
            holding = pull.tiesThatHold(seconds);
            if (holding.size() == pull.ties.size()) {
                return pull;
            }
            if (round == MOST_ROUNDS) {
                holding = holding.stream()
                        .filter(tie -> Double.isInfinite(tie.least()) && Double.isInfinite(tie.most()))
                        .toList();
            }
        }
    }

    private Pull(List<Link> links, List<Tie> ties, Linkage.Answer answer) {
        this.links = links;
        this.ties = ties;
        this.answer = answer;
    }

    /** Returns the impulse to give each link. */
    List<Twist> impulses(double seconds) {
        Set<String> torn = torn(seconds);
        List<Twist> impulses = IntStream.range(0, links.size())
                .mapToObj(i -> links.get(i).impulseFor(answer.changes().get(i)))
                .toList();
        for (int i = 0; i < ties.size(); i++) {
            double reaction =
                    torn.contains(ties.get(i).joint().id()) ? answer.reactions().get(i) : 0;
            ties.get(i).ends().forEach(end -> impulses.get(end.link()).add(-reaction, end.impulse()));
        }
        return impulses;
    }

    /** Returns, by link, the angular impulse with which the joints would turn it back from a tilt of one radian, at most. */
    Map<String, Double> tautness() {
        Map<String, Double> taut = new HashMap<>();
        for (int i = 0; i < ties.size(); i++) {
            for (Tie.End end : ties.get(i).ends()) {
                Link link = links.get(end.link());
                JointPlan joint = ties.get(i).joint();
                Pose anchor =
                        link.state.pose().mul(joint.body2().equals(link.plan.id()) ? joint.frame2() : joint.frame1());
                taut.merge(
                        link.plan.id(),
                        Math.abs(answer.reactions().get(i))
                                * end.impulse().linear().length()
                                * link.armTo(anchor.position()).length(),
                        Double::sum);
            }
        }
        return taut;
    }

    private Set<String> torn(double seconds) {
        Map<String, Twist> loads = new HashMap<>();
        for (int i = 0; i < ties.size(); i++) {
            Twist unit = ties.get(i).ends().get(0).impulse();
            boolean turns = unit.linear().length() == 0;
            loads.computeIfAbsent(ties.get(i).joint().id(), id -> Twist.zero())
                    .add(answer.reactions().get(i) / seconds, turns ? unit : new Twist(unit.linear(), new Vector3d()));
        }
        return ties.stream()
                .map(Tie::joint)
                .filter(joint -> {
                    Twist load = loads.getOrDefault(joint.id(), Twist.zero());
                    return load.linear().length() > joint.breakForce()
                            || load.angular().length() > joint.breakTorque();
                })
                .map(JointPlan::id)
                .collect(Collectors.toSet());
    }

    private List<Tie> tiesThatHold(double seconds) {
        return IntStream.range(0, ties.size())
                .filter(i -> {
                    double force = answer.reactions().get(i) / seconds;
                    return force >= ties.get(i).least() && force <= ties.get(i).most();
                })
                .mapToObj(ties::get)
                .toList();
    }

    private static Vector3d impulse(
            Vector3dc wanted, Vector3dc point, List<Link> links, List<Twist> drift, Linkage linkage, double seconds) {
        double mass = links.stream().mapToDouble(Link::mass).sum();
        Matrix3d mobility = new Matrix3d();
        Vector3d velocity = new Vector3d();
        Vector3d sag = new Vector3d();
        List<Twist> velocities = links.stream().map(Link::velocity).toList();
        for (int axis = 0; axis < 3; axis++) {
            List<Twist> changes = linkage.answerTo(point, new Vector3d().setComponent(axis, 1))
                    .changes();
            mobility.setColumn(
                    axis, links.get(0).velocityAt(point, changes.get(0)).mul(mass));
            velocity.setComponent(axis, speedOfPoint(links, changes, velocities));
            sag.setComponent(axis, speedOfPoint(links, changes, drift));
        }
        Matrix3d inverse = mobility.mul(mobility, new Matrix3d())
                .add(new Matrix3d().scaling(BLOCKED * BLOCKED))
                .invert()
                .mul(mobility);
        Vector3d free = mobility.transform(inverse.transform(wanted, new Vector3d()));
        Vector3d strain = Spring.change(wanted.sub(free, new Vector3d()), seconds);
        return inverse.transform(Spring.change(free.sub(velocity), seconds).sub(sag))
                .add(strain)
                .mul(mass);
    }

    /** Returns how fast the point moves, once the joints have had their say, in the direction whose unit impulse makes these changes. */
    private static double speedOfPoint(List<Link> links, List<Twist> changes, List<Twist> velocities) {
        return IntStream.range(0, links.size())
                .mapToDouble(i -> changes.get(i).dot(links.get(i).momentumOf(velocities.get(i))))
                .sum();
    }
}
