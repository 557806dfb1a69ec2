package dev.ballast.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointState;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Problem;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Frame;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The end of a run, as {@code simulate} prints it: in world space, and in degrees. */
record RunReport(Frame frame, long hash, List<Event> events, List<Problem> problems) {
    ObjectNode toJson() {
        ObjectNode json = Json.object();
        ObjectNode backends = json.putObject("backends");
        backends().forEach(backend -> backends.put(backend.dimension().key(), backend.id()));
        json.put("steps", frame.step()).put("hash", HexFormat.of().toHexDigits(hash));
        ObjectNode bodies = json.putObject("bodies");
        movingBodies().forEach(body -> bodies.set(body.id(), toJson(body)));
        ObjectNode joints = json.putObject("joints");
        joints().forEach((id, joint) -> joints.set(id, toJson(joint)));
        ArrayNode happened = json.putArray("events");
        events.forEach(event -> happened.add(toJson(event)));
        json.putArray("problems")
                .addAll(problems.stream().map(ProblemReport::json).toList());
        return json;
    }

    void print(Path file, PrintWriter out) {
        out.printf(
                Locale.ROOT,
                "Ran %d steps (%.2f s) on %s. Events: %d. Hash: %016x.%n",
                frame.step(),
                frame.time(),
                enginesThatRan(),
                events.size(),
                hash);
        Table bodies = new Table("Body", "x (m)", "y (m)", "z (m)", "Speed (m/s)", "State");
        for (BodyPlan body : movingBodies()) {
            BodyState state = stateOf(body);
            Vector3dc at = state.position();
            bodies.add(
                    labelOf(body.id()),
                    at.x(),
                    at.y(),
                    at.z(),
                    state.linearVelocity().length(),
                    state.isSleeping() ? "asleep" : "awake");
        }
        Table joints = new Table("Joint", "Position", "Unit", "Gap (m)", "State");
        joints().forEach((id, joint) -> joints.add(
                labelOf(id),
                positionOf(joint),
                joint.isAngular() ? "degrees" : "m",
                joint.gap(),
                joint.isBroken() ? "broken" : "holding"));
        Stream.of(bodies, joints).filter(Table::hasRows).forEach(table -> {
            out.println();
            table.print(out);
        });
        if (!problems.isEmpty()) {
            out.println();
        }
        problems.forEach(problem ->
                out.println(ProblemReport.line(file, frame.blueprint().scene(), problem)));
    }

    private String labelOf(String id) {
        String name = frame.blueprint().scene().entity(id).displayName();
        return name.equals(id) ? id : name + " (" + id + ")";
    }

    private ObjectNode toJson(BodyPlan body) {
        BodyState state = stateOf(body);
        Quaterniondc turn = state.rotation();
        ObjectNode json = Json.object();
        json.set("position", Json.vector(state.position()));
        json.set("quaternion", Json.numbers(turn.x(), turn.y(), turn.z(), turn.w()));
        json.set("linearVelocity", Json.vector(state.linearVelocity()));
        json.set("angularVelocity", Json.vector(state.angularVelocity().mul(Math.toDegrees(1), new Vector3d())));
        json.set("mass", Json.number(body.mass().mass()));
        return json.put("sleeping", state.isSleeping());
    }

    private static ObjectNode toJson(JointState joint) {
        ObjectNode json = Json.object();
        json.set("position", Json.number(positionOf(joint)));
        json.set("gap", Json.number(joint.gap()));
        return json.put("broken", joint.isBroken());
    }

    private static ObjectNode toJson(Event event) {
        ObjectNode json = Json.object()
                .put("step", event.step())
                .put("type", event.type().key())
                .put("a", event.a());
        event.b().ifPresent(b -> json.put("b", b));
        return json;
    }

    private static double positionOf(JointState joint) {
        return joint.isAngular() ? Math.toDegrees(joint.position()) : joint.position();
    }

    private List<BackendManifest> backends() {
        return Stream.of(Dimension.values())
                .flatMap(dimension -> frame.backend(dimension).stream())
                .toList();
    }

    private String enginesThatRan() {
        String names = backends().stream()
                .filter(backend ->
                        frame.blueprint().bodies().stream().anyMatch(body -> body.dimension() == backend.dimension()))
                .map(BackendManifest::toString)
                .collect(Collectors.joining(" and "));
        return names.isEmpty() ? "no engine" : names;
    }

    private List<BodyPlan> movingBodies() {
        return frame.blueprint().bodies().stream()
                .filter(body -> body.type() != BodyType.STATIC)
                .toList();
    }

    private BodyState stateOf(BodyPlan body) {
        return frame.body(body.id()).orElseThrow();
    }

    private Map<String, JointState> joints() {
        Map<String, JointState> joints = new LinkedHashMap<>();
        frame.blueprint()
                .joints()
                .forEach(joint -> joints.put(joint.id(), frame.joint(joint.id()).orElseThrow()));
        return joints;
    }
}
