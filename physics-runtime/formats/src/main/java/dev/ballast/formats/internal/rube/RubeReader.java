package dev.ballast.formats.internal.rube;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ballast.component.Space2d;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Interval;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector2dc;
import org.joml.Vector3d;

/** Reads an exported R.U.B.E. world into the 2D world. */
public final class RubeReader {
    private static final double USUAL_RATE = 60;

    private RubeReader() {}

    public static boolean recognises(JsonNode json) {
        return json.path("body").isArray() || (json.has("gravity") && json.has("velocityIterations"));
    }

    public static void read(JsonNode json, Draft draft) {
        Fields world = new Fields(json, "the world");
        draft.update(Draft.ROOT, root -> root.with(Space2d.COMPONENT));
        double stepSeconds = 1 / readSettings(world, draft);
        List<Fields> joints = world.objects("joint", "");
        Set<Integer> seconds =
                joints.stream().map(joint -> joint.integer("bodyB", 0)).collect(Collectors.toSet());
        FilterReader filters = new FilterReader(draft);
        BodyReader reader = new BodyReader(draft, filters, world.flag("allowSleep"));
        List<Fields> bodies = world.objects("body", "");
        List<BodyReader.Added> added = new ArrayList<>();
        for (int i = 0; i < bodies.size(); i++) {
            double done = 0.7 * i / bodies.size();
            draft.reached(done);
            added.add(reader.add(bodies.get(i), seconds.contains(i), done));
        }
        filters.apply();
        for (Fields joint : joints) {
            draft.reached(0.9);
            JointReader.add(joint, added, stepSeconds, draft);
        }
        world.objects("image", "").forEach(image -> draft.notes().add("Images were left out.", image.label()));
        world.noteCustomProperties(draft.notes());
        if (world.has("collisionbitplanes")) {
            draft.notes().add("The names of collision bits were left out. The first bit is layer 0.");
        }
    }

    /** Returns the tick rate. */
    private static double readSettings(Fields world, Draft draft) {
        Vector2dc gravity = world.vector("gravity");
        Interval range = PhysicsSettings.GRAVITY.range();
        if (!range.contains(gravity.x()) || !range.contains(gravity.y())) {
            throw world.wrong("gravity", "within 10,000 m/s²");
        }
        draft.set(PhysicsSettings.GRAVITY, new Vector3d(gravity, 0));
        double rate = world.number("stepsPerSecond");
        if (rate == 0) {
            return USUAL_RATE;
        }
        if (!PhysicsSettings.TICK_RATE.range().contains(rate)) {
            throw world.wrong("stepsPerSecond", "from 1 to 2,000");
        }
        draft.set(PhysicsSettings.TICK_RATE, rate);
        if (world.integer("velocityIterations", RubeWriter.VELOCITY_ITERATIONS) != RubeWriter.VELOCITY_ITERATIONS
                || world.integer("positionIterations", RubeWriter.POSITION_ITERATIONS)
                        != RubeWriter.POSITION_ITERATIONS) {
            draft.notes().add("The solver's iterations were left out. They tune an engine, in the project's settings.");
        }
        return rate;
    }
}
