package dev.ballast.editor.touch;

import dev.ballast.backend.BodyType;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.play.Hand;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.recording.Act;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Frame;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A hand that keeps dynamic bodies still. Under a gizmo they would fall between two moves of the pointer, and ever faster. */
public record Steadying(List<String> bodies) implements Hand {
    @Override
    public List<Act.Touch> pull(Frame frame, double seconds) {
        Vector3dc gravity = frame.blueprint().settings().get(PhysicsSettings.GRAVITY);
        return bodies.stream()
                .flatMap(id -> frame.blueprint().body(id).stream())
                .filter(body -> body.type() == BodyType.DYNAMIC)
                .flatMap(body -> Stream.of(
                        Command.setLinearVelocity(body.id(), new Vector3d()),
                        Command.setAngularVelocity(body.id(), new Vector3d()),
                        Command.force(
                                body.id(),
                                Spring.atMost(
                                        Grab.STRONGEST,
                                        gravity.mul(
                                                -body.mass().mass()
                                                        * body.settings().get(RigidBody.GRAVITY_SCALE),
                                                new Vector3d())))))
                .map(command -> new Act.Touch("Held", bodies.get(0), command))
                .toList();
    }
}
