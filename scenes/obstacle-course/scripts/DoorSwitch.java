import dev.ballast.geometry.Pose;
import dev.ballast.script.Declared;
import dev.ballast.script.Script;
import dev.ballast.simulation.Command;

/** Goes on a sensor. It lifts a kinematic door while something is in the sensor, and for a while after. */
public class DoorSwitch extends Script {
    @Declared(entity = true, help = "The kinematic body that it lifts.")
    String door;

    @Declared(unit = "m", min = 0)
    double lift = 2.6;

    @Declared(unit = "s", min = 0, help = "How long the door stays open once the sensor is empty.")
    double delay = 3;

    @Declared(live = true, unit = "s")
    double closesIn;

    @Declared(live = true, unit = "m")
    double raised;

    @Override
    protected void onTriggerStay(String other) {
        closesIn = delay;
    }

    @Override
    protected void onPhysicsUpdate(double seconds) {
        closesIn = Math.max(0, closesIn - seconds);
        raised = Math.max(0, Math.min(lift, raised + (closesIn > 0 ? 4 : -2) * seconds));
        Pose shut = simulation().blueprint().worldPose(door);
        push(Command.moveTo(door, Pose.at(0, raised, 0).mul(shut)));
    }
}
