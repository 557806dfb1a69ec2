package dev.ballast.ragdoll.internal.muscle;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.geometry.Pose;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The bodies of a ragdoll at the start of a step, with the jumps that the step has made so far. */
final class Stance {
    private final Simulation simulation;
    private final Limbs limbs;
    private final List<BodyState> states = new ArrayList<>();

    Stance(Simulation simulation, Limbs limbs) {
        this.simulation = simulation;
        this.limbs = limbs;
    }

    /** Most steps never ask, and need no frame. */
    private BodyState state(int index) {
        if (states.isEmpty()) {
            Frame frame = simulation.frame();
            IntStream.range(0, limbs.size())
                    .forEach(each -> states.add(frame.body(limbs.get(each).id()).orElseThrow()));
        }
        return states.get(index);
    }

    Pose poseOf(int index) {
        return state(index).pose();
    }

    /** Returns how a bone moves, in the space that it aims in. */
    Motion motionOf(int index) {
        Limb limb = limbs.get(index);
        return limb.aimsInWorld() ? inWorld(index) : inWorld(index).within(inWorld(limb.parent()));
    }

    private Motion inWorld(int index) {
        return Motion.upTo(state(index), limbs.get(index).body(), simulation.stepSeconds());
    }

    /** Puts a body elsewhere, meeting nothing on the way. Its velocities turn with it. */
    void jump(int index, Pose pose) {
        Limb limb = limbs.get(index);
        if (limb.body().type() == BodyType.STATIC) {
            return;
        }
        BodyState old = state(index);
        Pose turn = pose.mul(old.pose().inverse());
        BodyState state =
                BodyState.of(pose, turn.rotate(old.linearVelocity()), turn.rotate(old.angularVelocity()), false);
        states.set(index, state);
        simulation.push(Command.teleport(limb.id(), pose));
        simulation.push(Command.setLinearVelocity(limb.id(), state.linearVelocity()));
        simulation.push(Command.setAngularVelocity(limb.id(), state.angularVelocity()));
    }

    /** Hangs each bone from its parent again, as it is turned now. A new one, or one whose parent is new, is turned as at rest. */
    void reassemble(Predicate<Limb> isNew) {
        for (int index = 0; index < limbs.size(); index++) {
            Limb limb = limbs.get(index);
            if (limb.joint().isPresent()) {
                Limb parent = limbs.get(limb.parent());
                Pose inParent = isNew.test(limb) || isNew.test(parent)
                        ? parent.body().pose().inverse().mul(limb.body().pose())
                        : poseOf(limb.parent()).inverse().mul(poseOf(index));
                jump(index, poseOf(limb.parent()).mul(limb.allowed(inParent)));
            }
        }
    }
}
