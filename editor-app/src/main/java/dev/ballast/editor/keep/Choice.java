package dev.ballast.editor.keep;

import dev.ballast.editor.document.Selection;
import dev.ballast.project.Project;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Scene;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The edits and the poses that play has left, and which of them are ticked. The ticked rows always have all that they need. */
public final class Choice {
    private final Listing listing;
    private final Optional<PoseRows> poses;
    private final List<Group> editGroups;
    private final List<Group> poseGroups;
    private final Set<Row> ticked = new HashSet<>();

    /** Compares an outcome with the authored scene, which may have been edited since. Tuning is ticked to begin with. */
    Choice(Outcome outcome, Expansion authored, Project project, Selection selection) {
        Scene tuned = outcome.tuned();
        if (!outcome.authored().equals(authored.authored())) {
            Listing original =
                    new Listing(new Versions(authored.update(outcome.authored()), authored.update(tuned), project));
            EditRows.list(original);
            original.links().resolve();
            tuned = original.applyWhatFits(authored);
        }
        Versions versions = new Versions(authored, authored.update(tuned), project);
        Listing found = new Listing(versions);
        EditRows.list(found);
        poses = outcome.frame().map(frame -> new PoseRows(frame, versions, found.links()));
        found.links().resolve();
        listing = found;
        editGroups = found.groups();
        poseGroups = poses.map(moved -> moved.groups(selection)).orElse(List.of());
        set(edits().stream().filter(row -> row.kind() != Row.Kind.PLACEMENT).toList(), true);
    }

    List<Group> editGroups() {
        return editGroups;
    }

    /** Returns the poses of the selection, if any of it has moved, and then the others. */
    List<Group> poseGroups() {
        return poseGroups;
    }

    List<Row> edits() {
        return rowsOf(editGroups);
    }

    List<Row> poses() {
        return rowsOf(poseGroups);
    }

    boolean isEmpty() {
        return editGroups.isEmpty() && poseGroups.isEmpty();
    }

    boolean isTicked(Row row) {
        return ticked.contains(row);
    }

    int countTicked(List<Row> rows) {
        return (int) rows.stream().filter(ticked::contains).count();
    }

    /** Ticks rows with what they need, or clears them with what needs them. Returns the other rows that this changed. */
    List<Row> set(List<Row> rows, boolean tick) {
        Set<Row> reached =
                tick ? listing.links().withWhatTheyNeed(rows) : listing.links().withWhatNeedsThem(rows);
        reached.removeIf(row -> !(tick ? ticked.add(row) : ticked.remove(row)));
        rows.forEach(reached::remove);
        return reached.isEmpty()
                ? List.of()
                : Stream.concat(edits().stream(), poses().stream())
                        .filter(reached::contains)
                        .toList();
    }

    /** Returns the authored scene with what is ticked. */
    Scene result() {
        Scene edited = listing.apply(listing.versions().before().authored(), ticked::contains);
        return poses.map(moved -> moved.apply(edited, ticked::contains)).orElse(edited);
    }

    /** Counts what is ticked, as in "2 edits and 1 pose"; empty where nothing is. */
    String summary() {
        int edits = countTicked(edits());
        int posed = ticked.size() - edits;
        return Stream.of(
                        edits == 0 ? "" : Wording.count(edits, "edit", "edits"),
                        posed == 0 ? "" : Wording.count(posed, "pose", "poses"))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" and "));
    }

    private static List<Row> rowsOf(List<Group> groups) {
        return groups.stream().flatMap(group -> group.rows().stream()).toList();
    }
}
