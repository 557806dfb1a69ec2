package dev.ballast.editor.keep;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One line of the page: a heading, whose tick box stands for all its rows, or one of those rows. */
record Line(Group group, Optional<Row> row) {
    static Stream<Line> of(Group group) {
        return Stream.concat(
                Stream.of(new Line(group, Optional.empty())),
                group.rows().stream().map(row -> new Line(group, Optional.of(row))));
    }

    List<Row> rows() {
        return row.map(List::of).orElse(group.rows());
    }

    String boxId() {
        return "keep-" + row.map(Row::id).orElse(group.id());
    }
}
