package dev.ballast.editor.touch;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.play.Hand;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.recording.Act;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A hand that draws a point of a dynamic body to a target. Any thread may move the target. */
public final class Grab implements Hand {
    /** How fast what hangs from the hand stops swinging and spinning, per second. */
    private static final double CALMING_RATE = 4;
    /** Enough that a taut link's swing takes several steps. */
    private static final double STEADYING = 4;

    /** Within what a command takes. */
    static final double STRONGEST = 1e14;

    private final String body;
    private final Vector3dc local;
    private volatile Vector3dc target;

    // The simulation's thread alone touches these.
    private @Nullable Simulation simulation;
    private long nextStep;
    private @Nullable Blueprint indexed;
    private Map<String, List<JointPlan>> jointsByBody = Map.of();
    private Map<String, Double> tautness = Map.of();

    /** Takes a point in the body's own space. */
    public Grab(String body, Vector3dc local, Vector3dc target) {
        this.body = body;
        this.local = new Vector3d(local);
        this.target = new Vector3d(target);
    }

    public void moveTo(Vector3dc point) {
        target = new Vector3d(point);
    }

    /** Takes hold, on the simulation's thread. The hold ends if the run goes back, which replaces the simulation. */
    public Grab in(Simulation running) {
        simulation = running;
        nextStep = running.stepCount();
        return this;
    }

    @Override
    public List<Act.Touch> pull(Frame frame, double seconds) {
        Simulation running = frame.step() == nextStep++ ? simulation : null;
        simulation = running;
        BodyPlan plan = frame.blueprint()
                .body(body)
                .filter(found -> found.type() == BodyType.DYNAMIC && !frame.isStripped(body))
                .orElse(null);
        if (running == null || plan == null) {
            return List.of();
        }
        if (indexed != frame.blueprint()) {
            indexed = frame.blueprint();
            jointsByBody = Jointed.jointsByBody(frame.blueprint());
        }
        Jointed jointed = Jointed.to(plan, frame, jointsByBody);
        List<Link> links = jointed.bodies().stream()
                .map(each -> new Link(
                        each,
                        frame.body(each.id()).orElseGet(each::start),
                        STEADYING * seconds * tautness.getOrDefault(each.id(), 0.0)))
                .toList();
        Link held = links.get(0);
        Vector3d point = held.state.pose().transform(local);
        Vector3d way = target.sub(point, new Vector3d());
        way.z = plan.dimension() == Dimension.TWO_D ? 0 : way.z;
        Vector3d wanted = Spring.velocity(
                new Scenery(running.queries(plan.dimension()), frame.blueprint(), held, jointed.passable()).open(way),
                seconds);

        Vector3d carried = held.velocityAt(point, held.velocity());
        List<Twist> calming =
                links.stream().map(link -> calming(link, carried, seconds)).toList();
        List<Twist> drift = IntStream.range(0, links.size())
                .mapToObj(i -> falling(links.get(i), frame, seconds).add(1, calming.get(i)))
                .toList();
        List<Tie> ties = jointed.joints().stream()
                .flatMap(joint -> JointTies.of(joint, frame, links).stream())
                .toList();
        Pull pull = Pull.toward(wanted, point, links, drift, ties, seconds);
        tautness = pull.tautness();
        List<Twist> impulses = pull.impulses(seconds);
        return IntStream.range(0, links.size())
                .boxed()
                .flatMap(i -> commands(
                        links.get(i), impulses.get(i).add(1, links.get(i).impulseFor(calming.get(i))), seconds))
                .map(command -> new Act.Touch("Dragged", body, command))
                .toList();
    }

    private static Twist calming(Link link, Vector3dc carried, double seconds) {
        Twist relative = link.velocity();
        relative.linear().sub(carried);
        return link.restricted(Twist.zero().add(Math.expm1(-CALMING_RATE * seconds), relative));
    }

    private static Twist falling(Link link, Frame frame, double seconds) {
        Vector3dc gravity = frame.blueprint().settings().get(PhysicsSettings.GRAVITY);
        return link.restricted(new Twist(
                gravity.mul(seconds * link.plan.settings().get(RigidBody.GRAVITY_SCALE), new Vector3d()),
                new Vector3d()));
    }

    /** Forces, unlike impulses, are spread over substeps as gravity is. */
    private static Stream<Command> commands(Link link, Twist impulse, double seconds) {
        return Stream.of(
                Command.force(
                        link.plan.id(),
                        Spring.atMost(STRONGEST, impulse.linear().div(seconds))),
                Command.torque(
                        link.plan.id(),
                        Spring.atMost(STRONGEST, impulse.angular().div(seconds))));
    }
}
