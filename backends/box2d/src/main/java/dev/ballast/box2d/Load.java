package dev.ballast.box2d;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Joint;
import dev.ballast.backend.World;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Sums the impulses that a joint gives its second body, at and about the anchor. */
final class Load {
    private final Vector2d linear = new Vector2d();
    private double angular;

    void clear() {
        linear.zero();
        angular = 0;
    }

    Load copy() {
        Load copy = new Load();
        copy.linear.set(linear);
        copy.angular = angular;
        return copy;
    }

    /** Adds what one of Box2D's joints did in the last solve. */
    void add(@Nullable Joint joint) {
        if (joint != null) {
            Vector2 impulse = joint.getReactionForce(1);
            linear.add(impulse.x, impulse.y);
            angular += joint.getReactionTorque(1);
        }
    }

    void add(Row row, double impulse) {
        if (row.isAngular()) {
            angular += impulse;
        } else {
            linear.fma(impulse, row.direction());
        }
    }

    void report(double seconds, World.LoadSink sink) {
        sink.load(linear.length() / seconds, Math.abs(angular) / seconds);
    }
}
