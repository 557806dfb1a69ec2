package dev.ballast.box2d;

import com.badlogic.gdx.physics.box2d.Joint;
import com.badlogic.gdx.physics.box2d.joints.RopeJointDef;
import dev.ballast.backend.JointAxis;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * One end of a linear limit, or a least distance. The rope is the only joint of Box2D's that pushes one way, so this is
 * a long one, tied so far back along the axis that its end moves in what is nearly a straight line.
 */
final class LinearStop implements JointPart {
    private static final double LENGTH = 100;
    /** No solve closes a wider gap. */
    private static final double NEAR = 10;

    private static final double MOST_SHIFT = 0.25;
    private static final double MOST_SWING = 0.005;

    private final Ends ends;
    private final JointAxis axis;
    private final double bound;
    private final int side;
    private final Vector2d tiedAt = new Vector2d();
    private final Vector2d tiedAlong = new Vector2d();
    private @Nullable Joint rope;

    /** The side is 1 for a greatest position and -1 for a least. */
    LinearStop(Ends ends, JointAxis axis, double bound, int side) {
        this.ends = ends;
        this.axis = axis;
        this.bound = bound;
        this.side = side;
    }

    @Override
    public void prepare(double seconds, double stepSeconds) {
        Row row = ends.row(axis);
        double gap = side * (bound - row.position());
        Place first = ends.first.place();
        Vector2d point = first.transformInverse(row.point());
        Vector2d direction =
                first.rotateInverse(row.direction().x(), row.direction().y());
        if (rope != null && point.distance(tiedAt) < MOST_SHIFT && direction.distance(tiedAlong) < MOST_SWING) {
            return;
        }
        destroy();
        if (gap < NEAR) {
            tiedAt.set(point);
            tiedAlong.set(direction);
            RopeJointDef definition = new RopeJointDef();
            definition.localAnchorA.set(Floats.of(point.fma(side * (gap - LENGTH), direction)));
            definition.localAnchorB.set(Floats.of(ends.frame2.position()));
            definition.maxLength = (float) LENGTH;
            rope = ends.create(definition, true);
        }
    }

    @Override
    public void read(double seconds, Load load) {
        load.add(rope);
    }

    @Override
    public void destroy() {
        ends.destroy(rope);
        rope = null;
    }
}
