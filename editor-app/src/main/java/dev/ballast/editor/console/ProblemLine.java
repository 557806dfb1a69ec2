package dev.ballast.editor.console;

import dev.ballast.scene.Fix;
import dev.ballast.scene.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A line of the Problems tab: one problem, or the heading of many like ones.
 *
 * @param fixes the labels of the fixes that it offers
 */
record ProblemLine(Role role, List<Problem> problems, List<String> fixes) {
    /** What a line is among the others. */
    enum Role {
        ALONE,
        FOLDED_HEADING,
        OPEN_HEADING,
        UNDER_HEADING
    }

    private static final int FEWEST_TO_FOLD = 4;

    /** Lays problems out, errors first. Many of one topic fold into a heading, unless that topic is open. */
    static List<ProblemLine> of(List<Problem> problems, Set<String> openTopics) {
        Map<List<Object>, List<Problem>> byTopic = problems.stream()
                .sorted(Comparator.comparing(problem -> !problem.isError()))
                .collect(Collectors.groupingBy(
                        problem -> List.of(problem.severity(), problem.topic()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<ProblemLine> lines = new ArrayList<>();
        for (List<Problem> alike : byTopic.values()) {
            boolean many = alike.size() >= FEWEST_TO_FOLD;
            boolean open = openTopics.contains(alike.get(0).topic());
            if (many) {
                lines.add(heading(alike, open));
            }
            if (open || !many) {
                alike.forEach(problem -> lines.add(new ProblemLine(
                        many ? Role.UNDER_HEADING : Role.ALONE,
                        List.of(problem),
                        problem.fixes().stream().map(Fix::label).toList())));
            }
        }
        return lines;
    }

    private static ProblemLine heading(List<Problem> alike, boolean open) {
        List<String> firsts = alike.stream()
                .flatMap(problem -> problem.fixes().stream().limit(1))
                .map(Fix::label)
                .distinct()
                .toList();
        List<String> fixes =
                firsts.isEmpty() ? List.of() : List.of(firsts.size() == 1 ? "Fix all: " + firsts.get(0) : "Fix all");
        return new ProblemLine(open ? Role.OPEN_HEADING : Role.FOLDED_HEADING, alike, fixes);
    }

    boolean isHeading() {
        return role == Role.FOLDED_HEADING || role == Role.OPEN_HEADING;
    }

    Problem first() {
        return problems.get(0);
    }

    String text() {
        return isHeading() ? first().topic() : first().message();
    }

    List<String> entities() {
        return problems.stream().flatMap(problem -> problem.entity().stream()).toList();
    }

    /** Returns its entities after the others that it concerns. */
    List<String> everyoneInvolved() {
        return Stream.concat(problems.stream().flatMap(problem -> problem.others().stream()), entities().stream())
                .toList();
    }
}
