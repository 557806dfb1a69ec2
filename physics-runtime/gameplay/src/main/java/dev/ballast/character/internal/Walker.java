package dev.ballast.character.internal;

import dev.ballast.backend.BodyState;
import dev.ballast.character.CharacterState;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Simulation;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Moves one character in each step. */
final class Walker implements Behaviour {
    private static final double TURN_RADIANS_PER_SECOND = 14;

    /** It takes no new hold this soon after it has left one. */
    private static final double LETTING_GO_SECONDS = 0.3;

    /** A move of less than this, for each metre from the origin, is an engine's rounding. */
    private static final double ROUNDING = 1e-7;

    private static final double TELEPORT_METRES = 0.05;

    private final String id;
    private Motion motion = new Motion();

    Walker(String id) {
        this.id = id;
    }

    @Override
    public void beforeSolve(Simulation simulation) {
        Figure.of(simulation.blueprint(), id)
                .ifPresent(figure -> simulation.body(id).ifPresent(body -> {
                    Stride stride = new Stride(simulation, figure, motion, body.pose());
                    takeTeleport(stride, motion.sentTo);
                    takeLaunch(stride, body.linearVelocity());
                    move(stride);
                    Support.carry(stride);
                    turn(stride);
                    send(stride, body);
                    motion = stride.motion;
                }));
    }

    @Override
    public Optional<Object> saveState() {
        return Optional.of(motion);
    }

    @Override
    public void restoreState(Object state) {
        motion = (Motion) state;
    }

    @Override
    public Optional<List<Object>> exportState() {
        return Optional.of(motion.stored());
    }

    @Override
    public void importState(List<?> stored) {
        motion = Motion.of(stored);
    }

    /** Other holds are found anew in each step, but a route would go on in thin air. */
    private static void takeTeleport(Stride stride, Vector3dc expected) {
        CharacterState.Mode mode = stride.motion.mode;
        if ((mode == CharacterState.Mode.VAULTING || mode == CharacterState.Mode.MANTLING)
                && stride.pose.position().distance(expected) > TELEPORT_METRES) {
            stride.leave(Motion.NONE);
        }
    }

    private static void takeLaunch(Stride stride, Vector3dc velocity) {
        Motion next = stride.motion;
        if (velocity.distance(next.reported) > 1e-3) {
            next.velocity = new Vector3d(0, velocity.y(), 0);
            next.drift = Level.part(velocity);
            next.support = Optional.empty();
            next.sinceGround = Motion.LONG_AGO;
            stride.enter(CharacterState.Mode.AIRBORNE);
        }
    }

    private static void move(Stride stride) {
        boolean free = stride.motion.isGrounded() || stride.motion.mode == CharacterState.Mode.AIRBORNE;
        if (free && stride.figure.hasParkour() && stride.motion.sinceLetGo > LETTING_GO_SECONDS && takesHold(stride)) {
            return;
        }
        switch (stride.motion.mode) {
            case GROUNDED, AIRBORNE -> Walking.step(stride);
            case VAULTING, MANTLING -> Scrambling.step(stride);
            case HANGING -> Hanging.step(stride);
            case CLIMBING -> Climbing.step(stride);
            case WALL_RUNNING -> WallRunning.step(stride);
        }
    }

    private static boolean takesHold(Stride stride) {
        return Climbing.tryToBegin(stride)
                || Scrambling.tryToBegin(stride)
                || Hanging.tryToBegin(stride)
                || WallRunning.tryToBegin(stride);
    }

    private static void turn(Stride stride) {
        Vector3dc aim = switch (stride.motion.mode) {
            case GROUNDED, AIRBORNE -> stride.wish;
            case WALL_RUNNING -> Level.part(stride.motion.velocity);
            default -> stride.motion.toWall;
        };
        if (!stride.figure.isFlat() && aim.lengthSquared() > 0) {
            double most = TURN_RADIANS_PER_SECOND * stride.seconds;
            double angle = stride.figure.facing(stride.pose).angleSigned(aim, new Vector3d(0, 1, 0));
            stride.pose = Pose.of(
                    stride.pose.position(),
                    Rotations.about(0, 1, 0, Math.max(-most, Math.min(most, angle)))
                            .mul(stride.pose.rotation()));
        }
    }

    /** A character at rest sends nothing, so that what it touches can sleep. */
    private void send(Stride stride, BodyState body) {
        boolean still = stride.pose.isCloseTo(
                body.pose(), ROUNDING * (10 + body.position().length()));
        Vector3dc velocity = still
                ? Motion.NONE
                : stride.pose.position().sub(body.position(), new Vector3d()).div(stride.seconds);
        stride.motion.reported = velocity;
        stride.motion.sentTo = stride.pose.position();
        if (!still || body.linearVelocity().lengthSquared() > 0) {
            stride.simulation.push(Command.setLinearVelocity(id, velocity));
            stride.simulation.push(Command.moveTo(id, still ? body.pose() : stride.pose));
        }
    }
}
