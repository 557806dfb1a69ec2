package dev.ballast.editor.inspector;

import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.blueprint.JointState;
import dev.ballast.editor.play.Touches;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.JointLoad;
import dev.ballast.simulation.LiveValues;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Puts into words what one entity is doing in a running simulation. */
final class Readout {
    private static final int MOST_NAMED = 2;

    private Readout() {}

    /** Returns labels and their values, in order; none for an entity that is neither a joint nor part of a body. */
    static Map<String, String> of(Frame frame, Touches touches, Optional<JointLoad> load) {
        String id = touches.entity();
        Blueprint blueprint = frame.blueprint();
        Map<String, String> lines = new LinkedHashMap<>();
        Optional<BodyPlan> body = blueprint.bodyOf(id);
        blueprint
                .joint(id)
                .map(JointPlan::dimension)
                .or(() -> body.map(BodyPlan::dimension))
                .ifPresent(world -> lines.put(
                        "Engine",
                        frame.backend(world).map(BackendManifest::toString).orElse("None installed")));
        if (frame.isStripped(id)
                || body.filter(plan -> frame.isStripped(plan.id())).isPresent()) {
            lines.put("State", "Stripped from the world");
            return lines;
        }
        body.ifPresent(plan -> describe(frame, plan, lines));
        blueprint.scene().entity(id).components().stream()
                .flatMap(component -> blueprint.project().components().find(component.name()).stream())
                .flatMap(type -> frame.stateOf(id, type).stream())
                .filter(LiveValues.class::isInstance)
                .forEach(state -> lines.putAll(((LiveValues) state).liveValues()));
        body.ifPresent(plan -> describe(touches, plan, blueprint.scene(), lines));
        frame.joint(id).ifPresent(state -> describe(state, lines));
        load.ifPresent(borne -> {
            lines.put("Joint force", fixed(borne.force(), 2) + " N");
            lines.put("Joint torque", fixed(borne.torque(), 2) + " N·m");
        });
        return lines;
    }

    private static void describe(Frame frame, BodyPlan body, Map<String, String> lines) {
        if (body.type() == BodyType.STATIC) {
            lines.put("State", "Static");
            return;
        }
        BodyState state = frame.body(body.id()).orElseGet(body::start);
        lines.put("State", state.isSleeping() ? "Asleep" : "Awake");
        lines.put("Speed", fixed(state.linearVelocity().length(), 2) + " m/s");
        List<String> velocity = parts(state.linearVelocity(), 2);
        List<String> spin = parts(state.angularVelocity().mul(180 / Math.PI, new Vector3d()), 1);
        boolean flat = body.dimension() == Dimension.TWO_D;
        lines.put("Velocity (m/s)", String.join(",  ", flat ? velocity.subList(0, 2) : velocity));
        lines.put("Spin (°/s)", String.join(",  ", flat ? spin.subList(2, 3) : spin));
    }

    private static void describe(JointState joint, Map<String, String> lines) {
        lines.put("Joint", joint.isBroken() ? "Broken" : "Holding");
        if (!joint.isBroken()) {
            lines.put(
                    "Joint position",
                    joint.isAngular()
                            ? fixed(Math.toDegrees(joint.position()), 1) + "°"
                            : fixed(joint.position(), 3) + " m");
            lines.put("Anchor gap", fixed(joint.gap() * 1000, 1) + " mm");
        }
    }

    /** A body speaks for all its colliders, and any other entity for its own. */
    private static void describe(Touches touches, BodyPlan body, Scene scene, Map<String, String> lines) {
        List<ColliderPlan> own = body.colliders().stream()
                .filter(collider -> List.of(body.id(), collider.id()).contains(touches.entity()))
                .toList();
        if (own.stream().anyMatch(collider -> !collider.isSensor())) {
            lines.put("Contacts", names(touches.contacts(), scene));
        }
        if (own.stream().anyMatch(ColliderPlan::isSensor)) {
            lines.put("In the sensor", names(touches.overlaps(), scene));
        } else if (!touches.overlaps().isEmpty()) {
            lines.put("Inside", names(touches.overlaps(), scene));
        }
    }

    private static String names(List<String> ids, Scene scene) {
        String named = ids.stream()
                .limit(MOST_NAMED)
                .map(other -> scene.find(other).map(Entity::displayName).orElse(other))
                .collect(Collectors.joining(", "));
        return ids.isEmpty() ? "None" : ids.size() > MOST_NAMED ? named + " +" + (ids.size() - MOST_NAMED) : named;
    }

    private static List<String> parts(Vector3dc vector, int decimals) {
        return List.of(fixed(vector.x(), decimals), fixed(vector.y(), decimals), fixed(vector.z(), decimals));
    }

    private static String fixed(double number, int decimals) {
        // A body at rest would otherwise flicker between 0.00 and -0.00.
        return String.format(Locale.ROOT, "%." + decimals + "f", number).replaceFirst("^-(?=[0.]+$)", "");
    }
}
