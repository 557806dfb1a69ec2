package dev.ballast.character.internal;

import dev.ballast.backend.BodyState;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.character.CharacterController;
import dev.ballast.character.CharacterState;
import dev.ballast.character.Ladder;
import dev.ballast.character.Parkour;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.scene.Interval;
import dev.ballast.simulation.Controls;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Ladders. In 3D the character climbs by steering into one, and in 2D by steering up or down. */
final class Climbing {
    private static final double ARM = 0.1;

    /**
     * A ladder within reach.
     *
     * @param into the level way to it, or none where the character is inside it
     * @param above how far its top is above the feet
     */
    private record Rungs(String body, Vector3dc into, double above, boolean solid) {}

    private Climbing() {}

    static boolean tryToBegin(Stride stride) {
        Optional<Rungs> taken = find(stride).filter(rungs -> {
            double climb = climbOf(stride, rungs.into());
            return climb > 0.3
                    ? rungs.above() > stride.figure.get(CharacterController.STEP_HEIGHT)
                    : climb < -0.3 && stride.figure.isFlat() && !rungs.solid() && !stride.motion.isGrounded();
        });
        taken.ifPresent(rungs -> stride.grip(CharacterState.Mode.CLIMBING, rungs.body(), rungs.into()));
        return taken.isPresent();
    }

    static void step(Stride stride) {
        Rungs rungs = find(stride).orElse(null);
        Figure figure = stride.figure;
        if (rungs == null || stride.controls.isHeld(Controls.DROP)) {
            stride.letGo();
            return;
        }
        if (stride.wantsJump()) {
            stride.kickOff();
            return;
        }
        Vector3dc into = stride.motion.toWall;
        double climb = climbOf(stride, into);
        if (climb > 0
                && Ledge.find(
                                stride,
                                Motion.NONE,
                                figure.isFlat() && !rungs.solid() ? Level.direction(stride.wish) : into,
                                figure.radius() + 2 * ARM,
                                new Interval(0, Math.min(rungs.above() + figure.height() / 4, figure.height() / 2)))
                        .filter(ledge -> Scrambling.tryToMantle(stride, ledge))
                        .isPresent()) {
            return;
        }
        double most = figure.get(Parkour.CLIMB_SPEED) * stride.seconds;
        Vector3d way = (figure.isFlat() ? new Vector3d(stride.wish) : Level.across(stride.wish, into)).mul(most / 2);
        way.y = Math.min(climb * most, rungs.above() + ARM / 4);
        stride.glide(way)
                .ground()
                .filter(ground -> climb < 0 || rungs.above() < 0)
                .ifPresent(ground -> Walking.land(stride, ground));
    }

    private static double climbOf(Stride stride, Vector3dc into) {
        return stride.figure.isFlat()
                ? Math.max(-1, Math.min(1, stride.controls.forward() + Math.max(0, stride.wish.dot(into))))
                : stride.wish.dot(into);
    }

    private static Optional<Rungs> find(Stride stride) {
        Blueprint blueprint = stride.simulation.blueprint();
        Set<String> ladders = blueprint.idsWith(Ladder.COMPONENT);
        if (ladders.isEmpty()) {
            return Optional.empty();
        }
        Figure figure = stride.figure;
        Vector3dc feet = stride.feet();
        Shape around = new Shape.Cylinder(figure.radius() + ARM, figure.height() / 4 + ARM / 2);
        Pose legs = Pose.at(feet.x(), feet.y() + figure.height() / 4, feet.z());
        return stride.queries.overlap(around, legs, figure.filter().withSensors()).stream()
                .filter(ladders::contains)
                .findFirst()
                .flatMap(id -> blueprint
                        .bodyOf(id)
                        .flatMap(body ->
                                body.collider(id).map(collider -> rungsOf(stride, body, collider, legs.position()))));
    }

    private static Rungs rungsOf(Stride stride, BodyPlan body, ColliderPlan ladder, Vector3dc legs) {
        Pose pose = stride.simulation
                .body(body.id())
                .map(BodyState::pose)
                .orElse(body.pose())
                .mul(ladder.pose());
        Bounds box = ladder.shape().bounds();
        Vector3d into = Level.direction(
                pose.transform(pose.transformInverse(legs).max(box.min()).min(box.max()))
                        .sub(legs));
        if (stride.figure.isFlat()) {
            into.set(ladder.isSensor() ? 0 : Math.signum(into.x), 0, 0);
        } else if (into.lengthSquared() == 0) {
            into.set(stride.figure.facing(stride.pose));
        }
        return new Rungs(body.id(), into, box.at(pose).max().y() - stride.feet().y, !ladder.isSensor());
    }
}
