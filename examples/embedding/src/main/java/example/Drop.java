package example;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Simulation;
import java.util.Locale;

/** Lets a crate fall for a second, on the one engine that the project depends on. */
public final class Drop {
    private Drop() {}

    public static void main(String[] args) {
        Backend engine = Backends.installed().all().get(0);
        Entity crate = Entity.of("crate").with(RigidBody.MASS, 5.0).with(Collider.COMPONENT);
        Entity level = engine.manifest().dimension() == Dimension.TWO_D
                ? Entity.of("level").with(Space2d.COMPONENT)
                : Entity.of("level");
        try (Simulation simulation = Simulation.start(Scene.of(level).add(crate, "level"), Project.defaults())) {
            for (int step = 0; step < 60; step++) {
                simulation.step();
            }
            double speed = simulation
                    .frame()
                    .body("crate")
                    .orElseThrow()
                    .linearVelocity()
                    .length();
            System.out.printf(
                    Locale.ROOT,
                    "On %s the crate falls at %.1f m/s.%n",
                    engine.manifest().id(),
                    speed);
        }
    }
}
