package dev.ballast.editor.plot;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.blueprint.JointState;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Pose;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.recording.Moment;
import dev.ballast.simulation.Contact;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.JointLoad;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector3d;

/** What can be plotted, in the units that the inspector uses. */
enum Quantity {
    SPEED("Speed", "m/s", "The speed of the centre of mass."),
    HEIGHT("Height", "m", "The Y of the body's position in the world."),
    ENERGY("Energy", "J", "Kinetic energy, rotation included, plus potential energy above the world's origin."),
    IMPULSE("Contact impulse", "N·s", "The normal impulses of all the body's contacts in one step, added up."),
    ANGLE("Joint angle", "°", "The second body's angle about the joint's axis."),
    TRAVEL("Joint position", "m", "The second body's travel along the joint's axis, or its distance."),
    FORCE("Joint force", "N", "The size of the force that the joint bears, limits and motors included."),
    TORQUE("Joint torque", "N·m", "The size of the torque that the joint bears, limits and motors included.");

    private final String label;
    private final String unit;
    private final String help;

    Quantity(String label, String unit, String help) {
        this.label = label;
        this.unit = unit;
        this.help = help;
    }

    String label() {
        return label;
    }

    String unit() {
        return unit;
    }

    String help() {
        return help;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean appliesTo(Frame frame, String id) {
        Optional<BodyType> type = frame.blueprint().body(id).map(BodyPlan::type);
        Optional<JointKind> kind = frame.blueprint().joint(id).map(JointPlan::kind);
        return switch (this) {
            case SPEED, HEIGHT -> type.isPresent() && type.get() != BodyType.STATIC;
            case ENERGY -> type.isPresent() && type.get() == BodyType.DYNAMIC;
            case IMPULSE -> type.isPresent();
            case ANGLE, TRAVEL ->
                kind.isPresent()
                        && kind.get() != JointKind.FIXED
                        && frame.joint(id).orElseThrow().isAngular() == (this == ANGLE);
            case FORCE -> kind.isPresent();
            case TORQUE -> kind.isPresent() && kind.get() != JointKind.DISTANCE;
        };
    }

    /** Returns NaN, which is a gap, where the entity was not there or was not read. */
    double valueAt(Moment moment, String id) {
        Frame frame = moment.frame();
        if (!appliesTo(frame, id) || frame.isStripped(id)) {
            return Double.NaN;
        }
        return switch (this) {
            case SPEED ->
                frame.body(id).map(state -> state.linearVelocity().length()).orElse(Double.NaN);
            case HEIGHT -> frame.body(id).map(state -> state.position().y()).orElse(Double.NaN);
            case ENERGY ->
                frame.body(id)
                        .map(state -> energy(frame.blueprint(), id, state))
                        .orElse(Double.NaN);
            case IMPULSE -> moment.readings().covers(id) ? impulse(moment, id) : Double.NaN;
            case ANGLE -> Math.toDegrees(position(frame, id));
            case TRAVEL -> position(frame, id);
            case FORCE -> moment.readings().load(id).map(JointLoad::force).orElse(Double.NaN);
            case TORQUE -> moment.readings().load(id).map(JointLoad::torque).orElse(Double.NaN);
        };
    }

    private static double energy(Blueprint blueprint, String id, BodyState state) {
        BodyPlan body = blueprint.body(id).orElseThrow();
        MassProperties mass = body.mass();
        Pose centre = state.pose().mul(mass.frame());
        Vector3d spin = centre.rotation().transformInverse(state.angularVelocity(), new Vector3d());
        Vector3d gravity = new Vector3d(blueprint.settings().get(PhysicsSettings.GRAVITY))
                .mul(body.settings().get(RigidBody.GRAVITY_SCALE));
        if (body.dimension() == Dimension.TWO_D) {
            gravity.z = 0;
        }
        return mass.mass() * (state.linearVelocity().lengthSquared() / 2 - gravity.dot(centre.position()))
                + spin.mul(spin).dot(mass.inertia()) / 2;
    }

    private static double impulse(Moment moment, String id) {
        Set<String> own = moment.frame().blueprint().body(id).orElseThrow().colliders().stream()
                .map(ColliderPlan::id)
                .collect(Collectors.toSet());
        return moment.readings().contacts().stream()
                .filter(contact -> own.contains(contact.a()) || own.contains(contact.b()))
                .mapToDouble(Contact::impulse)
                .sum();
    }

    private static double position(Frame frame, String id) {
        return frame.joint(id)
                .filter(joint -> !joint.isBroken())
                .map(JointState::position)
                .orElse(Double.NaN);
    }
}
