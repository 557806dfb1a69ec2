package dev.ballast.ragdoll.internal.muscle;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.ragdoll.internal.BoundRig;
import dev.ballast.ragdoll.internal.playback.Playback;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.Simulation;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Carries out the modes of one ragdoll, and follows its scene through edits. */
final class RagdollBehaviour implements Behaviour {
    /** Reparenting keeps a world pose only to rounding. */
    private static final double SAME_PLACE = 1e-7;

    private final String id;
    private Optional<RagdollState> state = Optional.empty();

    /** The blueprint that the state is known to fit. */
    private @Nullable Blueprint seen;

    RagdollBehaviour(String id) {
        this.id = id;
    }

    @Override
    public void beforeSolve(Simulation simulation) {
        Blueprint blueprint = simulation.blueprint();
        boolean edited = blueprint != seen && (seen == null || differs(seen, blueprint));
        seen = blueprint;
        if (edited) {
            state = BoundRig.of(blueprint, id).map(puppet -> afterEdit(simulation, new Limbs(puppet)));
        } else if (state.isPresent()
                && !(state.get().idle() && state.get().playback().isAtRest())) {
            state = Optional.of(step(
                    simulation, state.get(), new Stance(simulation, state.get().limbs())));
        }
    }

    @Override
    public Optional<Object> saveState() {
        return state.map(Object.class::cast);
    }

    @Override
    public void restoreState(Object saved) {
        state = Optional.of((RagdollState) saved);
        seen = null;
    }

    private boolean differs(Blueprint before, Blueprint now) {
        return before.project() != now.project()
                || now.scene().entitiesDifferingFrom(before.scene()).stream()
                        .anyMatch(changed -> concerns(before.scene(), changed) || concerns(now.scene(), changed));
    }

    private boolean concerns(Scene scene, String changed) {
        return scene.contains(changed)
                && (scene.path(changed).contains(id) || scene.path(id).contains(changed));
    }

    /** An edit puts a bone that it moves or adds where it is authored, which may be far from where the others lie. */
    private RagdollState afterEdit(Simulation simulation, Limbs limbs) {
        List<Limb> all = IntStream.range(0, limbs.size()).mapToObj(limbs::get).toList();
        Stance stance = new Stance(simulation, limbs);
        boolean torn = state.isPresent() && !all.stream().allMatch(this::isInPlace);
        if (torn) {
            stance.reassemble(limb -> formerIndexOf(limb).isEmpty());
        }
        List<Effort> efforts = all.stream()
                .map(limb -> formerIndexOf(limb)
                        .map(index -> state.orElseThrow().efforts().get(index))
                        .map(effort -> torn ? effort.withoutGoal() : effort)
                        .orElseGet(() -> Effort.atStart(limb.role())))
                .toList();
        boolean idle =
                efforts.stream().allMatch(Effort::isSpent) && all.stream().allMatch(limb -> limb.role() == Role.LIMP);
        return step(
                simulation,
                new RagdollState(
                        limbs,
                        state.map(RagdollState::playback).orElse(Playback.REST),
                        efforts,
                        state.map(RagdollState::crossings).orElse(Crossings.NONE),
                        idle),
                stance);
    }

    private Optional<Integer> formerIndexOf(Limb limb) {
        return state.flatMap(last -> last.limbs().indexOf(limb.id()));
    }

    private boolean isInPlace(Limb limb) {
        return formerIndexOf(limb)
                .map(index -> state.orElseThrow().limbs().get(index))
                .filter(former -> former.body().pose().isCloseTo(limb.body().pose(), SAME_PLACE)
                        && former.joint()
                                .flatMap(JointPlan::body1)
                                .equals(limb.joint().flatMap(JointPlan::body1)))
                .isPresent();
    }

    private static RagdollState step(Simulation simulation, RagdollState last, Stance stance) {
        ClipClock clock = ClipClock.step(last.playback(), last.limbs(), simulation.stepSeconds());
        return last.idle()
                ? new RagdollState(last.limbs(), clock.playback(), last.efforts(), Crossings.NONE, true)
                : new RagdollStep(simulation, last.limbs(), clock, stance).after(last);
    }
}
