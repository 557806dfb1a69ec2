package dev.ballast.formats.internal.rube;

import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.Prefab;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.component.internal.EditorFlags;
import dev.ballast.formats.internal.draft.Census;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.draft.Notes;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector2d;

/** Writes a scene's 2D world as R.U.B.E. exports one. */
public final class RubeWriter {
    static final int VELOCITY_ITERATIONS = 8;
    static final int POSITION_ITERATIONS = 3;
    private static final ObjectWriter JSON = JsonMapper.builder()
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .build()
            .writer(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));
    private static final Set<String> NOTHING_LOST = Stream.of(
                    Space2d.COMPONENT,
                    RigidBody.COMPONENT,
                    Collider.COMPONENT,
                    Joint.COMPONENT,
                    Prefab.COMPONENT,
                    EditorFlags.COMPONENT)
            .map(ComponentType::name)
            .collect(Collectors.toSet());

    private final Blueprint blueprint;
    private final Notes notes;
    private final List<Values> bodies = new ArrayList<>();
    private final List<Values> joints = new ArrayList<>();
    private final Map<Optional<String>, JointWriter.End> ends = new HashMap<>();

    /** Works out the file, and notes what it loses. */
    public RubeWriter(Blueprint blueprint, Notes notes) {
        this.blueprint = blueprint;
        this.notes = notes;
        List<BodyPlan> flat = blueprint.bodies().stream()
                .filter(body -> body.dimension() == Dimension.TWO_D)
                .toList();
        if (flat.isEmpty()) {
            throw new IllegalArgumentException(
                    "R.U.B.E. JSON holds a 2D world, and this scene has no 2D bodies. Export a 3D scene as GLB.");
        }
        noteWhatStaysBehind();
        BodyWriter writer = new BodyWriter(blueprint.scene(), new FilterWriter(blueprint, flat, notes), notes);
        for (BodyPlan body : flat) {
            ends.put(Optional.of(body.id()), new JointWriter.End(bodies.size(), BodyWriter.heftOf(body)));
            bodies.add(writer.write(body));
        }
        for (JointPlan joint : blueprint.joints()) {
            if (joint.dimension() == Dimension.TWO_D) {
                joints.addAll(new JointWriter(
                                joint, nameOf(joint.id()), end(joint.body1()), end(Optional.of(joint.body2())), notes)
                        .write(1.0 / tickRate()));
            }
        }
    }

    public Census census() {
        return new Census(
                bodies.size(),
                bodies.stream()
                        .mapToLong(body -> body.json().path("fixture").size())
                        .sum(),
                joints.size());
    }

    public byte[] bytes() {
        Values world = new Values()
                .vector("gravity", Plane.of(blueprint.settings().get(PhysicsSettings.GRAVITY)))
                .integer("stepsPerSecond", tickRate())
                .integer("velocityIterations", VELOCITY_ITERATIONS)
                .integer("positionIterations", POSITION_ITERATIONS)
                .flag("allowSleep", true)
                .flag("autoClearForces", true)
                .flag("warmStarting", true)
                .flag("continuousPhysics", true)
                .flag("subStepping", false)
                .objects("body", bodies)
                .objects("joint", joints);
        try {
            return (JSON.writeValueAsString(world.json()) + "\n").getBytes(StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the steps in a second, with each substep as one. */
    private int tickRate() {
        return (int) Math.min(Math.round(exactRate()), (long)
                PhysicsSettings.TICK_RATE.range().max());
    }

    private double exactRate() {
        return blueprint.settings().get(PhysicsSettings.TICK_RATE)
                * blueprint.settings().get(PhysicsSettings.SUBSTEPS);
    }

    /** Returns a joint's body, adding one for the fixed world when it is first needed. */
    private JointWriter.End end(Optional<String> body) {
        return ends.computeIfAbsent(body, unused -> {
            bodies.add(BodyWriter.fixedWorld());
            return new JointWriter.End(bodies.size() - 1, Heft.immovable(new Vector2d(), 0));
        });
    }

    private void noteWhatStaysBehind() {
        blueprint.bodies().stream()
                .filter(body -> body.dimension() == Dimension.THREE_D)
                .forEach(body -> notes.add("The 3D world was left out.", nameOf(body.id())));
        for (Problem problem : blueprint.problems()) {
            if (problem.isError()) {
                problem.entity()
                        .filter(id -> blueprint.scene().contains(id) && blueprint.dimensionOf(id) == Dimension.TWO_D)
                        .ifPresent(id -> notes.add("Parts with errors were left out.", nameOf(id)));
            }
        }
        for (Entity entity : blueprint.scene().entities()) {
            for (Component component : entity.components()) {
                if (!NOTHING_LOST.contains(component.name())
                        && !component.name().equals(Draft.RECORD)
                        && blueprint.dimensionOf(entity.id()) == Dimension.TWO_D) {
                    notes.add(
                            "Only bodies, colliders and joints are written, so other components were left out.",
                            component.name());
                }
            }
        }
        if (tickRate() != blueprint.settings().get(PhysicsSettings.TICK_RATE)) {
            notes.add("The tick rate and the substeps became " + tickRate() + " steps a second.");
        }
        if (blueprint.settings().get(PhysicsSettings.TIME_SCALE) != 1) {
            notes.add("The time scale was left out.");
        }
    }

    private String nameOf(String id) {
        return blueprint.scene().entity(id).displayName();
    }
}
