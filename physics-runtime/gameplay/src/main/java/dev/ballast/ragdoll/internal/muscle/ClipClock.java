package dev.ballast.ragdoll.internal.muscle;

import dev.ballast.formats.internal.model.Clip;
import dev.ballast.ragdoll.Animation;
import dev.ballast.ragdoll.Muscle;
import dev.ballast.ragdoll.internal.playback.Playback;
import dev.ballast.ragdoll.internal.playback.Playhead;
import dev.ballast.scene.Entity;

/**
 * One step of a ragdoll's clip.
 *
 * @param travel the seconds of the clip that a step covers, which are negative when it plays backward
 * @param switched whether another clip has just been chosen
 * @param wrapped whether it has just gone round from one end to the other
 */
record ClipClock(Playback playback, double travel, boolean switched, boolean wrapped) {
    static ClipClock step(Playback last, Limbs limbs, double seconds) {
        Entity owner = limbs.owner();
        double travel = owner.get(Animation.SPEED) * seconds;
        boolean switched =
                !limbs.clip().map(Clip::name).equals(last.playhead().clip().map(Clip::name));
        Playhead playhead = new Playhead(limbs.clip(), last.playhead().seconds());
        double time = (switched ? (travel < 0 ? playhead.length() : 0) : playhead.seconds()) + travel;
        boolean wrapped = owner.get(Animation.LOOP) && playhead.length() > 0 && (time < 0 || time > playhead.length());
        Playhead former = !last.isFor(limbs.model()) ? Playhead.REST : switched ? last.playhead() : last.former();
        double takeover = Math.min(1, (switched ? 0 : last.takeover()) + seconds / owner.get(Muscle.BLEND));
        return new ClipClock(
                new Playback(
                        playhead.at(wrapped ? time - playhead.length() * Math.floor(time / playhead.length()) : time),
                        former,
                        takeover),
                travel,
                switched,
                wrapped);
    }

    /** Returns the moment at the end of this step. */
    Playhead now() {
        return playback.playhead();
    }

    Playhead next() {
        return now().at(now().seconds() + travel);
    }

    /** Returns the end that the clip starts from. */
    Playhead start() {
        return now().at(travel < 0 ? now().length() : 0);
    }

    Playhead end() {
        return now().at(travel < 0 ? 0 : now().length());
    }
}
