package dev.ballast.ragdoll;

import dev.ballast.backend.JointAxis;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Collider;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.formats.internal.model.Surface;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.Shape;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.ragdoll.internal.BoundRig;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/** A ragdoll left to itself above a floor, and what can be measured of how it ends. */
final class Fall {
    static final String DOLL = "doll";
    private static final double STILL = 0.1;
    private static final int SECONDS = 10;

    private final Blueprint blueprint;
    private final BoundRig puppet;
    private final Frame last;

    Fall(Entity doll, Project project, String backend) {
        blueprint = Blueprint.of(
                stage(doll), project.withSettings(project.settings().with(PhysicsSettings.BACKEND_3D, backend)));
        puppet = BoundRig.of(blueprint, DOLL).orElseThrow();
        try (Simulation simulation = Simulation.start(blueprint)) {
            do {
                simulation.step();

            } while (simulation.frame().time() < SECONDS && simulation.frame().awakeBodies() > 0);
            last = simulation.frame();
        }
    }

    static Scene stage(Entity doll) {
        return Scene.of(
                Entity.of("floor")
                        .with(Entity.POSITION, new Vector3d(0, -1, 0))
                        .with(Collider.SIZE, new Vector3d(60, 2, 60)),
                doll);
    }

    /** Returns what keeps it from being still and whole, above the floor. */
    List<String> faults() {
        List<String> faults = new ArrayList<>();
        check(faults, "speed", fastest(last), STILL);
        bones().forEach(bone ->
                check(faults, "depth in the floor of " + bone.id(), -underside(bone, last.poseOf(bone)), 0.02));
        check(
                faults,
                "joint gap",
                blueprint.joints().stream()
                        .mapToDouble(
                                joint -> last.joint(joint.id()).orElseThrow().gap())
                        .max()
                        .orElse(0),
                0.02);
        blueprint
                .joints()
                .forEach(joint -> check(
                        faults,
                        "degrees past the limit of " + joint.id(),
                        Math.toDegrees(excess(joint, last::worldPose)),
                        5));

        return faults;
    }

    /** Returns the fastest that a bone gets with no gravity, which only an overlap or a broken limit can cause. */
    double pop() {
        Project weightless = blueprint
                .project()
                .withSettings(blueprint.project().settings().with(PhysicsSettings.GRAVITY, new Vector3d()));
        double pop = 0;
        try (Simulation simulation = Simulation.start(blueprint.authored(), weightless)) {
            for (int step = 0; step < 10; step++) {
                simulation.step();
                pop = Math.max(pop, fastest(simulation.frame()));
            }
            // Engines also part bodies by moving them, at no speed.
            Frame frame = simulation.frame();
            return Math.max(
                    pop,
                    bones().mapToDouble(bone -> frame.poseOf(bone)
                                            .position()
                                            .distance(bone.pose().position()))
                                    .max()
                                    .orElse(0)
                            / frame.time());
        }
    }

    /** Returns how far above the floor the highest of the pelvis, the back and the head is, as a share of its standing height. */
    double trunkHeight() {
        return bones().filter(bone -> bone.id().matches(".*/(pelvis|spine|chest|head)"))
                        .mapToDouble(bone -> underside(bone, last.poseOf(bone)))
                        .max()
                        .orElse(0)
                / puppet.rig().height();
    }

    /** Returns the most that an edge of the skin has grown, as a share of the standing height. */
    double tear() {
        Model model = puppet.rig().model();
        List<Matrix4d> standing = puppet.skinPose(blueprint::worldPose, model.restPose());
        double most = 0;
        for (Surface surface : model.surfaces()) {
            float[] before = surface.positionsIn(standing);
            float[] after = surface.positionsIn(skinPose());
            int[] corners = surface.indices();
            for (int i = 0; i < corners.length; i++) {
                int next = corners[i % 3 == 2 ? i - 2 : i + 1];
                most = Math.max(most, length(after, corners[i], next) - length(before, corners[i], next));
            }
        }
        return most / puppet.rig().height();
    }

    List<Matrix4d> skinPose() {
        return puppet.skinPose(last::worldPose, puppet.rig().model().restPose());
    }

    /** Returns how far, in radians, a joint is beyond its limits. */
    static double excess(JointPlan joint, Function<String, Pose> poses) {
        Quaterniondc turn = joint.relativePose(poses.apply(joint.body1().orElseThrow()), poses.apply(joint.body2()))
                .rotation();
        double twist = Rotations.twistAboutX(turn);
        Vector3d swing = Rotations.toVector(turn.mul(Rotations.about(1, 0, 0, -twist), new Quaterniond()));
        double out = Math.hypot(
                swing.y / Math.max(1e-9, joint.limit(JointAxis.ANGULAR_Y).max()),
                swing.z / Math.max(1e-9, joint.limit(JointAxis.ANGULAR_Z).max()));
        return Math.max(
                Math.abs(joint.limit(JointAxis.ANGULAR_X).excess(twist)), out > 1 ? swing.length() * (1 - 1 / out) : 0);
    }

    static double underside(BodyPlan bone, Pose pose) {
        ColliderPlan collider = bone.colliders().get(0);
        Pose placed = pose.mul(collider.pose());
        Vector3d up = placed.inverse().rotate(new Vector3d(0, 1, 0)).absolute();
        return placed.position().y()
                - (collider.shape() instanceof Shape.Capsule capsule
                        ? up.y * capsule.halfLength() + capsule.radius()
                        : collider.shape() instanceof Shape.Sphere sphere
                                ? sphere.radius()
                                : up.dot(((Shape.Box) collider.shape()).halfSize()));
    }

    private Stream<BodyPlan> bones() {
        return puppet.bones().stream().map(bone -> blueprint.body(bone).orElseThrow());
    }

    private double fastest(Frame frame) {
        return puppet.bones().stream()
                .mapToDouble(
                        bone -> frame.body(bone).orElseThrow().linearVelocity().length())
                .max()
                .orElseThrow();
    }

    private static void check(List<String> faults, String what, double value, double most) {
        if (!(value <= most)) {
            faults.add(String.format(Locale.ROOT, "%s %.3f", what, value));
        }
    }

    private static double length(float[] positions, int a, int b) {
        return Vector3d.distance(
                positions[3 * a],
                positions[3 * a + 1],
                positions[3 * a + 2],
                positions[3 * b],
                positions[3 * b + 1],
                positions[3 * b + 2]);
    }
}
