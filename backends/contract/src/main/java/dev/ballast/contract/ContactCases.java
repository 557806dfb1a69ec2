package dev.ballast.contract;

import static dev.ballast.contract.Parts.at;
import static dev.ballast.contract.Parts.ball;
import static dev.ballast.contract.Parts.block;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.Backend;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Contact;
import dev.ballast.simulation.Event;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Contacts as state, and the events that come from them. */
abstract class ContactCases extends Cases {
    ContactCases(Backend backend) {
        super(backend);
    }

    @ParameterizedTest
    @CsvSource({"true, 1", "false, 1", "false, 3", "true, 2", "true, 4", "true, 7"})
    void aRestingBoxPressesWithItsWeight(boolean canSleep, int substeps) {
        bench.setting(PhysicsSettings.SUBSTEPS, substeps)
                .add(floor(), box("box", 2, 0.5).with(RigidBody.MASS, 10.0).with(RigidBody.CAN_SLEEP, canSleep))
                .run(4);
        assertThat(bench.state("box").isSleeping()).isEqualTo(canSleep);
        assertThat(bench.contacts("box")).hasSize(1);
        Contact contact = bench.contacts("box").get(0);
        assertThat(contact.b()).isEqualTo("floor");
        assertThat(contact.impulse()).isCloseTo(10 * G * STEP, withinPercentage(5));
        assertThat(contact.point().y()).isCloseTo(0, POSITION);
        assertThat(contact.point().x()).isBetween(1.47, 2.53);
        assertNear(contact.normal(), 0, 1, 0);
        assertNear(bench.contacts("floor").get(0).normal(), 0, -1, 0);
    }

    @ParameterizedTest
    @CsvSource({"a, 1", "z, -1"})
    void aStartCarriesItsFirstContact(String id, double normalY) {
        bench.add(floor(), ball(id, 3, 2.5, 0.5)).run(1);
        Event start = bench.pairEvents().get(0);
        assertThat(start.type()).isEqualTo(Event.Type.COLLISION_STARTED);
        assertThat(start.step() * STEP).isCloseTo(Math.sqrt(2 * 2 / G), within(2 * STEP));
        Contact contact = start.contact().orElseThrow();
        assertNear(contact.normal(), 0, normalY, 0);
        assertThat(contact.point().distance(3, 0, 0)).isLessThan(0.11);
        assertThat(contact.impulse()).isPositive();
    }

    @Test
    void sleepingAndWakingEndNothing() {
        bench.add(floor(), box("box", 0, 0.6)).runUntilAsleep("box").run(1);
        bench.setting(PhysicsSettings.GRAVITY, v(0, -10, 0)).runUntilAsleep("box");
        assertThat(bench.pairLog()).containsExactly("collisionStarted box floor");
        assertThat(bench.events(Event.Type.SLEPT)).hasSize(2);
        assertThat(bench.events(Event.Type.WOKE)).hasSize(1);
    }

    @Test
    void aSleeperWokenByAHitKeepsItsContacts() {
        bench.add(floor(), box("lower", 0, 0.5), box("upper", 0, 1.5))
                .runUntilAsleep("upper")
                .forgetEvents();
        bench.add(box("dropped", 0, 2.6)).run(3);
        assertThat(bench.pairLog()).containsExactly("collisionStarted dropped upper");
        assertThat(bench.events(Event.Type.WOKE)).extracting(Event::a).containsExactlyInAnyOrder("lower", "upper");
    }

    @Test
    void aBounceStartsAndEnds() {
        bench.add(floor(), ball("ball", 0, 2.5, 0.5).with(Collider.RESTITUTION, 0.8))
                .run(1);
        assertThat(bench.pairLog()).containsExactly("collisionStarted ball floor", "collisionEnded ball floor");
        assertThat(bench.contacts("ball")).isEmpty();
    }

    @Test
    void deletingASleeperEndsItsContacts() {
        bench.add(floor(), box("box", 0, 0.5))
                .runUntilAsleep("box")
                .forgetEvents()
                .remove("box")
                .steps(1);
        assertThat(bench.pairLog()).containsExactly("collisionEnded box floor");
        assertThat(bench.simulation().contacts()).isEmpty();
    }

    @Test
    void twoStaticCollidersAreNeverReported() {
        bench.add(floor(), block("wall", 0, 0, 1, 2), box("falling", 9, 9)).run(0.5);
        assertThat(bench.pairLog()).isEmpty();
    }

    @Test
    void aStepsEventsComeInTheOrderOfTheirIds() {
        bench.add(floor(), box("c", 0, 1), box("a", 2, 1), box("b", 4, 1)).run(1);
        assertThat(bench.pairLog())
                .containsExactly("collisionStarted a floor", "collisionStarted b floor", "collisionStarted c floor");
    }

    @Test
    void aListenerMayDeleteWhatWasHit() {
        bench.add(floor(), block("glass", 0, 1.5, 2, 0.2), box("stone", 0, 3)).pairLog();
        bench.simulation().onEvent(event -> {
            if (event.type() == Event.Type.COLLISION_STARTED && event.a().equals("glass")) {
                bench.remove("glass");
            }
        });
        assertNear(bench.run(3).position("stone"), 0, 0.5, 0);
    }

    @ParameterizedTest
    @CsvSource({"0.52, 0", "0.55, 0", "0.52, 0.5", "0.55, 0.5"})
    void anImpactsImpulseIsTheSumOverTheSubsteps(double height, double restitution) {
        bench.withoutGravity()
                .setting(PhysicsSettings.SUBSTEPS, 4)
                .add(
                        floor(),
                        ball("ball", 0, height, 0.5)
                                .with(Collider.RESTITUTION, restitution)
                                .with(RigidBody.LINEAR_VELOCITY, v(0, -5, 0)));
        double change = bench.steps(1).velocity("ball").y() + 5;
        assertThat(change).isGreaterThan(4);
        assertThat(bench.contacts("ball").get(0).impulse()).isCloseTo(change, withinPercentage(2));
        assertThat(bench.pairEvents().get(0).contact().orElseThrow().impulse()).isCloseTo(change, withinPercentage(2));
    }

    @Test
    void anEventNamesTheBodiesOfItsCollidersEvenOnceTheyAreGone() {
        bench.add(floor(), at("cart", 0, 0.6).with(RigidBody.COMPONENT)).addBelow("cart", block("wheel", 0, 0, 1, 1));
        assertThat(bench.run(1).remove("cart").steps(1).pairEvents()).hasSize(2).allSatisfy(event -> {
            assertThat(event.bodyA()).isEqualTo("floor");
            assertThat(event.b()).contains("wheel");
            assertThat(event.bodyB()).contains("cart");
        });
    }

    @Test
    void contactsStayCurrentWhileASlowBodyIsKeptAwake() {
        bench.add(
                        floor(),
                        box("box", 0, 0.5),
                        box("drifter", 0, 5)
                                .with(RigidBody.GRAVITY_SCALE, 0.0)
                                .with(RigidBody.LINEAR_VELOCITY, v(0.008, 0, 0)))
                .steps(10);
        for (int step = 0; step < 90; step++) {
            double press = 1 + step % 3;
            bench.push(Command.impulse("box", v(0, -press * G * STEP, 0))).steps(1);
            assertThat(bench.contacts("box").get(0).impulse()).isCloseTo((1 + press) * G * STEP, withinPercentage(10));
        }
    }
}
