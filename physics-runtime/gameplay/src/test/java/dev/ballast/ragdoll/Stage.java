package dev.ballast.ragdoll;

import dev.ballast.backend.BodyState;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.file.SceneFile;
import dev.ballast.formats.internal.model.Clip;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.ragdoll.internal.BoundRig;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A ragdoll that plays on one engine, high above a floor unless it is put elsewhere. The first reading starts it. */
final class Stage implements AutoCloseable {
    static final String DOLL = Fall.DOLL;
    static final String PELVIS = DOLL + "/pelvis";

    private Blueprint blueprint;
    private @Nullable Simulation simulation;

    Stage(Path model, String engine) {
        Project project = Project.defaults().withRoot(Objects.requireNonNull(model.getParent()));
        blueprint = Blueprint.of(
                Fall.stage(Entity.of(DOLL)
                        .with(Entity.POSITION, new Vector3d(0, 2, 0))
                        .with(Ragdoll.MODEL, model.getFileName().toString())),
                project.withSettings(project.settings().with(PhysicsSettings.BACKEND_3D, engine)));
    }

    static String bone(String part) {
        return DOLL + "/" + part;
    }

    <T> Stage set(String id, Property<T> property, T value) {
        return edit(scene -> scene.update(id, entity -> entity.with(property, value)));
    }

    Stage mode(String id, RagdollMode mode) {
        return set(id, Muscle.MODE, mode);
    }

    Stage playing(String clip) {
        return set(DOLL, Animation.CLIP, clip);
    }

    Stage weightless() {
        return edit(scene -> scene.withSettings(scene.settings().with(PhysicsSettings.GRAVITY, new Vector3d())));
    }

    /** Edits the scene with its bones, as the editor does; live once it runs. */
    Stage edit(UnaryOperator<Scene> edit) {
        Project project = blueprint().project();
        Expansion expansion = Expansion.of(blueprint().authored(), project.components(), SceneFile.in(project));
        Scene edited = expansion.absorb(edit.apply(expansion.scene()));
        if (simulation == null) {
            blueprint = blueprint.update(edited);
        } else {
            simulation.submit(Input.edit(blueprint().authored().changesTo(edited)));
        }
        return this;
    }

    Blueprint blueprint() {
        return simulation == null ? blueprint : simulation.blueprint();
    }

    BoundRig puppet() {
        return BoundRig.of(blueprint(), DOLL).orElseThrow();
    }

    Clip clip(String name) {
        return puppet().rig().model().clips().stream()
                .filter(clip -> clip.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    Simulation simulation() {
        if (simulation == null) {
            simulation = Simulation.start(blueprint);
        }
        return simulation;
    }

    Frame frame() {
        return simulation().frame();
    }

    BodyState state(String id) {
        return frame().body(id).orElseThrow();
    }

    Stage run(double seconds) {
        sample(seconds, () -> 0);
        return this;
    }

    Stage step() {
        simulation().step();
        return this;
    }

    /** Runs, and takes a value after each step. */
    DoubleSummaryStatistics sample(double seconds, DoubleSupplier value) {
        DoubleSummaryStatistics values = new DoubleSummaryStatistics();
        for (long left = Math.round(seconds / simulation().stepSeconds()); left > 0; left--) {
            step();
            values.accept(value.getAsDouble());
        }
        return values;
    }

    /** Returns the speed of the fastest bone, in m/s. */
    double fastest() {
        return blueprint().bodies().stream()
                .filter(body -> body.id().startsWith(DOLL))
                .mapToDouble(body -> state(body.id()).linearVelocity().length())
                .max()
                .orElseThrow();
    }

    /** Returns the farthest that any bone gets in one step of a run, in metres. Unlike a speed, it shows jumps. */
    double longestStride(double seconds) {
        List<String> bones = puppet().bones();
        Frame[] last = {frame()};
        return sample(seconds, () -> {
                    Frame before = last[0];
                    last[0] = frame();
                    return bones.stream()
                            .mapToDouble(bone -> before.worldPose(bone)
                                    .position()
                                    .distance(last[0].worldPose(bone).position()))
                            .max()
                            .orElseThrow();
                })
                .getMax();
    }

    double widestGap() {
        return blueprint().joints().stream()
                .mapToDouble(joint -> frame().joint(joint.id()).orElseThrow().gap())
                .max()
                .orElseThrow();
    }

    /** Returns where the clip has the bones now. */
    Map<String, Pose> wanted() {
        BoundRig puppet = puppet();
        Model model = puppet.rig().model();
        return puppet.bodiesIn(puppet.rig()
                .clipOf(blueprint().scene().entity(DOLL))
                .map(clip -> model.poseAt(clip, puppet.clipSecondsIn(frame())))
                .orElseGet(model::restPose));
    }

    /** Returns the angle in the world between each bone but the root and the clip's, in degrees. */
    DoubleSummaryStatistics degreesOffClip() {
        return wanted().entrySet().stream()
                .skip(1)
                .mapToDouble(bone ->
                        degreesBetween(bone.getValue(), state(bone.getKey()).pose()))
                .summaryStatistics();
    }

    double metresOffClip() {
        return wanted().entrySet().stream()
                .mapToDouble(bone ->
                        bone.getValue().position().distance(state(bone.getKey()).position()))
                .max()
                .orElseThrow();
    }

    static double degreesBetween(Pose one, Pose other) {
        return Math.toDegrees(
                Rotations.toVector(one.inverse().mul(other).rotation()).length());
    }

    @Override
    public void close() {
        if (simulation != null) {
            simulation.close();
        }
    }
}
