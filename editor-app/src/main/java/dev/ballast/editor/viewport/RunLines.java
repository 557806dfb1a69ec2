package dev.ballast.editor.viewport;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.debug.DebugLines;
import dev.ballast.debug.LineStyle;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.play.Ghost;
import dev.ballast.editor.play.Timeline;
import dev.ballast.editor.viewport.solid.Picker;
import dev.ballast.geometry.Pose;
import dev.ballast.recording.Moment;
import dev.ballast.recording.Recording;
import java.util.Comparator;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Draws what the timeline knows beyond the frame that is shown: the other runs' ghosts, and the selection's trails. */
final class RunLines {
    /** A ghost nearer to its body than this, in metres and radians, would only blur it. */
    private static final double SAME_PLACE = 0.015;

    private static final double UNSEEN_PIXELS = 3;

    /** More ghosts than this are a fog, and a slow one, so the nearest are drawn. */
    private static final int MOST_GHOSTS = 400;

    private static final int MOST_TRAILS = 12;
    private static final int TRAIL_STEPS = 600;

    private final Timeline timeline;
    private final Moment shown;
    private final Picker picture;
    private final DebugLines lines;

    private record Placed(BodyPlan body, Pose pose) {}

    RunLines(Timeline timeline, Moment shown, Picker picture, DebugLines lines) {
        this.timeline = timeline;
        this.shown = shown;
        this.picture = picture;
        this.lines = lines;
    }

    static LineStyle styleOf(Ghost ghost) {
        return LineStyle.of(ghost.name(), ghost.rgb()).withWidth(1.5).withHiddenOpacity(0.3);
    }

    /** A run that has ended stays where it ended, more faintly. */
    void ghosts() {
        for (Ghost ghost : timeline.ghostsAt(shown.step())) {
            Moment before = ghost.recording().atTime(shown.time());
            Moment after = ghost.recording().after(before.step());
            double share =
                    after == before ? 0 : Math.max(0, (shown.time() - before.time()) / (after.time() - before.time()));
            LineStyle style = styleOf(ghost).faded(ghost.at(shown.time()).isPresent() ? 0.9 : 0.45);
            Vector3dc eye = lines.viewer().eye().position();
            before.frame().blueprint().bodies().stream()
                    .filter(body -> body.type() != BodyType.STATIC)
                    .map(body -> new Placed(
                            body,
                            between(before.frame().poseOf(body), after.frame().poseOf(body), share)))
                    .filter(this::isWorthDrawing)
                    .sorted(Comparator.comparingDouble(
                            placed -> placed.pose().position().distanceSquared(eye)))
                    .limit(MOST_GHOSTS)
                    .forEach(placed -> placed.body()
                            .colliders()
                            .forEach(collider -> lines.shape(
                                    collider.shape(),
                                    placed.body().dimension(),
                                    placed.pose().mul(collider.pose()),
                                    style)));
        }
    }

    /** Draws where the selected bodies have been, and more faintly where they went on to. */
    void trails(Selection selection, LineStyle style, boolean withGhosts) {
        Blueprint blueprint = shown.frame().blueprint();
        List<String> bodies = selection.ids().stream()
                .filter(blueprint.scene()::contains)
                .flatMap(id -> blueprint.scene().subtree(id).stream())
                .flatMap(entity -> blueprint.bodyOf(entity.id()).stream())
                .filter(body -> body.type() != BodyType.STATIC)
                .map(BodyPlan::id)
                .distinct()
                .limit(MOST_TRAILS)
                .toList();
        if (bodies.isEmpty()) {
            return;
        }
        if (withGhosts) {
            timeline.ghostsAt(shown.step())
                    .forEach(ghost ->
                            trails(bodies, ghost.recording(), styleOf(ghost).faded(0.7)));
        }
        timeline.recordingProperty().get().ifPresent(run -> trails(bodies, run, style));
    }

    private void trails(List<String> bodies, Recording run, LineStyle past) {
        List<Moment> moments = run.between(shown.step() - TRAIL_STEPS, shown.step() + TRAIL_STEPS);
        LineStyle future = past.faded(0.35);
        for (String id : bodies) {
            Vector3dc centre = shown.frame()
                    .blueprint()
                    .body(id)
                    .orElseThrow()
                    .mass()
                    .frame()
                    .position();
            Vector3d last = null;
            for (Moment moment : moments) {
                Vector3d next = moment.frame()
                        .body(id)
                        .map(state -> state.pose().transform(centre))
                        .orElse(null);
                // Lines shorter than a few pixels cost much and show nothing.
                if (last != null
                        && next != null
                        && last.distance(next) < UNSEEN_PIXELS * lines.viewer().metresPerPixel(next)) {
                    continue;
                }
                if (last != null && next != null) {
                    lines.line(last, next, moment.step() <= shown.step() ? past : future);
                }
                last = next;
            }
        }
    }

    private boolean isWorthDrawing(Placed placed) {
        if (picture.solids().hides(placed.body().id())
                || shown.frame()
                        .body(placed.body().id())
                        .filter(state -> state.pose().isCloseTo(placed.pose(), SAME_PLACE))
                        .isPresent()) {
            return false;
        }
        double reach = placed.body().colliders().stream()
                .mapToDouble(collider -> collider.pose()
                                .transform(collider.shape().bounds().center())
                                .length()
                        + collider.shape().bounds().size().length() / 2)
                .max()
                .orElse(0);
        return lines.viewer().sees(placed.pose().position(), reach)
                && reach
                        > UNSEEN_PIXELS
                                * lines.viewer().metresPerPixel(placed.pose().position());
    }

    /** A thinned recording lacks most steps, and its last kept moment would lag behind. */
    private static Pose between(Pose from, Pose to, double share) {
        return share < 1e-6
                ? from
                : Pose.of(
                        from.position().lerp(to.position(), share, new Vector3d()),
                        from.rotation().nlerp(to.rotation(), share, new Quaterniond()));
    }
}
