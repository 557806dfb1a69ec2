package dev.ballast.editor.plot;

import dev.ballast.editor.play.Ghost;
import dev.ballast.recording.Moment;
import dev.ballast.recording.Recording;
import dev.ballast.recording.Subjects;
import dev.ballast.simulation.Frame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What is plotted. It is immutable, and safe on any thread.
 *
 * @param offered the quantities that apply to any of the entities
 * @param shown those of them that the user has chosen
 * @param crowded whether the selection stands for more entities than are plotted
 */
record Plot(List<Line> lines, List<Quantity> offered, List<Quantity> shown, boolean crowded) {
    static final Plot EMPTY = new Plot(List.of(), List.of(), List.of(), false);

    /** Plots what a selection stands for in a frame. */
    static Plot of(Recording present, List<Ghost> ghosts, Frame frame, List<String> selected, Set<Quantity> chosen) {
        List<String> found = Subjects.of(frame.blueprint(), selected, Subjects.MOST + 1);
        List<String> ids = found.subList(0, Math.min(found.size(), Subjects.MOST));
        List<String> names = ids.stream()
                .map(id -> frame.blueprint().scene().entity(id).displayName())
                .toList();
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < ids.size(); i++) {
            String id = ids.get(i);
            String name =
                    Collections.frequency(names, names.get(i)) > 1 ? names.get(i) + " [" + id + "]" : names.get(i);
            Set<Quantity> quantities = Stream.of(Quantity.values())
                    .filter(quantity -> quantity.appliesTo(frame, id))
                    .collect(Collectors.toUnmodifiableSet());
            lines.add(new Line(id, name, i, 0, present, Optional.empty(), quantities));
            for (int g = 0; g < ghosts.size(); g++) {
                lines.add(new Line(
                        id, name, i, g + 1, ghosts.get(g).recording(), Optional.of(ghosts.get(g)), quantities));
            }
        }
        List<Quantity> offered = lines.stream()
                .flatMap(line -> line.quantities().stream())
                .distinct()
                .sorted()
                .toList();
        return new Plot(
                List.copyOf(lines),
                offered,
                offered.stream().filter(chosen::contains).toList(),
                found.size() > ids.size());
    }

    List<Line> linesOf(Quantity quantity) {
        return lines.stream()
                .filter(line -> line.quantities().contains(quantity))
                .toList();
    }

    List<Quantity> shownOf(Line line) {
        return shown.stream().filter(line.quantities()::contains).toList();
    }

    boolean hasOneSubject() {
        return lines.stream().allMatch(line -> line.subject() == 0);
    }

    /** Returns when the longest run ends. */
    double end() {
        return lines.stream()
                .mapToDouble(line -> line.recording().latest().time())
                .max()
                .orElse(0);
    }

    /** Returns the moment nearest to a time: the present run's, or past its end the longest ghost's. */
    Moment nearest(double time) {
        Recording run = lines.stream()
                .map(Line::recording)
                .filter(recording -> recording.latest().time() >= Math.min(time, end()))
                .findFirst()
                .orElseThrow();
        Moment before = run.atTime(time);
        Moment after = run.after(before.step());
        return after.time() - time < time - before.time() ? after : before;
    }
}
