package dev.ballast.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.BodyType;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Snapshot;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

@ParameterizedClass
@CsvSource({"jolt, bullet", "bullet, jolt", "box2d, dyn4j", "dyn4j, box2d"})
class ScriptOnEnginesTest extends ScriptFixture {
    @Parameter(0)
    String engine;

    @Parameter(1)
    String rival;

    private void startOnEngine(Entity... entities) {
        boolean flat = List.of("box2d", "dyn4j").contains(engine);
        start(Stream.of(entities)
                .map(entity -> flat ? entity.with(Space2d.COMPONENT) : entity)
                .toArray(Entity[]::new));
        simulation.submit(Input.backend(engine));
    }

    @Test
    void itHearsOfEachEnterStayAndExitInOrder() throws IOException {
        script("Diary", """
@Declared(live = true) String heard = "";
void note(String word) { heard += heard.endsWith(word + " ") ? "" : word + " "; }
protected void onTriggerEnter(String other) { note("+" + other); }
protected void onTriggerStay(String other) { note("=" + other); }
protected void onTriggerExit(String other) { note("-" + other); }
protected void onCollisionEnter(String other, Contact contact) { note("+" + other + (contact.normal().y() > 0.9 ? "^" : "v")); }
protected void onCollisionStay(String other, Contact contact) { note("=" + other); }
protected void onCollisionExit(String other) { note("-" + other); }""");
        startOnEngine(
                scripted(FLOOR, "Diary"),
                scripted(at("zone", 0, 3).with(Collider.SENSOR, true), "Diary"),
                scripted(at("box", 0, 5).with(RigidBody.COMPONENT).with(Collider.COMPONENT), "Diary"));
        step(120);
        simulation.push(Command.teleport("box", Pose.at(5, 50, 0)));
        step(3);
        assertThat(live("box", "Diary")).containsEntry("Heard", "+zone =zone -zone +floor^ =floor -floor");
        assertThat(live("zone", "Diary")).containsEntry("Heard", "+box =box -box");
        assertThat(live("floor", "Diary")).containsEntry("Heard", "+boxv =box -box");
        assertThat(messages()).isEmpty();
    }

    @Test
    void itHoversByRaysAndForcesThroughASwitchAndARewind() throws IOException {
        script("Hover", """
@Declared double height = 2;
@Declared(live = true) int steps;
protected void onPhysicsUpdate(double seconds) {
    steps++;
    double above = queries().castRay(Ray.of(pose().position(), new Vector3d(0, -1, 0), 99), QueryFilter.SOLIDS.excluding(id())).get().distance();
    double lift = controls().isHeld("E") ? 1 : 0;
    push(Command.force(id(), new Vector3d(0, 9.81 + 25 * (height + lift - above) - 10 * body().linearVelocity().y(), 0)));
}""");
        startOnEngine(
                FLOOR,
                at("box", 0, 1)
                        .with(RigidBody.COMPONENT)
                        .with(Collider.COMPONENT)
                        .withData("script:Hover", "height", 3));
        step(30);
        Snapshot early = simulation.save();
        simulation.submit(Input.backend(rival));
        step(150);
        assertThat(simulation.frame().worldPose("box").position().y()).isCloseTo(3, within(0.01));
        simulation.restore(early);
        simulation.submit(Input.controls(Controls.LOCAL, Controls.NONE.holding("E")));
        step(160);
        assertThat(simulation.frame().worldPose("box").position().y()).isCloseTo(4, within(0.01));
        assertThat(live("box", "Hover")).isEqualTo(Map.of("Steps", "190"));
    }

    @Test
    void itMovesAndSlidesAnyCapsule() throws IOException {
        script("Herder", """
@Declared(entity = true) String sheep;
@Declared(live = true) String on = "";
protected void onPhysicsUpdate(double seconds) {
    on = moveAndSlide(sheep, new Vector3d(3, -2, 0).mul(seconds), SlideRules.PLAIN).ground().map(Hit::entity).orElse("air");
}""");
        startOnEngine(
                FLOOR.withData("script:Herder", "sheep", "pill"),
                at("wall", 3, 0.5).with(Collider.COMPONENT),
                at("pill", 0, 2).with(RigidBody.TYPE, BodyType.KINEMATIC).with(Collider.SHAPE, ShapeKind.CAPSULE));
        step(90);
        assertThat(simulation.frame().worldPose("pill").position().distance(2, 1, 0))
                .isLessThan(0.005);
        assertThat(live("floor", "Herder")).containsEntry("On", "floor");
    }
}
