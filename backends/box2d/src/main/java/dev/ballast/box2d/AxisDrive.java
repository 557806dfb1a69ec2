package dev.ballast.box2d;

import com.badlogic.gdx.physics.box2d.Joint;
import com.badlogic.gdx.physics.box2d.joints.PrismaticJoint;
import dev.ballast.backend.Drive;
import dev.ballast.backend.JointAxis;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Drives one axis: by one of Box2D's motors where the drive is rigid and the axis has one, and else by a spring. */
final class AxisDrive implements JointPart {
    private final Supplier<Drive> current;
    private final @Nullable AngularMotor turner;
    private final @Nullable PrismaticJoint slider;
    private final Spring spring;

    AxisDrive(Ends ends, JointAxis axis, Joint base, Supplier<Drive> current) {
        this.current = current;
        turner = axis.isAngular() ? new AngularMotor(ends) : null;
        slider = !axis.isAngular() && base instanceof PrismaticJoint prismatic ? prismatic : null;
        spring = new Spring(ends, axis);
    }

    @Override
    public void prepare(double seconds, double stepSeconds) {
        Drive drive = current.get();
        boolean byMotor = drive.isRigid() && !drive.isOff() && (turner != null || slider != null);
        if (slider != null) {
            slider.enableMotor(byMotor);
            slider.setMotorSpeed(Floats.of(drive.speed()));
            slider.setMaxMotorForce(Floats.of(drive.maxForce()));
        } else if (turner != null && byMotor) {
            turner.run(drive.speed(), drive.maxForce(), seconds);
        } else if (turner != null) {
            turner.stop();
        }
        spring.prepare(byMotor ? Drive.OFF : drive, seconds, stepSeconds);
    }

    @Override
    public void read(double seconds, Load load) {
        if (turner != null) {
            turner.addTo(load);
        }
        spring.read(seconds, load);
    }

    @Override
    public void destroy() {
        if (turner != null) {
            turner.stop();
        }
        spring.destroy();
    }
}
