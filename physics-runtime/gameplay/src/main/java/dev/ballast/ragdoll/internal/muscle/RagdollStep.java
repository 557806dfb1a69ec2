package dev.ballast.ragdoll.internal.muscle;

import dev.ballast.backend.BodyType;
import dev.ballast.geometry.Pose;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Simulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** One step of a ragdoll that is not wholly limp. It works out each bone's goal, and pushes the commands that lead there. */
final class RagdollStep {
    /** The least time for a blend that cannot be a jump: across the seam of a loop, or for a pinned bone that drags its parent along. */
    private static final double SHORTEST_EASE = 0.2;

    private static final double STIFF_HERTZ = 30;

    private final Simulation simulation;
    private final Limbs limbs;
    private final ClipClock clock;
    private final Stance stance;
    private final double seconds;
    private final Optional<Seam> seam;
    private final List<Pose> goals;

    /** Where each held bone is at the end of the step. */
    private final Map<Integer, Pose> heldAt = new HashMap<>();

    /** The jumps that bones have made to catch up with the clip at once, and that those below them make too. */
    private final Map<Integer, Pose> jumps = new HashMap<>();

    private List<Pose> nextGoals = List.of();

    RagdollStep(Simulation simulation, Limbs limbs, ClipClock clock, Stance stance) {
        this.simulation = simulation;
        this.limbs = limbs;
        this.clock = clock;
        this.stance = stance;
        seconds = simulation.stepSeconds();
        seam = clock.wrapped() ? Optional.of(new Seam(limbs, clock)) : Optional.empty();
        goals = limbs.goalsAt(clock.now());
    }

    RagdollState after(RagdollState last) {
        Crossings crossings =
                (clock.switched() ? Crossings.NONE : last.crossings()).step(simulation, limbs, stance, goals);
        wayBack()
                .ifPresent(move -> IntStream.range(0, limbs.size())
                        .forEach(index -> stance.jump(index, move.mul(stance.poseOf(index)))));
        List<Effort> efforts = new ArrayList<>();
        last.efforts().forEach(effort -> efforts.add(step(efforts.size(), effort)));
        return new RagdollState(
                limbs, clock.playback(), efforts, crossings, efforts.stream().allMatch(Effort::isSpent));
    }

    private Optional<Pose> wayBack() {
        return seam.flatMap(Seam::wayBack);
    }

    private Effort step(int index, Effort last) {
        Limb limb = limbs.get(index);
        Role role = limb.role();
        double change = (role == Role.LIMP ? -seconds : seconds) / limb.blend();
        double power = role == Role.LIMP || role == Role.POWERED ? share(last.power() + change) : 1;
        double clipShare = share(last.clipShare() + change);
        if (role.isHeld() && limb.body().type() == BodyType.DYNAMIC) {
            simulation.push(Command.hold(limb.id()));
        }
        if (role == Role.STILL) {
            heldAt.put(index, stance.poseOf(index));
        } else if (jumps.containsKey(limb.parent()) && role != Role.LEADING) {
            jump(index, Objects.requireNonNull(jumps.get(limb.parent())).mul(stance.poseOf(index)));
        }
        if (!role.isGuided()
                && (role == Role.STILL || power == 0 || limb.joint().isEmpty())) {
            return new Effort(role, Optional.empty(), Ease.NONE, power, clipShare);
        }
        Effort effort = aim(index, last, power, clipShare);
        follow(index, effort);
        return effort;
    }

    private Effort aim(int index, Effort last, double power, double clipShare) {
        Limb limb = limbs.get(index);
        // Between motors the goal goes on, and so does their force. Any other change starts from where the bone is.
        boolean sameMeans = limb.role() == last.role()
                || (!last.role().isHeld() && (limb.role() == Role.POWERED || limb.role() == Role.LIMP));
        Optional<Motion> lastGoal = last.goal()
                .filter(unused -> sameMeans)
                .map(goal -> limb.aimsInWorld() ? wayBack().map(goal::movedBy).orElse(goal) : goal);
        boolean displaced = limb.role().isGuided() && limb.role() == last.role() && lastGoal.isEmpty();
        boolean anew = lastGoal.isEmpty() || clock.switched();
        boolean drags = limb.role() == Role.LEADING
                && limb.parent() != Limb.NO_PARENT
                && !limbs.get(limb.parent()).role().isHeld();
        double blend = drags ? Math.max(SHORTEST_EASE, limb.blend()) : limb.blend();
        if ((displaced && !drags) || (anew && blend == 0)) {
            return new Effort(limb.role(), Optional.of(catchUp(index)), Ease.NONE, power, clipShare);
        }
        Motion lastStep = lastGoal.orElseGet(() -> stance.motionOf(index));
        Ease ease = last.ease().after(seconds);
        if (anew) {
            ease = Ease.from(lastStep, goalAhead(index), blend, seconds);
        } else if (seam.isPresent()
                && (seam.get().showsOn(index)
                        || (limb.aimsInWorld() && wayBack().isPresent() && ease.secondsLeft() > 0))) {
            ease = Ease.from(lastStep, goalAhead(index), Math.max(SHORTEST_EASE, ease.secondsLeft()), seconds);
        }
        return new Effort(
                limb.role(),
                Optional.of(new Motion(lastStep.to(), ease.applyTo(goals.get(index)))),
                ease,
                power,
                clipShare);
    }

    /** Returns a goal with no blend. A held bone jumps to where the clip is, so that it sweeps nothing away. */
    private Motion catchUp(int index) {
        Limb limb = limbs.get(index);
        Motion goal = new Motion(goalAhead(index).previous(), goals.get(index));
        if (limb.role().isGuided()) {
            jump(
                    index,
                    limb.aimsInWorld()
                            ? goal.from()
                            : stance.poseOf(limb.parent()).mul(goal.from()));
        }
        return goal;
    }

    private void jump(int index, Pose pose) {
        jumps.merge(index, pose.mul(stance.poseOf(index).inverse()), (earlier, later) -> later.mul(earlier));
        stance.jump(index, pose);
    }

    private Motion goalAhead(int index) {
        if (nextGoals.isEmpty()) {
            nextGoals = limbs.goalsAt(clock.next());
        }
        return new Motion(goals.get(index), nextGoals.get(index));
    }

    private void follow(int index, Effort effort) {
        Limb limb = limbs.get(index);
        Motion goal = effort.goal().orElseThrow();
        if (limb.role().isGuided()) {
            Pose pose = limb.aimsInWorld()
                    ? goal.to()
                    : Objects.requireNonNull(heldAt.get(limb.parent())).mul(goal.to());
            heldAt.put(index, pose);
            simulation.push(Command.moveTo(limb.id(), pose));
        } else if (limb.role() == Role.STIFF) {
            limbs.muscle(index).orElseThrow().pull(simulation, goal, STIFF_HERTZ, 1);
        } else {
            limbs.muscle(index)
                    .orElseThrow()
                    .pull(simulation, goal, limb.strength() * effort.power() * effort.power(), limb.damping());
        }
    }

    private static double share(double value) {
        return Math.max(0, Math.min(1, value));
    }
}
