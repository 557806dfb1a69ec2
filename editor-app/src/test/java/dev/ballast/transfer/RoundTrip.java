package dev.ballast.transfer;

import dev.ballast.asset.Assets;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.Material;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.formats.internal.exchange.Export;
import dev.ballast.formats.internal.exchange.GltfPreset;
import dev.ballast.formats.internal.exchange.Importer;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.project.Project;
import dev.ballast.ragdoll.Muscle;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.vehicle.Vehicle;
import dev.ballast.water.Water;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A scene before an export and after the import of that, and which parts of the two are the same. */
final class RoundTrip {
    final Blueprint before;
    final Blueprint after;
    final List<BodyPlan> bodies;
    final List<BodyPlan> moving;
    final List<JointPlan> joints;
    private final List<String> notes;
    private final Map<String, List<BodyPlan>> byName;

    RoundTrip(Blueprint before, GltfPreset preset) throws IOException, InterruptedException {
        this.before = before;
        Export export = SceneExport.glb(before, preset);
        Assets assets = Assets.from(path -> new ByteArrayInputStream(export.bytes()));
        after = Blueprint.of(
                Importer.of(assets).read("trip.glb").scene(),
                Project.defaults().withAssets(assets).withSettings(before.settings()));
        notes = export.notes();
        bodies = before.bodies().stream()
                .filter(body -> body.dimension() == Dimension.THREE_D)
                .toList();
        moving = bodies.stream().filter(body -> body.type() != BodyType.STATIC).toList();
        joints = before.joints().stream()
                .filter(joint -> joint.dimension() == Dimension.THREE_D)
                .toList();
        byName = after.bodies().stream()
                .collect(Collectors.groupingBy(
                        body -> after.scene().entity(body.id()).displayName()));
    }

    static Pose secondFrame(Blueprint blueprint, JointPlan joint) {
        return blueprint.body(joint.body2()).orElseThrow().pose().mul(joint.frame2());
    }

    boolean reports(String words) {
        return notes.stream().anyMatch(note -> note.contains(words));
    }

    BodyPlan twinOf(BodyPlan body) {
        return byName.getOrDefault(before.scene().entity(body.id()).displayName(), List.of()).stream()
                .filter(other -> other.pose().position().distance(body.pose().position()) < 1e-4)
                .findFirst()
                .orElseThrow(() -> new AssertionError("No body has the name and the place of " + body.id()));
    }

    JointPlan twinOf(JointPlan joint) {
        Set<String> ends =
                movingEnds(before, joint).map(body -> twinOf(body).id()).collect(Collectors.toSet());
        return after.joints().stream()
                .filter(other -> after.scene()
                        .entity(other.id())
                        .displayName()
                        .startsWith(before.scene().entity(joint.id()).displayName()))
                .filter(other -> movingEnds(after, other)
                        .map(BodyPlan::id)
                        .collect(Collectors.toSet())
                        .equals(ends))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No joint has the name and the bodies of " + joint.id()));
    }

    private static Stream<BodyPlan> movingEnds(Blueprint blueprint, JointPlan joint) {
        return Stream.concat(joint.body1().stream(), Stream.of(joint.body2()))
                .map(id -> blueprint.body(id).orElseThrow())
                .filter(body -> body.type() != BodyType.STATIC);
    }

    /** Returns the original, with no muscle in its ragdolls, no pin on their pelvises, and no water or vehicle if those were reported as left out. */
    Blueprint limp() {
        Scene scene = before.authored();
        for (Entity entity : scene.entities()) {
            for (ComponentType pushing : List.of(Water.COMPONENT, Vehicle.COMPONENT)) {
                if (entity.has(pushing) && reports(pushing.name())) {
                    scene = scene.replace(entity.withoutComponent(pushing.name()));
                }
            }
            if (entity.has(Muscle.COMPONENT)) {
                scene = scene.replace(
                        entity.withoutComponent(Muscle.COMPONENT.name()).withoutKey(Entity.OVERRIDES, "pelvis"));
            }
        }
        return before.update(scene);
    }

    /** Returns the import, with the damping, the break forces and the mean of frictions that the export reported as left out. */
    Blueprint withOmissionsRestored() {
        Scene scene = after.authored();
        for (BodyPlan body : reports("Damping is left out") ? moving : List.<BodyPlan>of()) {
            scene = scene.update(
                    twinOf(body).id(),
                    twin -> twin.with(RigidBody.LINEAR_DAMPING, body.settings().get(RigidBody.LINEAR_DAMPING))
                            .with(RigidBody.ANGULAR_DAMPING, body.settings().get(RigidBody.ANGULAR_DAMPING)));
        }
        for (JointPlan joint : joints) {
            if (Double.isFinite(joint.breakForce()) && reports("Joints cannot break")) {
                scene = scene.update(twinOf(joint).id(), twin -> twin.with(Joint.BREAK_FORCE, joint.breakForce()));
            }
        }
        for (Entity entity : reports("not their geometric mean") ? scene.entities() : List.<Entity>of()) {
            if (entity.find(Collider.FRICTION_COMBINE).equals(Optional.of(Material.Combine.AVERAGE))) {
                scene = scene.replace(entity.without(Collider.FRICTION_COMBINE));
            }
        }
        return after.update(scene);
    }
}
