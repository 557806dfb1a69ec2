package game;

import dev.ballast.script.Declared;
import dev.ballast.script.Script;
import dev.ballast.simulation.Command;
import org.joml.Vector3d;
import org.jspecify.annotations.NullMarked;

/** Has a declared field of every type. */
@NullMarked
public class Mover extends Script {
    enum Sense {
        AHEAD,
        STRAIGHT_BACK
    }

    @Declared(entity = true, help = "The body that it moves.")
    String target = "";

    @Declared
    Vector3d way = new Vector3d();

    @Declared(unit = "m/s", min = 0, max = 10)
    double speed;

    @Declared
    float gain;

    @Declared
    int times;

    @Declared
    boolean on;

    @Declared
    String note = "";

    @Declared
    Sense sense = Sense.AHEAD;

    @Declared(live = true)
    double velocity;

    @Override
    protected void onPhysicsUpdate(double seconds) {
        velocity = speed * gain * times * (sense == Sense.AHEAD ? 1 : -1);
        if (on && note.equals("Up")) {
            push(Command.setLinearVelocity(target, way.mul(velocity, new Vector3d())));
        }
    }
}
