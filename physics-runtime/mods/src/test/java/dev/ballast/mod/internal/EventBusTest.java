package dev.ballast.mod.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.mod.ModEvent;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class EventBusTest extends ModFixture {
    private final List<String> heard = new ArrayList<>();

    @Test
    void handlersRunInTheOrderOfTheirModsForSubclassesTooAndOneThatThrowsIsSkipped() {
        Bus bus = new Bus();
        bus.subscribe(Object.class, event -> heard.add("game"));
        bus.of("late", 2).subscribe(Integer.class, event -> heard.add("late " + event));
        bus.of("bad", 1).subscribe(Number.class, event -> {
            throw new StackOverflowError();
        });
        Runnable leave = bus.of("early", 0).subscribe(Comparable.class, event -> heard.add("early " + event));

        bus.post(1);
        bus.post("text");
        leave.run();
        bus.post(2);

        assertThat(heard).containsExactly("early 1", "late 1", "game", "early text", "game", "late 2", "game");
        assertThat(logged).singleElement().asString().contains("the mod bad", "Number", "StackOverflowError");
    }

    @Test
    void aVetoAtTheLoadIsAmongTheChangesOfTheFirstModToMakeIt() throws IOException {
        String veto =
                "c.events().subscribe(ModEvent.EntitySpawn.class, spawn -> { if (spawn.entity().id().equals(\"crates\")) spawn.veto(); });";
        codeMod("early", veto, "");
        codeMod("late", veto, "");

        assertThat(load(all()).changes())
                .map(ModChange::toString)
                .containsExactly("early: Keeps out " + BASE.entity("crates").displayName());
    }

    @Test
    void aSpawnCanBeVetoedAtTheLoadAndInARunningScene() throws IOException {
        ModSet mods = start(all(), true);
        mods.events().subscribe(ModEvent.EntitySpawn.class, spawn -> {
            if (spawn.entity().id().startsWith("crates")) {
                spawn.veto();
            }
        });
        mods.events()
                .subscribe(
                        ModEvent.SceneLoad.class,
                        load -> heard.add(load.path() + " " + load.scene().size()));

        PatchedScene read = PatchedScene.read(sceneFile(), project(mods));

        assertThat(heard).containsExactly("levels/yard.scene.json 2");
        try (Simulation simulation = Simulation.start(read.scene(), read.project())) {
            simulation.submit(Input.edit(read.scene().changesTo(BASE.add(Entity.of("lamp")))));
            assertThat(simulation.blueprint().authored())
                    .isEqualTo(BASE.remove("crates").add(Entity.of("lamp")));
        }
    }

    @Test
    void collisionsAndTriggersArePostedAndAHandlerCanPush() throws IOException {
        ModSet mods = start(all(), true);
        mods.events()
                .subscribe(
                        ModEvent.Meeting.class,
                        met -> heard.add(met.getClass().getSimpleName() + " "
                                + met.event().a() + " " + met.isStart()));
        mods.events()
                .subscribe(
                        ModEvent.Collision.class,
                        hit -> hit.simulation().push(Command.setLinearVelocity("door", new Vector3d(0, 20, 0))));
        Entity zone =
                Entity.of("zone").with(Entity.POSITION, new Vector3d(0, 5, 0)).with(Collider.SENSOR, true);

        try (Simulation simulation = Simulation.start(BASE.add(zone), project(mods))) {
            IntStream.range(0, 60).forEach(step -> simulation.step());
        }

        assertThat(heard)
                .containsExactly(
                        "Collision door true", "Collision door false", "Trigger zone true", "Trigger zone false");
    }
}
