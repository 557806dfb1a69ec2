package dev.ballast.editor.keep;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.blueprint.JointState;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.drop.KeptPoses;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.recording.Act;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists the bodies that have moved in play, and writes the chosen ones' poses into a scene. */
final class PoseRows {
    /** In metres and half-radians. A resting body sinks about this far into what it lies on. */
    private static final double UNMOVED = 0.003;

    private final Frame frame;
    private final Versions versions;
    private final Map<String, Row> rows = new LinkedHashMap<>();

    PoseRows(Frame frame, Versions versions, Links links) {
        this.frame = frame;
        this.versions = versions;
        for (BodyPlan body : frame.blueprint().bodies()) {
            if (hasMoved(body)) {
                Row row = rowOf(body);
                rows.put(body.id(), row);
                links.uses(row, Links.Aspect.EXISTS, body.id());
                links.uses(row, Links.Aspect.IS_A_BODY, body.id());
            }
        }
        // Half of a jointed whole would be torn from the rest, and snap back on the first step.
        for (JointPlan joint : frame.blueprint().joints()) {
            if (frame.joint(joint.id()).filter(JointState::isBroken).isEmpty()) {
                links.tie(Stream.concat(joint.body1().stream(), Stream.of(joint.body2()))
                        .flatMap(id -> Stream.ofNullable(rows.get(id)))
                        .toList());
            }
        }
    }

    /** Returns the selected bodies, those below the selection included, and then the others. */
    List<Group> groups(Selection selection) {
        Scene scene = versions.after().scene();
        Set<String> ofSelectedParts = selection.ids().stream()
                .filter(frame.blueprint().scene()::contains)
                .flatMap(id -> frame.blueprint().bodyOf(id).stream())
                .map(BodyPlan::id)
                .collect(Collectors.toSet());
        Map<Boolean, List<Row>> bySelected = rows.entrySet().stream()
                .collect(Collectors.partitioningBy(
                        entry -> ofSelectedParts.contains(entry.getKey())
                                || scene.path(entry.getKey()).stream().anyMatch(selection::contains),
                        Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
        List<Row> selected = bySelected.getOrDefault(true, List.of());
        List<Row> others = bySelected.getOrDefault(false, List.of());
        return Stream.of(
                        group("selected-poses", "Simulated poses of the selection", selected),
                        group("poses", selected.isEmpty() ? "Simulated poses" : "Other simulated poses", others))
                .filter(group -> !group.rows().isEmpty())
                .toList();
    }

    /** Returns an authored scene with the kept poses. */
    Scene apply(Scene authored, Predicate<Row> kept) {
        List<String> ids = rows.entrySet().stream()
                .filter(entry -> kept.test(entry.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        if (ids.isEmpty()) {
            return authored;
        }
        Blueprint blueprint = frame.blueprint().update(authored);
        Scene posed = new KeptPoses(blueprint)
                .with(ids.stream()
                        .filter(blueprint.scene()::contains)
                        .collect(Collectors.toMap(id -> id, frame::worldPose)));
        // The blueprint has the prefabs as they were in play, so only the difference is carried over.
        Expansion expansion = versions.before().update(authored);
        return expansion.absorb(new Act.Edit(blueprint.scene().changesTo(posed)).applyTo(expansion.scene()));
    }

    private boolean hasMoved(BodyPlan body) {
        String id = body.id();
        Pose pose = frame.poseOf(body);
        return body.type() != BodyType.STATIC
                && versions.after().scene().contains(id)
                && pose.isFinite()
                && !frame.isStripped(id)
                && !(pose.isCloseTo(startOf(body), UNMOVED)
                        && pose.isCloseTo(versions.after().scene().worldPose(id), UNMOVED));
    }

    private Pose startOf(BodyPlan body) {
        Scene before = versions.before().scene();
        Scene after = versions.after().scene();
        return (before.contains(body.id()) ? before : after).worldPose(body.id());
    }

    private Row rowOf(BodyPlan body) {
        Pose start = startOf(body);
        Pose now = frame.poseOf(body);
        long degrees = Math.round(Math.toDegrees(
                Rotations.toVector(start.inverse().mul(now).rotation()).length()));
        return new Row(
                body.id() + "-pose",
                Row.Kind.POSE,
                versions.after().scene().parent(body.id()).map(versions::nameOf).orElse(""),
                versions.nameOf(body.id()),
                Wording.of(place(start, body.dimension())),
                Wording.of(place(now, body.dimension()) + (degrees == 0 ? "" : ", turned " + degrees + "°")));
    }

    private static String place(Pose pose, Dimension dimension) {
        return IntStream.range(0, dimension == Dimension.TWO_D ? 2 : 3)
                .mapToObj(axis -> BigDecimal.valueOf(Math.round(pose.position().get(axis) * 100), 2)
                        .toPlainString())
                .collect(Collectors.joining(", ", "", " m"));
    }

    private static Group group(String id, String title, List<Row> rows) {
        return new Group(id, title, Wording.count(rows.size(), "body has", "bodies have") + " moved", rows);
    }
}
