package dev.ballast.character.internal;

import dev.ballast.character.CharacterController;
import dev.ballast.character.CharacterState;
import dev.ballast.character.Parkour;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Property;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.Queries;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Ray;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.Slide;
import dev.ballast.simulation.SlideRules;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One step of one character: what it is asked to do, what is around it, and where it has got to. */
final class Stride {
    final Simulation simulation;
    final Figure figure;
    final Motion motion;
    final Controls controls;
    final Queries queries;
    final double seconds;

    /** The level way that the player asks for, no longer than 1. */
    final Vector3dc wish;

    Pose pose;

    Stride(Simulation simulation, Figure figure, Motion before, Pose start) {
        this.simulation = simulation;
        this.figure = figure;
        pose = start;
        seconds = simulation.stepSeconds();
        motion = before.after(seconds);
        queries = simulation.queries(figure.body().dimension());
        controls = simulation.controls(figure.entity().get(CharacterController.PLAYER));
        wish = figure.isFlat() ? new Vector3d(controls.right(), 0, 0) : controls.direction();
        if (controls.wasPressed(Controls.JUMP)) {
            motion.sinceJumpPress = 0;
        }
    }

    Vector3d feet() {
        return figure.feet(pose);
    }

    /** Returns a time of the parkour component, without which nothing is forgiven. */
    double leeway(Property<Double> key) {
        return figure.hasParkour() ? figure.get(key) + 1e-9 : 0;
    }

    boolean wantsJump() {
        return motion.sinceJumpPress <= leeway(Parkour.JUMP_BUFFER);
    }

    boolean wantsDrop() {
        return controls.isHeld(Controls.DROP) || (figure.isFlat() && controls.forward() < -0.5);
    }

    /** Tells whether the player steers roughly along a level direction. */
    boolean steers(Vector3dc direction) {
        return wish.dot(direction) > 0.3;
    }

    void enter(CharacterState.Mode mode) {
        if (motion.mode != mode) {
            motion.mode = mode;
            motion.secondsInMode = 0;
        }
    }

    /** Takes hold of a wall, which uses up any jump and any speed. */
    void grip(CharacterState.Mode mode, String body, Vector3dc toWall) {
        enter(mode);
        motion.support = Optional.of(body);
        motion.toWall = toWall;
        motion.velocity = Motion.NONE;
        motion.drift = Motion.NONE;
        motion.sinceGround = Motion.LONG_AGO;
        motion.sinceJumpPress = Motion.LONG_AGO;
    }

    /** Leaves its support with a velocity, and with what the support gives it. */
    void leave(Vector3dc velocity) {
        Vector3dc given = Support.velocityUnder(this);
        motion.drift = Level.part(given);
        motion.velocity = velocity.add(0, Math.max(0, given.y()), 0, new Vector3d());
        motion.support = Optional.empty();
        enter(CharacterState.Mode.AIRBORNE);
    }

    /** Jumps, with a level velocity. */
    void jump(Vector3dc level) {
        Vector3dc drift = motion.drift;
        leave(new Vector3d(level.x(), figure.jumpSpeed(), level.z()));
        motion.drift = motion.drift.add(drift, new Vector3d());
        motion.sinceGround = Motion.LONG_AGO;
        motion.sinceJumpPress = Motion.LONG_AGO;
    }

    /** Jumps backward off the wall that it holds, keeping any speed along it. */
    void kickOff() {
        motion.sinceLetGo = 0;
        jump(Level.across(motion.velocity, motion.toWall)
                .fma(-figure.get(CharacterController.WALK_SPEED), motion.toWall));
    }

    void letGo() {
        motion.sinceLetGo = 0;
        leave(motion.velocity);
    }

    Slide move(Vector3dc way, SlideRules rules, QueryFilter filter) {
        Pose capsule = pose.mul(figure.capsule().pose());
        Slide slide = queries.moveAndSlide(figure.capsule().shape(), capsule, way, rules, filter);
        pose = Pose.of(slide.position().sub(capsule.position(), new Vector3d()).add(pose.position()), pose.rotation());
        return slide;
    }

    /** Moves as a climber does, who takes no steps and does not keep to the ground. */
    Slide glide(Vector3dc way) {
        return move(way, figure.rules().withStepHeight(0).withSnap(0), figure.filter());
    }

    /** Sweeps the capsule from some way off its present place. */
    Optional<Hit> sweep(Vector3dc offset, Vector3dc direction, double distance) {
        Pose capsule = pose.mul(figure.capsule().pose());
        return queries.sweep(
                figure.capsule().shape(),
                capsule.rotation(),
                Ray.of(capsule.position().add(offset, new Vector3d()), direction, distance),
                figure.filter());
    }
}
