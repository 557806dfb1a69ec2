import dev.ballast.geometry.Pose;
import dev.ballast.script.Declared;
import dev.ballast.script.Script;
import dev.ballast.simulation.Command;
import org.joml.Vector3d;

/** Goes on the character. It times the run, and after a fall goes back to the last checkpoint. */
public class Racer extends Script {
    @Declared(entity = true, help = "The sensor that ends the run.")
    String finish;

    @Declared(unit = "m", help = "Below this height it has fallen.")
    double lowest = -4;

    @Declared(live = true, unit = "s")
    double time;

    @Declared(live = true)
    int falls;

    @Declared(live = true)
    boolean finished;

    @Declared(live = true)
    Vector3d checkpoint;

    @Override
    protected void onStart() {
        checkpoint.set(pose().position());
    }

    @Override
    protected void onPhysicsUpdate(double seconds) {
        time += finished ? 0 : seconds;
        if (pose().position().y() < lowest) {
            falls++;
            push(Command.teleport(id(), Pose.of(checkpoint, pose().rotation())));
            push(Command.setLinearVelocity(id(), new Vector3d()));
        }
    }

    @Override
    protected void onTriggerEnter(String other) {
        if (other.equals(finish) && !finished) {
            finished = true;
            log(String.format("Finished in %.1f s. Falls: %d.", time, falls));
        } else if (entity(other).displayName().startsWith("Checkpoint")) {
            checkpoint.set(pose(other).position());
        }
    }
}
