package dev.ballast.editor.touch;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.simulation.Frame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A body, and the dynamic bodies that are jointed to it, nearest first.
 *
 * @param joints those among these bodies, and those to anything that does not give way
 */
record Jointed(List<BodyPlan> bodies, List<JointPlan> joints) {
    /** The work of a step grows with the cube of this. What lies beyond is dragged along by the engine alone. */
    private static final int MOST_JOINTS = 48;

    static Map<String, List<JointPlan>> jointsByBody(Blueprint blueprint) {
        Map<String, List<JointPlan>> joints = new HashMap<>();
        blueprint
                .joints()
                .forEach(joint -> endsOf(joint)
                        .forEach(body -> joints.computeIfAbsent(body, id -> new ArrayList<>())
                                .add(joint)));
        return joints;
    }

    static Jointed to(BodyPlan start, Frame frame, Map<String, List<JointPlan>> jointsByBody) {
        List<BodyPlan> bodies = new ArrayList<>(List.of(start));
        Map<String, JointPlan> joints = new LinkedHashMap<>();
        for (int next = 0; next < bodies.size(); next++) {
            for (JointPlan joint : jointsByBody.getOrDefault(bodies.get(next).id(), List.of())) {
                if (joints.size() < MOST_JOINTS && !joints.containsKey(joint.id()) && holds(joint, frame)) {
                    joints.put(joint.id(), joint);
                    endsOf(joint)
                            .flatMap(id -> frame.blueprint().body(id).stream())
                            .filter(body -> body.type() == BodyType.DYNAMIC
                                    && bodies.stream()
                                            .noneMatch(known -> known.id().equals(body.id())))
                            .forEachOrdered(bodies::add);
                }
            }
        }
        return new Jointed(bodies, List.copyOf(joints.values()));
    }

    /** Returns the ids of the bodies that are no obstacle to the first: its fellows, and what its joints let it pass through. */
    List<String> passable() {
        String held = bodies.get(0).id();
        return Stream.concat(
                        bodies.stream().map(BodyPlan::id),
                        joints.stream()
                                .filter(joint -> !joint.collideConnected()
                                        && endsOf(joint).anyMatch(held::equals))
                                .flatMap(Jointed::endsOf))
                .toList();
    }

    private static boolean holds(JointPlan joint, Frame frame) {
        return !frame.isStripped(joint.id())
                && endsOf(joint).noneMatch(frame::isStripped)
                && frame.joint(joint.id()).filter(state -> !state.isBroken()).isPresent();
    }

    private static Stream<String> endsOf(JointPlan joint) {
        return Stream.concat(joint.body1().stream(), Stream.of(joint.body2()));
    }
}
