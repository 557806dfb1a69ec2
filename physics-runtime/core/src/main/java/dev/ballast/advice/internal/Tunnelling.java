package dev.ballast.advice.internal;

import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Bounds;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.internal.Probe;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Follows a body's throw or fall to the first thing in its way, and sees whether one step can carry it past that. */
final class Tunnelling {
    /** An engine pushes a body on through once it is halfway. A little more than half leaves out the barely possible. */
    private static final double SHARE_TO_PASS = 0.6;

    private static final double LEG_SECONDS = 0.125;
    private static final int MOST_LEGS = 48;
    private static final double RESTING = 0.02;

    /**
     * A body's arrival at a collider.
     *
     * @param way how far it has come
     * @param speed across the collider's surface
     * @param thickness of the two colliders together, in that direction
     */
    record Impact(Piece obstacle, double way, double speed, double thickness) {}

    private final Layout layout;
    private final Vector3dc gravity;
    private final double stepSeconds;
    private final Optional<Bounds> world;
    private final double thinnest;

    Tunnelling(Layout layout, PhysicsSettings settings) {
        this.layout = layout;
        gravity = settings.get(PhysicsSettings.GRAVITY);
        stepSeconds = 1 / (settings.get(PhysicsSettings.TICK_RATE) * settings.get(PhysicsSettings.SUBSTEPS));
        world = layout.solids().stream().map(Piece::bounds).reduce(Bounds::union);
        thinnest = layout.solids().stream().mapToDouble(Piece::thinnest).min().orElse(0);
    }

    Stream<Problem> problems(Scene scene) {
        return layout.figures().stream().filter(this::mayTunnel).flatMap(figure -> problemOf(figure, scene).stream());
    }

    /** Returns the impact in which a body may pass through something. */
    Optional<Impact> risk(Layout.Figure figure) {
        return mayTunnel(figure) ? firstImpact(figure).filter(this::passes) : Optional.empty();
    }

    /** Says how fast an impact is, as in "at 120 m/s, or 2 m in a step". */
    String pace(double speed) {
        return "at " + Words.number(speed) + " m/s, or " + Words.length(speed * stepSeconds) + " in a step";
    }

    static Fix fix(String body) {
        return Fix.of("Turn on Continuous", body, entity -> entity.with(RigidBody.CCD, true));
    }

    private Optional<Problem> problemOf(Layout.Figure figure, Scene scene) {
        Optional<Impact> impact = firstImpact(figure);
        Optional<Problem> problem = impact.isEmpty()
                ? outrunsItself(figure)
                : impact.filter(this::passes)
                        .map(hit -> Problem.warning(
                                        "It reaches "
                                                + Words.name(
                                                        scene, hit.obstacle().id()) + " " + pace(hit.speed())
                                                + ", and may pass through it. Turn on Continuous (CCD), or make the obstacle thicker.")
                                .involving(hit.obstacle().id()));
        return problem.map(found -> found.on(figure.id())
                .about("Bodies fast enough to pass through things")
                .withFix(fix(figure.id())));
    }

    /** With nothing in its way yet, a shot is still too fast for whatever thin thing comes to be there. */
    private Optional<Problem> outrunsItself(Layout.Figure figure) {
        double speed = figure.state().linearVelocity().length();
        if (speed == 0) {
            return Optional.empty();
        }
        Vector3dc direction = figure.state().linearVelocity().div(speed, new Vector3d());
        return figure.solids().stream().allMatch(piece -> speed * stepSeconds > piece.thicknessAlong(direction))
                ? Optional.of(
                        Problem.warning(
                                "It starts " + pace(speed)
                                        + ", which is more than its own length, so it may pass through thin things. Turn on Continuous (CCD)."))
                : Optional.empty();
    }

    private boolean passes(Impact impact) {
        return !impact.obstacle().body().isContinuous()
                && impact.speed() * stepSeconds > SHARE_TO_PASS * impact.thickness();
    }

    /** Rules out, by the speed that it could have after the longest fall there is, nearly every body of a scene. */
    private boolean mayTunnel(Layout.Figure figure) {
        List<Piece> pieces = figure.solids();
        if (!figure.isDynamic() || figure.plan().isContinuous() || pieces.isEmpty()) {
            return false;
        }
        Vector3dc pull = pullOn(figure);
        double fallen = farthestAlong(pull) - pull.dot(figure.state().position());
        double launch = figure.state().linearVelocity().length();
        double own = pieces.stream().mapToDouble(Piece::thinnest).min().orElseThrow();
        return launch * stepSeconds > own
                || Math.sqrt(launch * launch + 2 * Math.max(0, fallen)) * stepSeconds
                        > SHARE_TO_PASS * (own + thinnest);
    }

    private double farthestAlong(Vector3dc direction) {
        Bounds bounds = world.orElseThrow();
        Vector3d reach =
                bounds.min().mul(direction, new Vector3d()).max(bounds.max().mul(direction, new Vector3d()));
        return reach.x + reach.y + reach.z;
    }

    /** What hangs from a joint does not fall freely. */
    private Vector3dc pullOn(Layout.Figure figure) {
        Vector3d pull = gravity.mul(
                layout.jointsOf(figure.id()).isEmpty()
                        ? figure.plan().settings().get(RigidBody.GRAVITY_SCALE)
                        : 0,
                new Vector3d());
        figure.plan().restrict(pull, new Vector3d());
        return pull;
    }

    /** A body that stands on something slides along it instead of falling. */
    private Optional<Impact> firstImpact(Layout.Figure figure) {
        Optional<Impact> impact = fly(figure, pullOn(figure), true);
        return impact.filter(hit -> hit.way() < RESTING && !passes(hit)).isPresent()
                ? fly(figure, new Vector3d(), false)
                : impact;
    }

    private Optional<Impact> fly(Layout.Figure figure, Vector3dc pull, boolean stopsInside) {
        double kept = Math.exp(-figure.plan().settings().get(RigidBody.LINEAR_DAMPING) * LEG_SECONDS);
        Vector3d offset = new Vector3d();
        Vector3dc velocity = figure.state().linearVelocity();
        double way = 0;
        for (int count = 0; count < MOST_LEGS; count++) {
            Leg leg = new Leg(
                    new Vector3d(offset),
                    way,
                    velocity,
                    velocity.fma(LEG_SECONDS, pull, new Vector3d()).mul(kept));
            if (leg.travel().lengthSquared() == 0 && pull.lengthSquared() == 0) {
                break;
            }
            Optional<Impact> impact = figure.solids().stream()
                    .flatMap(piece -> impacts(piece, leg, stopsInside))
                    .min(Comparator.comparingDouble(Impact::way));
            if (impact.isPresent()) {
                return impact;
            }
            offset.add(leg.travel());
            way += leg.travel().length();
            velocity = leg.after();
        }
        return Optional.empty();
    }

    /** A short stretch of a flight, taken as straight. */
    private record Leg(Vector3dc offset, double way, Vector3dc before, Vector3dc after) {
        Vector3d travel() {
            return before.add(after, new Vector3d()).mul(LEG_SECONDS / 2);
        }
    }

    private Stream<Impact> impacts(Piece unmoved, Leg leg, boolean stopsInside) {
        Vector3dc travel = leg.travel();
        double length = travel.length();
        if (length == 0) {
            return Stream.empty();
        }
        Piece piece = unmoved.shifted(leg.offset());
        Vector3dc direction = travel.div(length, new Vector3d());
        return layout.near(new Probe(piece.bounds(), travel, 0))
                .filter(other -> layout.blocks(piece, other))
                .flatMap(other -> piece.placed().sweep(direction, length, other.placed(), stopsInside).stream()
                        .map(gap -> {
                            // Another dynamic body falls alongside, so only the velocities at the start count between
                            // them.
                            Vector3d velocity = other.isDynamic()
                                    ? new Vector3d(layout.figure(piece.body().id())
                                            .state()
                                            .linearVelocity())
                                    : leg.before().lerp(leg.after(), gap.distance() / length, new Vector3d());
                            velocity.sub(
                                    layout.figure(other.body().id()).state().linearVelocity());
                            return new Impact(
                                    other,
                                    leg.way() + gap.distance(),
                                    -velocity.dot(gap.normal()),
                                    piece.thicknessAlong(gap.normal()) + other.thicknessAlong(gap.normal()));
                        }));
    }
}
