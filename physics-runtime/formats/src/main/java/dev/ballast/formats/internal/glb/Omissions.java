package dev.ballast.formats.internal.glb;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.Prefab;
import dev.ballast.component.RigidBody;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.model.WornModel;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Component;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Notes what a scene has and neither dialect can hold. */
record Omissions(Output out) {
    void noteAll(List<WornModel> skins) {
        noteSettings();
        out.bodies().stream().filter(body -> body.type() == BodyType.DYNAMIC).forEach(this::noteBody);
        for (JointPlan joint : out.joints()) {
            noteIf(
                    Double.isFinite(Math.min(joint.breakForce(), joint.breakTorque())),
                    "Joints cannot break.",
                    joint.id());
        }
        skins.forEach(skin -> out.note(
                "Ragdolls are limp and in their rest pose: modes, muscles and clips are left out.", skin.owner()));
        Set<String> shapes = out.colliders().map(ColliderPlan::id).collect(Collectors.toSet());
        for (Entity entity : out.entities()) {
            boolean unfit = (entity.has(Collider.COMPONENT) && !shapes.contains(entity.id()))
                    || (entity.has(RigidBody.COMPONENT)
                            && out.blueprint().body(entity.id()).isEmpty())
                    || (entity.has(Joint.COMPONENT)
                            && out.blueprint().joint(entity.id()).isEmpty())
                    || (entity.has(Prefab.COMPONENT)
                            && out.blueprint().problemsOf(entity.id()).stream().anyMatch(Problem::isError));
            noteIf(unfit, "What has an error is left out, as it is in play.", entity.id());
            entity.components().stream()
                    .map(Component::name)
                    .filter(name -> BuiltInComponents.REGISTRY.find(name).isEmpty() && !name.equals(Draft.RECORD))
                    .forEach(name -> out.notes()
                            .add(
                                    "Components that glTF does not know are left out; the bodies and joints that they made are kept.",
                                    name));
        }
    }

    private void noteSettings() {
        PhysicsSettings settings = out.blueprint().settings();
        settings.differingFrom(PhysicsSettings.DEFAULTS).stream()
                .filter(List.of(
                        PhysicsSettings.GRAVITY,
                        PhysicsSettings.TICK_RATE,
                        PhysicsSettings.SUBSTEPS,
                        PhysicsSettings.TIME_SCALE)::contains)
                .forEach(setting ->
                        out.notes().add("Physics settings are left out: make them in the other tool.", setting.key()));
    }

    private void noteBody(BodyPlan body) {
        Component settings = body.settings();
        boolean damped = settings.get(RigidBody.LINEAR_DAMPING) > 0
                || settings.find(RigidBody.ANGULAR_DAMPING).orElse(0.0) > 0;
        noteIf(damped, "Damping is left out.", body.id());
        if (!damped && settings.get(RigidBody.ANGULAR_DAMPING) > 0) {
            out.notes().add("The slight angular damping that bodies have by default is left out.");
        }
        noteIf(body.lockedPosition().any() || body.lockedRotation().any(), "Axis locks are left out.", body.id());
        noteIf(body.isContinuous(), "Continuous collision detection is left out.", body.id());
        noteIf(!settings.get(RigidBody.CAN_SLEEP), "Bodies that never sleep may do so.", body.id());
    }

    private void noteIf(boolean holds, String sentence, String id) {
        if (holds) {
            out.note(sentence, id);
        }
    }
}
