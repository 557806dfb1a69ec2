package dev.ballast.vehicle.internal;

import dev.ballast.debug.Appearance;
import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.LineStyle;
import dev.ballast.feature.internal.Feature;
import dev.ballast.feature.internal.Surroundings;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.Shape;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.BehaviourProvider;
import dev.ballast.vehicle.Vehicle;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes vehicles known to every project, to every simulation and to the overlay. */
public final class Vehicles extends Feature implements BehaviourProvider, Appearance {
    private static final LineStyle TRAVEL =
            LineStyle.of("Suspension and facing", 0x7fe0d0).withWidth(1.5).withHiddenOpacity(0.5);
    private static final LineStyle TURN =
            LineStyle.of("Tightest turn", 0xffd166).withHiddenOpacity(0.3);
    private static final LineStyle SLIDING =
            LineStyle.of("Sliding tyre", 0xffffff).withWidth(2.5).withHiddenOpacity(0.8);
    private static final int RUBBER = 0x2b2e35;
    private static final int STEEL = 0xc4c9d2;

    public Vehicles() {
        super(Vehicle.COMPONENT, "Vehicles", TRAVEL, TURN, SLIDING);
    }

    @Override
    public Behaviour behaviourOf(String entityId) {
        return new Driver(entityId);
    }

    @Override
    public boolean runsAfterCommands() {
        return true;
    }

    @Override
    public List<Piece> piecesOf(String entityId, DebugScene scene) {
        List<Piece> pieces = new ArrayList<>();
        Chassis.of(scene.blueprint(), entityId).ifPresent(chassis -> {
            Ride ride = rideOf(chassis, scene);
            double radius = chassis.radius();
            for (int wheel = 0; wheel < Chassis.WHEELS; wheel++) {
                Pose pose = Pose.of(
                        hubOf(chassis, ride, wheel),
                        Rotations.fromAngles(
                                ride.wheels().get(wheel).rolled(),
                                chassis.angleOf(wheel, ride.steering()),
                                Math.PI / 2));
                pieces.add(Piece.of(new Shape.Cylinder(radius, 0.38 * radius), pose, RUBBER));
                // A plain cylinder would not be seen to turn.
                pieces.add(Piece.of(new Shape.Box(new Vector3d(0.4 * radius)), pose, STEEL));
            }
        });
        return pieces;
    }

    @Override
    protected void draw(Entity entity, DebugScene scene, DebugLines lines) {
        Chassis.of(scene.blueprint(), entity.id()).ifPresent(chassis -> {
            Pose pose = scene.poseOf(chassis.body());
            Ride ride = rideOf(chassis, scene);
            for (int wheel = 0; wheel < Chassis.WHEELS; wheel++) {
                Vector3dc mount = chassis.mounts().get(wheel);
                if (scene.frame().isEmpty()) {
                    lines.line(
                            pose.transform(mount),
                            pose.transform(mount.sub(0, chassis.travel(), 0, new Vector3d())),
                            TRAVEL);
                    lines.mark(pose.transform(mount), 4, 3, TRAVEL);
                } else if (ride.wheels().get(wheel).sliding()) {
                    lines.mark(
                            pose.transform(hubOf(chassis, ride, wheel).sub(0, chassis.radius(), 0)), 16, 11, SLIDING);
                }
            }
            if (scene.frame().isEmpty()) {
                drawTurns(chassis, pose.mul(Pose.of(axleOf(chassis, ride), Pose.IDENTITY.rotation())), lines);
            }
        });
    }

    /** Draws, from the ground below the rear axle, the way ahead and a quarter of the tightest circle to each side. */
    private static void drawTurns(Chassis chassis, Pose axle, DebugLines lines) {
        double wheelbase = chassis.wheelbase();
        lines.arrow(
                axle.transform(new Vector3d(0, 0, wheelbase)),
                axle.transform(new Vector3d(0, 0, 2 * wheelbase)),
                TRAVEL);
        double radius = wheelbase / Math.tan(Math.max(1e-3, chassis.get(Vehicle.STEER_ANGLE)));
        for (int side = -1; side <= 1; side += 2) {
            lines.arc(
                    axle.transform(new Vector3d(side * radius, 0, 0)),
                    axle.rotate(new Vector3d(-side * radius, 0, 0)),
                    axle.rotate(new Vector3d(0, 0, radius)),
                    0,
                    Math.min(Math.PI / 2, 4 * wheelbase / radius),
                    TURN);
        }
    }

    private static Vector3d axleOf(Chassis chassis, Ride ride) {
        return hubOf(chassis, ride, 2).lerp(hubOf(chassis, ride, 3), 0.5).sub(0, chassis.radius(), 0);
    }

    private static Vector3d hubOf(Chassis chassis, Ride ride, int wheel) {
        return chassis.mounts().get(wheel).sub(0, ride.wheels().get(wheel).length(), 0, new Vector3d());
    }

    private static Ride rideOf(Chassis chassis, DebugScene scene) {
        return scene.frame()
                .flatMap(frame -> frame.stateOf(chassis.entity().id(), Vehicle.COMPONENT))
                .map(Ride.class::cast)
                .orElseGet(() -> Ride.parked(
                        chassis, Surroundings.gravity(scene.blueprint()).length()));
    }
}
