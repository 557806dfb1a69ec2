package dev.ballast.character.internal;

import dev.ballast.character.CharacterController;
import dev.ballast.character.Parkour;
import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.LineStyle;
import dev.ballast.feature.internal.Feature;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.BehaviourProvider;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes characters known to every project, to every simulation and to the overlay. */
public final class Characters extends Feature implements BehaviourProvider {
    private static final LineStyle FOOTING =
            LineStyle.of("Facing, step and slope", 0x7fe0d0).withWidth(1.5).withHiddenOpacity(0.3);
    private static final LineStyle JUMP =
            LineStyle.of("Jump at a walk and a sprint", 0xffd166).withWidth(1.5).withHiddenOpacity(0.25);
    private static final LineStyle REACH =
            LineStyle.of("Reach of the hands", 0xff9f68).withHiddenOpacity(0.25);
    private static final int ARC_PIECES = 24;

    public Characters() {
        super(CharacterController.COMPONENT, "Characters", FOOTING, JUMP, REACH);
    }

    @Override
    public List<ComponentType> components() {
        return List.of(CharacterController.COMPONENT, Parkour.COMPONENT);
    }

    @Override
    public Behaviour behaviourOf(String entityId) {
        return new Walker(entityId);
    }

    @Override
    public boolean runsAfterCommands() {
        return true;
    }

    @Override
    protected void draw(Entity entity, DebugScene scene, DebugLines lines) {
        Figure.of(scene.blueprint(), entity.id()).ifPresent(figure -> {
            Pose pose = scene.poseOf(figure.body());
            Vector3dc feet = figure.feet(pose);
            Vector3dc ahead = figure.facing(pose);
            drawFooting(figure, feet, ahead, lines);
            // In play the arcs would only swing about before the camera.
            if (scene.frame().isEmpty() && figure.jumpSpeed() > 0) {
                drawJump(figure, feet, ahead.mul(figure.get(CharacterController.WALK_SPEED), new Vector3d()), lines);
                drawJump(figure, feet, ahead.mul(figure.get(CharacterController.SPRINT_SPEED), new Vector3d()), lines);
            }
        });
    }

    private static void drawFooting(Figure figure, Vector3dc feet, Vector3dc ahead, DebugLines lines) {
        double radius = figure.radius();
        Vector3d side = figure.isFlat()
                ? new Vector3d()
                : ahead.rotateY(Math.PI / 2, new Vector3d()).mul(radius);
        lines.circle(
                feet.add(0, figure.get(CharacterController.STEP_HEIGHT), 0, new Vector3d()),
                ahead.mul(radius, new Vector3d()),
                side,
                FOOTING);
        Vector3d toe = feet.fma(radius, ahead, new Vector3d());
        double slope = figure.get(CharacterController.SLOPE_LIMIT);
        lines.arrow(toe, toe.fma(2 * radius, ahead, new Vector3d()), FOOTING);
        lines.line(
                toe,
                toe.fma(2 * radius * Math.cos(slope), ahead, new Vector3d()).add(0, 2 * radius * Math.sin(slope), 0),
                FOOTING);
    }

    /** Draws the way of the feet until they are as low as they began, and with parkour that of the hands from where they can catch. */
    private static void drawJump(Figure figure, Vector3dc feet, Vector3dc velocity, DebugLines lines) {
        double duration = 2 * figure.jumpSpeed() / figure.gravity();
        List<Vector3d> arc = IntStream.rangeClosed(0, ARC_PIECES)
                .mapToDouble(piece -> duration * piece / ARC_PIECES)
                .mapToObj(time -> feet.fma(time, velocity, new Vector3d())
                        .add(0, time * (figure.jumpSpeed() - figure.gravity() * time / 2), 0))
                .toList();
        Vector3dc hands = Level.direction(velocity)
                .mul(figure.radius())
                .add(0, Math.max(figure.get(Parkour.REACH), figure.get(Parkour.MANTLE_HEIGHT)), 0);
        for (int piece = 0; piece < ARC_PIECES; piece++) {
            lines.line(arc.get(piece), arc.get(piece + 1), JUMP);
            if (figure.hasParkour() && 2 * piece >= ARC_PIECES) {
                lines.line(
                        hands.add(arc.get(piece), new Vector3d()),
                        hands.add(arc.get(piece + 1), new Vector3d()),
                        REACH);
            }
        }
        lines.mark(arc.get(ARC_PIECES), 4, 5, JUMP);
        if (figure.hasParkour()) {
            Vector3d highest = hands.add(arc.get(ARC_PIECES / 2), new Vector3d());
            lines.line(arc.get(ARC_PIECES / 2), highest, REACH.faded(0.4));
            lines.mark(highest, 4, 5, REACH);
        }
    }
}
