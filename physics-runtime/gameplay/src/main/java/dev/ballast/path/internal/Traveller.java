package dev.ballast.path.internal;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.feature.internal.Derived;
import dev.ballast.geometry.Pose;
import dev.ballast.path.MovingPath;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Simulation;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;

/** Takes one body along its path. */
final class Traveller implements Behaviour {
    /**
     * It is a place on the path and not a time, so that a change of speed in play makes nothing jump.
     *
     * @param share of the leg's time that has gone by
     * @param waited at the leg's start, in seconds
     */
    private record Progress(int leg, double share, double waited) {}

    private final String id;
    private Progress progress = new Progress(0, 0, 0);
    private final Derived<Itinerary> ways;

    Traveller(String id) {
        this.id = id;
        ways = new Derived<>(blueprint -> Itinerary.of(blueprint, id));
    }

    @Override
    public void beforeSolve(Simulation simulation) {
        Blueprint blueprint = simulation.blueprint();
        Itinerary itinerary = ways.from(blueprint);
        if (itinerary.legs() == 0
                || blueprint
                        .body(id)
                        .filter(body -> body.type() == BodyType.KINEMATIC)
                        .isEmpty()) {
            return;
        }
        Entity entity = blueprint.scene().entity(id);
        progress = after(simulation.stepSeconds(), itinerary, entity);
        double share = progress.share();
        Pose target =
                itinerary.at(progress.leg(), entity.get(MovingPath.EASE) ? share * share * (3 - 2 * share) : share);
        // A move alone leaves no velocity for plots and scripts to read.
        simulation
                .body(id)
                .ifPresent(body -> simulation.push(Command.setLinearVelocity(
                        id,
                        target.position().sub(body.position(), new Vector3d()).div(simulation.stepSeconds()))));
        simulation.push(Command.moveTo(id, target));
    }

    @Override
    public Optional<Object> saveState() {
        return Optional.of(progress);
    }

    @Override
    public void restoreState(Object state) {
        progress = (Progress) state;
    }

    @Override
    public Optional<List<Object>> exportState() {
        return Optional.of(List.of(progress.leg(), progress.share(), progress.waited()));
    }

    @Override
    public void importState(List<?> stored) {
        progress = new Progress(((Double) stored.get(0)).intValue(), (Double) stored.get(1), (Double) stored.get(2));
    }

    /** Goes at most one round in a step, as a path with no length and no pause would take for ever. */
    private Progress after(double seconds, Itinerary way, Entity entity) {
        Progress now = progress.leg() < way.legs() ? progress : new Progress(way.legs() - 1, 1, progress.waited());
        double speed = entity.get(MovingPath.SPEED);
        double left = seconds;
        for (int turns = 0; turns <= way.legs() && speed > 0; turns++) {
            double wait =
                    now.share() > 0 ? 0 : Math.min(left, Math.max(0, entity.get(MovingPath.PAUSE) - now.waited()));
            left -= wait;
            double duration = way.lengthOf(now.leg()) / speed;
            double needed = (1 - now.share()) * duration;
            if (left < needed || left == 0) {
                return new Progress(
                        now.leg(), left == 0 ? now.share() : now.share() + left / duration, now.waited() + wait);
            }
            if (now.leg() == way.legs() - 1 && entity.get(MovingPath.REPEAT) == MovingPath.Repeat.ONCE) {
                return new Progress(now.leg(), 1, 0);
            }
            left -= needed;
            now = new Progress((now.leg() + 1) % way.legs(), 0, 0);
        }
        return now;
    }
}
