package dev.ballast.box2d;

import com.badlogic.gdx.physics.box2d.Joint;
import dev.ballast.backend.Drive;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.Limit;
import dev.ballast.backend.World;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A joint: one of Box2D's, and a part for each limit and drive that it lacks. */
final class Box2dJoint {
    private static final List<JointAxis> AXES = List.of(JointAxis.LINEAR_X, JointAxis.LINEAR_Y, JointAxis.ANGULAR_Z);

    final Box2dBody first;
    final Box2dBody second;

    /** Whether it is in the list for the present solve. */
    boolean included;

    private final JointDefinition definition;
    private final boolean breakable;
    private final Map<JointAxis, Drive> drives = new EnumMap<>(JointAxis.class);
    private final List<JointPart> parts = new ArrayList<>();
    private final Load impulse = new Load();
    private double solveSeconds = Double.POSITIVE_INFINITY;
    private Ends ends;
    private Joint base;
    private boolean jumped;
    private long loadStep;

    Box2dJoint(JointDefinition definition, Box2dBody first, Box2dBody second) {
        this.definition = definition;
        this.first = first;
        this.second = second;
        breakable = definition.isBreakable();
        ends = new Ends(definition, first, second);
        base = build();
    }

    private Joint build() {
        BaseJoint choice = new BaseJoint(definition, ends);
        Joint joint = ends.create(choice.definition(), definition.collideConnected());
        Limit distance = definition.distance();
        if (distance.min() > 0 && !distance.isLocked()) {
            parts.add(new LinearStop(ends, JointAxis.LINEAR_X, distance.min(), -1));
        }
        for (JointAxis axis : AXES) {
            Limit limit = definition.limit(axis);
            if (axis.isAngular() && !choice.holdsAngle()) {
                parts.add(new AngularStop(ends, limit));
            } else if (!axis.isAngular() && !limit.isFree() && !limit.isLocked()) {
                // A slider's own limit acts only once it has been passed, so it gets these too.
                parts.add(new LinearStop(ends, axis, limit.min(), -1));
                parts.add(new LinearStop(ends, axis, limit.max(), 1));
            }
            if (definition.isDriven(axis)) {
                parts.add(new AxisDrive(ends, axis, joint, () -> drives.getOrDefault(axis, Drive.OFF)));
            }
        }
        return joint;
    }

    void setDrive(JointAxis axis, Drive drive) {
        drives.put(axis, drive);
    }

    /** Notes that a body's angle may have changed by whole turns, which Box2D would try to wind back. */
    void bodyJumped() {
        jumped = true;
    }

    void prepare(double seconds, double stepSeconds) {
        if (jumped
                && Math.abs(ends.angle()) > Math.PI
                && !definition.limit(JointAxis.ANGULAR_Z).isFree()) {
            destroy();
            ends = new Ends(definition, first, second);
            base = build();
        }
        jumped = false;
        for (JointPart part : parts) {
            part.prepare(seconds, stepSeconds);
        }
    }

    void read(double seconds, long step) {
        solveSeconds = seconds;
        if (loadStep != step || !breakable) {
            loadStep = step;
            impulse.clear();
        }
        if (breakable) {
            impulse.add(base);
        }
        for (JointPart part : parts) {
            part.read(seconds, impulse);
        }
    }

    /** Only a joint that can break pays for gathering a whole step's load. For any other, the last solve speaks. */
    void readLoad(double stepSeconds, World.LoadSink sink) {
        if (breakable) {
            impulse.report(stepSeconds, sink);
        } else {
            Load last = impulse.copy();
            last.add(base);
            last.report(solveSeconds, sink);
        }
    }

    void destroy() {
        parts.forEach(JointPart::destroy);
        parts.clear();
        ends.destroy(base);
    }
}
