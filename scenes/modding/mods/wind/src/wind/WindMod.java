package wind;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.debug.LineStyle;
import dev.ballast.geometry.Pose;
import dev.ballast.mod.Mod;
import dev.ballast.mod.ModContext;
import dev.ballast.mod.ModEvent;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Simulation;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.NullMarked;

/** Adds a component that blows on the bodies in its entity's sensor. */
@NullMarked
public final class WindMod implements Mod {
    public static final Property<Vector3dc> VELOCITY = Property.of(
                    "wind", "velocity", ValueType.VECTOR, new Vector3d(5, 0, 0))
            .unit(Unit.METRES_PER_SECOND)
            .range(-100, 100)
            .help("How fast the air moves, along the entity's own axes.");
    public static final Property<Double> DRAG = Property.of("wind", "drag", ValueType.NUMBER, 2.0)
            .unit(Unit.of("N·s/m"))
            .range(0, 50)
            .help("The force on a body for each m/s that it lags behind the air.");
    public static final ComponentType WIND =
            ComponentType.of("wind", "Wind Zone", "Blows on the bodies in this entity's sensor.", VELOCITY, DRAG);

    private static final LineStyle AIR = LineStyle.of("Wind", 0xb8f0ff).withWidth(2);

    @Override
    public void initialise(ModContext context) {
        context.register(WIND, id -> simulation -> blow(id, simulation));
        context.events().subscribe(ModEvent.DebugDraw.class, WindMod::draw);
    }

    private static void blow(String id, Simulation simulation) {
        Entity zone = simulation.blueprint().scene().entity(id);
        Vector3dc air = simulation.worldPose(id).rotate(zone.get(VELOCITY));
        simulation.overlapping(id).stream()
                .flatMap(collider -> simulation.blueprint().bodyOf(collider).stream())
                .filter(body -> body.type() == BodyType.DYNAMIC)
                .map(BodyPlan::id)
                .distinct()
                .forEach(body -> {
                    Vector3d lag = air.sub(simulation.body(body).orElseThrow().linearVelocity(), new Vector3d());
                    simulation.push(Command.force(body, lag.mul(zone.get(DRAG))));
                });
    }

    private static void draw(ModEvent.DebugDraw event) {
        for (String id : event.scene().blueprint().idsWith(WIND)) {
            Pose pose = event.scene().worldPose(id);
            Vector3dc velocity = event.scene().blueprint().scene().entity(id).get(VELOCITY);
            for (int side = -1; side <= 1; side++) {
                Vector3d from = new Vector3d(0, 0, side);
                event.lines().arrow(pose.transform(from), pose.transform(from.fma(0.5, velocity)), AIR);
            }
        }
    }
}
