package dev.ballast.editor.inspector;

import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointState;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Contact;
import dev.ballast.simulation.Frame;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Puts into words what one entity is doing in a running simulation. */
final class Readout {
    private static final int MOST_NAMED = 2;

    private Readout() {}

    /** Returns labels and their values, in order; none for an entity that is neither a joint nor part of a body. */
    static Map<String, String> of(Frame frame, List<Contact> contacts, String id) {
        Map<String, String> lines = new LinkedHashMap<>();
        Optional<BodyPlan> body = frame.blueprint().bodyOf(id);
        Optional<JointState> joint = frame.joint(id);
        if (body.isPresent() || joint.isPresent()) {
            lines.put(
                    "Engine",
                    frame.backend(frame.blueprint().dimensionOf(id))
                            .map(BackendManifest::toString)
                            .orElse("None"));
        }
        body.ifPresent(plan -> describe(frame, plan, lines));
        body.ifPresent(plan -> lines.put("Contacts", touching(frame, contacts, plan, id)));
        joint.ifPresent(state -> describe(state, lines));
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
        lines.put("Velocity (m/s)", numbers(state.linearVelocity(), 2));
        lines.put("Spin (°/s)", numbers(state.angularVelocity().mul(180 / Math.PI, new Vector3d()), 1));
    }

    private static void describe(JointState joint, Map<String, String> lines) {
        lines.put(
                "Joint position",
                joint.isAngular()
                        ? fixed(Math.toDegrees(joint.position()), 1) + "°"
                        : fixed(joint.position(), 3) + " m");
        lines.put("Anchor gap", joint.isBroken() ? "Broken" : fixed(joint.gap() * 1000, 1) + " mm");
    }

    /** Names what the entity touches: with any of its colliders if it is the body, else with its own. */
    private static String touching(Frame frame, List<Contact> contacts, BodyPlan body, String id) {
        Set<String> own = body.id().equals(id)
                ? body.colliders().stream().map(collider -> collider.id()).collect(Collectors.toSet())
                : Set.of(id);
        Scene scene = frame.blueprint().scene();
        List<String> others = contacts.stream()
                .filter(contact -> own.contains(contact.a()) || own.contains(contact.b()))
                .map(contact -> own.contains(contact.a()) ? contact.b() : contact.a())
                .distinct()
                .toList();
        String named = others.stream()
                .limit(MOST_NAMED)
                .map(other -> scene.find(other).map(Entity::displayName).orElse(other))
                .collect(Collectors.joining(", "));
        return others.isEmpty()
                ? "None"
                : others.size() > MOST_NAMED ? named + " +" + (others.size() - MOST_NAMED) : named;
    }

    private static String numbers(Vector3dc vector, int decimals) {
        return fixed(vector.x(), decimals) + ",  " + fixed(vector.y(), decimals) + ",  " + fixed(vector.z(), decimals);
    }

    private static String fixed(double number, int decimals) {
        // A body at rest would otherwise flicker between 0.00 and -0.00.
        return String.format(Locale.ROOT, "%." + decimals + "f", number).replaceFirst("^-(?=[0.]+$)", "");
    }
}
