package dev.ballast.bullet;

import dev.ballast.backend.Limit;
import java.util.List;

/** Keeps one measure of a joint within a limit, with a row for each end. */
final class Stops {
    private final Row upper = new Row(Row.EXACT);
    private final Row lower = new Row(Row.EXACT);

    List<Row> rows() {
        return List.of(upper, lower);
    }

    /** Takes the limit as seen from the present position. An end is left out until it is {@code near}. */
    void aim(Line line, Limit room, double near, double seconds) {
        if (room.isLocked()) {
            upper.hold(line, Link.CORRECTION * room.max() / seconds, Double.POSITIVE_INFINITY);
        } else {
            aim(upper, line, room.max(), near);
            aim(lower, line.reversed(), -room.min(), near);
        }
    }

    private static void aim(Row row, Line line, double way, double near) {
        if (way < near) {
            row.stop(line, way);
        } else {
            row.release();
        }
    }
}
