package dev.ballast.editor.keep;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Which rows cannot be kept without which others. */
final class Links {
    /** Something that one row brings about or ends, and that others count on. */
    record Fact(Aspect aspect, String entity) {}

    enum Aspect {
        EXISTS,
        IS_A_BODY,
        /** It has the parent that it had when play ended. */
        IS_PLACED,
        IS_A_2D_SPACE
    }

    private final Map<Row, List<Row>> needs = new HashMap<>();
    private final Map<Row, List<Row>> neededBy = new HashMap<>();
    private final Map<Fact, List<Row>> makers = new HashMap<>();
    private final Map<Fact, List<Row>> users = new HashMap<>();
    private final Map<Fact, List<Row>> enders = new HashMap<>();
    private final Map<Fact, List<Row>> releasers = new HashMap<>();

    /** Has the rows kept all together, or not at all. */
    void tie(List<Row> rows) {
        for (int i = 1; i < rows.size(); i++) {
            require(rows.get(0), rows.get(i));
            require(rows.get(i), rows.get(0));
        }
    }

    void makes(Row row, Aspect aspect, String entity) {
        put(makers, new Fact(aspect, entity), row);
    }

    void uses(Row row, Aspect aspect, String entity) {
        put(users, new Fact(aspect, entity), row);
    }

    void ends(Row row, Aspect aspect, String entity) {
        put(enders, new Fact(aspect, entity), row);
    }

    /** Notes that a row takes away something that counted on a fact, so that the fact may end only along with it. */
    void releases(Row row, Aspect aspect, String entity) {
        put(releasers, new Fact(aspect, entity), row);
    }

    /** Notes the entities that a row's values name before and after it. */
    void repoints(Row row, Set<String> before, Set<String> after) {
        for (Aspect aspect : List.of(Aspect.EXISTS, Aspect.IS_A_BODY)) {
            before.forEach(entity -> releases(row, aspect, entity));
            after.forEach(entity -> uses(row, aspect, entity));
        }
    }

    /** Turns the facts into links, once every row has been noted. */
    void resolve() {
        join(users, makers);
        join(enders, releasers);
    }

    /** Returns the rows that count on a fact which no row brings about, and which does not hold. */
    List<Row> stranded(Predicate<String> isGone) {
        return users.entrySet().stream()
                .filter(entry -> entry.getKey().aspect() == Aspect.EXISTS
                        && !makers.containsKey(entry.getKey())
                        && isGone.test(entry.getKey().entity()))
                .flatMap(entry -> entry.getValue().stream())
                .toList();
    }

    Set<Row> withWhatTheyNeed(Collection<Row> rows) {
        return reach(rows, needs);
    }

    Set<Row> withWhatNeedsThem(Collection<Row> rows) {
        return reach(rows, neededBy);
    }

    private void join(Map<Fact, List<Row>> dependents, Map<Fact, List<Row>> providers) {
        dependents.forEach((fact, rows) -> providers
                .getOrDefault(fact, List.of())
                .forEach(provider -> rows.forEach(row -> require(row, provider))));
    }

    private void require(Row row, Row needed) {
        put(needs, row, needed);
        put(neededBy, needed, row);
    }

    private static <K> void put(Map<K, List<Row>> map, K key, Row row) {
        map.computeIfAbsent(key, absent -> new ArrayList<>()).add(row);
    }

    private static Set<Row> reach(Collection<Row> start, Map<Row, List<Row>> edges) {
        Set<Row> reached = new HashSet<>(start);
        Deque<Row> open = new ArrayDeque<>(reached);
        while (!open.isEmpty()) {
            edges.getOrDefault(open.pop(), List.of()).stream()
                    .filter(reached::add)
                    .forEach(open::push);
        }
        return reached;
    }
}
