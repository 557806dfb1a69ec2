package dev.ballast.recording;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.simulation.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/** A run from its start: its moments, what the user did, and its marks. It is immutable, and safe on any thread. */
public final class Recording {
    private static final int MARKS_SEARCHED = 32;
    private static final int CUE_OR_MARK_BYTES = 240;

    private final Blueprint start;
    private final PVector<Moment> moments;
    private final PVector<Cue> cues;
    private final PVector<Mark> marks;
    private final long bytes;

    private Recording(Blueprint start, PVector<Moment> moments, PVector<Cue> cues, PVector<Mark> marks, long bytes) {
        this.start = start;
        this.moments = moments;
        this.cues = cues;
        this.marks = marks;
        this.bytes = bytes;
    }

    static Recording from(Moment first) {
        return new Recording(
                first.frame().blueprint(), TreePVector.singleton(first), TreePVector.empty(), TreePVector.empty(), 0);
    }

    /** Returns what the run began with, before any edit. */
    public Blueprint start() {
        return start;
    }

    /** Returns the moments that are kept, in order. The first and the latest always are. */
    public List<Moment> moments() {
        return moments;
    }

    public List<Cue> cues() {
        return cues;
    }

    public List<Mark> marks() {
        return marks;
    }

    /** Returns about how much memory it holds. */
    public long bytes() {
        return bytes + (long) CUE_OR_MARK_BYTES * (cues.size() + marks.size());
    }

    public Moment latest() {
        return moments.get(moments.size() - 1);
    }

    /** Returns the last moment that is not after a step. */
    public Moment at(long step) {
        return moments.get(lastIndexWhere(moment -> moment.step() <= step));
    }

    /** Returns the first moment after a step, or else the latest. */
    public Moment after(long step) {
        return moments.get(Math.min(moments.size() - 1, lastIndexWhere(moment -> moment.step() <= step) + 1));
    }

    /** Returns the moments from {@link #at} one step to {@link #at} another. */
    public List<Moment> between(long first, long last) {
        return moments.subList(
                lastIndexWhere(moment -> moment.step() <= first), lastIndexWhere(moment -> moment.step() <= last) + 1);
    }

    /** Returns the last moment that is not after a time, in seconds. */
    public Moment atTime(double time) {
        return moments.get(lastIndexWhere(moment -> moment.time() <= time + 1e-9));
    }

    /** Returns how many steps lie between the oldest moments: 1, until the budget has thinned them. */
    public long stride() {
        return Math.max(1, after(0).step());
    }

    Recording plus(Moment moment) {
        Moment kept = moment.keptAfter(latest());
        return new Recording(start, moments.plus(kept), cues, marks, bytes + kept.bytes());
    }

    Recording plus(Act act) {
        return new Recording(start, moments, cues.plus(new Cue(latest().step(), act)), marks, bytes);
    }

    /** Puts a frame in the latest one's place. */
    Recording showing(Frame frame) {
        Moment old = latest();
        return new Recording(
                start,
                moments.with(moments.size() - 1, new Moment(frame, old.stepNanos(), old.readings(), old.bytes())),
                cues,
                marks,
                bytes);
    }

    /** Logs that the engines were restarted between an earlier step and its acts, so that a later replay does likewise. */
    Recording restartedAt(long step) {
        int index = (int) cues.stream().filter(cue -> cue.step() < step).count();
        return new Recording(start, moments, cues.plus(index, new Cue(step, new Act.Restart())), marks, bytes);
    }

    Recording plus(Mark mark) {
        for (int i = marks.size() - 1; i >= Math.max(0, marks.size() - MARKS_SEARCHED); i--) {
            if (marks.get(i).standsFor(mark)) {
                return new Recording(
                        start, moments, cues, marks.with(i, marks.get(i).counting(mark)), bytes);
            }
        }
        return new Recording(start, moments, cues, marks.plus(mark), bytes);
    }

    /** Returns the run up to a step, with the acts that came right after that step. */
    Recording until(long step) {
        return new Recording(
                        start,
                        moments,
                        filtered(cues, cue -> cue.step() <= step),
                        filtered(marks, mark -> mark.step() <= step),
                        bytes)
                .keeping(moment -> moment.step() <= step);
    }

    /**
     * Returns it within a budget. The last moments stay whole, and the earlier ones grow evenly sparser. Cues cannot be
     * spared, so the moments make room for them, down to an eighth.
     */
    Recording within(long total) {
        long budget = Math.max(total / 8, total - (bytes() - bytes));
        if (bytes <= budget) {
            return this;
        }
        int firstRecent = moments.size() - 1;
        for (long recent = 0; firstRecent > 0 && recent < budget / 4; firstRecent--) {
            recent += moments.get(firstRecent).bytes();
        }
        long recentStep =
                moments.get(Math.min(firstRecent + 1, moments.size() - 1)).step();
        Recording thinned = this;
        for (long wanted = Math.max(2, stride());
                thinned.bytes > budget * 3 / 4 && wanted <= 2 * recentStep;
                wanted *= 2) {
            long every = wanted;
            thinned = thinned.keeping(moment -> moment.step() >= recentStep || moment.step() % every == 0);
        }
        return thinned;
    }

    private Recording keeping(Predicate<Moment> wanted) {
        List<Moment> kept = new ArrayList<>();
        boolean afterGap = false;
        for (Moment moment : moments) {
            if (wanted.test(moment)) {
                kept.add(afterGap ? moment.keptAfter(kept.get(kept.size() - 1)) : moment);
            }
            afterGap = !wanted.test(moment);
        }
        return new Recording(
                start,
                TreePVector.from(kept),
                cues,
                marks,
                kept.stream().mapToLong(Moment::bytes).sum());
    }

    private int lastIndexWhere(Predicate<Moment> early) {
        int low = 0;
        int high = moments.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (early.test(moments.get(middle))) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    private static <T> PVector<T> filtered(List<T> all, Predicate<T> wanted) {
        return TreePVector.from(all.stream().filter(wanted).toList());
    }
}
