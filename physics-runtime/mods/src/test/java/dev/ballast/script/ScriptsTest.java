package dev.ballast.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.advice.internal.Checkup;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Prefab;
import dev.ballast.component.RigidBody;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import dev.ballast.script.internal.ScriptSources;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.Snapshot;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptsTest extends ScriptFixture {
    private static final String COUNTER =
            "@Declared int by = 1; @Declared(live = true) int count; protected void onPhysicsUpdate(double seconds) { count += by; }";

    @Test
    void declaredFieldsArePropertiesThatFollowACopy() throws IOException {
        script("Lamp", """
enum Glow { DIM, VERY_BRIGHT }
@Declared(unit = "W", min = 0, max = 100, help = "Its power.") double power = 40;
@Declared Glow glow = Glow.VERY_BRIGHT;
@Declared Vector3d aim = new Vector3d(0, -1, 0);
@Declared(entity = true) String lights;
@Declared boolean on = true;
protected void onStart() { aim.add(1, 0, 0); on = glow == Glow.VERY_BRIGHT; }""");
        Entity lamp = at("lamp", 0, 0)
                .withData("script:Lamp", "lights", "floor")
                .withData("script:Lamp", "power", 101)
                .withData("script:Lamp", "glow", "dim");
        start(lamp, FLOOR);
        step(1);
        ComponentRegistry registry = simulation.blueprint().project().components();
        assertThat(registry.find("script:Lamp").orElseThrow().properties())
                .extracting(Property::defaultData)
                .containsExactly(40.0, "veryBright", List.of(0.0, -1.0, 0.0), "", true);
        assertThat(registry.referencesOf(lamp)).containsExactly("floor");
        assertThat(messages()).singleElement().asString().contains("\"power\"", "100");
        assertThat(live("lamp", "Lamp")).isEqualTo(Map.of("Aim", "1.00,  -1.00,  0.00", "On", "No"));
    }

    @Test
    void framesAndStepsAreCountedApart() throws IOException {
        script("Clock", """
@Declared(live = true) int steps, frames;
@Declared(live = true) double time;
protected void onPhysicsUpdate(double seconds) { steps++; }
protected void onUpdate(double seconds) { frames++; time += seconds; }""");
        start(scripted(Entity.of("a"), "Clock"));
        IntStream.range(0, 144).forEach(frame -> simulation.advance(1.0 / 144));
        assertThat(live("a", "Clock")).isEqualTo(Map.of("Steps", "60", "Frames", "144", "Time", "1.00"));
    }

    @Test
    void anEditAndAReloadKeepTheState() throws IOException {
        script("Counter", COUNTER);
        start(scripted(Entity.of("a"), "Counter"), scripted(Entity.of("b"), "Counter"));
        step(5);
        simulation.submit(Input.edit(List.of(new SceneChange.SetKey("a", "script:Counter", "by", 10))));
        step(1);
        ScriptSources before = ScriptSources.of(Project.defaults().withRoot(root));
        script("Counter", COUNTER.replace("by = 1", "by = 2").replace("+= by", "+= 100 * by"));
        assertThat(ScriptSources.of(Project.defaults().withRoot(root))).isNotEqualTo(before);
        simulation.submit(Input.components(compiled()));
        step(1);
        assertThat(live("a", "Counter")).containsEntry("Count", "1015");
        assertThat(live("b", "Counter")).containsEntry("Count", "206");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "static final int MOST = 3;|true",
                "int hidden;|false",
                "final java.util.List<String> seen = new java.util.ArrayList<>();|false",
                "static int shared;|false"
            })
    void aSnapshotIsExactOnlyIfAllStateIsDeclared(String field, boolean exact) throws IOException {
        script("Counter", field + COUNTER);
        start(scripted(Entity.of("a"), "Counter"));
        assertThat(simulation.save().isExact()).isEqualTo(exact);
    }

    @Test
    void aReloadRebuildsOtherFieldsAndLeavesTheDeclaredOnes() throws IOException {
        String members = """
@Declared(live = true) float fuel;
@Declared float burn = 0.1f;
int[] gears;
protected void onStart() { fuel = 10; gears = new int[] {5}; }
protected void onPhysicsUpdate(double seconds) { fuel -= burn * gears[0]; }""";
        script("Engine", members);
        start(scripted(Entity.of("a"), "Engine"));
        step(4);

        script("Engine", members.replace("{5}", "{10}"));
        simulation.submit(Input.components(compiled()));
        step(1);

        assertThat(live("a", "Engine")).isEqualTo(Map.of("Fuel", "7.00"));
    }

    @Test
    void aCoinThatRemovesItselfCanBeReadByWhoTakesItAndIsGoneAfterARestore() throws IOException {
        script("Coin", "protected void onTriggerEnter(String other) { remove(id()); }");
        script("Purse", """
@Declared(live = true) String took = "";
@Declared(live = true) boolean gone;
protected void onTriggerEnter(String other) { took = entity(other).id(); }
protected void onTriggerExit(String other) { gone = !exists(other); }""");
        start(
                scripted(at("coin", 0, 0).with(Collider.SENSOR, true), "Coin"),
                scripted(at("hero", 0, 0).with(Collider.COMPONENT).with(RigidBody.COMPONENT), "Purse"));
        step(1);
        simulation.restore(simulation.save());
        step(2);

        assertThat(messages()).isEmpty();
        assertThat(simulation.blueprint().scene().contains("coin")).isFalse();
        assertThat(live("hero", "Purse")).isEqualTo(Map.of("Took", "coin", "Gone", "Yes"));
    }

    @Test
    void aCoinThatIsPartOfAPrefabCanRemoveItself() throws IOException {
        script("Coin", "protected void onStart() { remove(id()); }");
        Project project = Project.defaults().withRoot(root).withComponents(compiled());
        SceneFile.write(
                root.resolve("room.scene.json"),
                Scene.of(scripted(at("coin", 0, 0), "Coin"), FLOOR),
                project.components());
        simulation = Simulation.start(Scene.of(Entity.of("hall").with(Prefab.SCENE, "room.scene.json")), project);

        step(2);

        assertThat(messages()).isEmpty();
        assertThat(simulation.blueprint().scene().children("hall")).containsExactly("hall/floor");
    }

    @Test
    void aMistakeInAScriptThatNothingHasIsAProblemOfTheCheckup() throws IOException {
        script("Counter", COUNTER);
        script("Broken", "int x = ;");
        write("Misnamed", "public class Wrong {}");
        Project project = Project.defaults().withComponents(compiled());

        assertThat(Checkup.of(Blueprint.of(Scene.of(scripted(Entity.of("a"), "Broken")), project))
                        .problems())
                .extracting(problem ->
                        problem.entity().orElse("-") + " " + problem.message().split(":", -1)[0])
                .containsExactly("a scripts/Broken.java, line 2", "- scripts/Misnamed.java, line 1");
        for (String name : List.of("Counter", "Broken")) {
            assertThat(ScriptSources.of(Project.defaults().withRoot(root)).fileOf("script:" + name, compiled()))
                    .contains(root.resolve("scripts/" + name + ".java"));
        }
    }

    @Test
    void aRecursionThatTakesForEverIsEnded() throws IOException {
        script(
                "Slow",
                "long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); } protected void onStart() { fib(90); }");
        start(scripted(Entity.of("a"), "Slow"));
        step(1);

        assertThat(messages()).singleElement().asString().contains("line 2: it did not return");
    }

    @Test
    void staticFieldsAreSharedWithinARunAndNoFurther() throws IOException {
        script(
                "Ticket",
                "static int next; @Declared(live = true) int mine; protected void onStart() { mine = ++next; }");
        start(scripted(Entity.of("a"), "Ticket"), scripted(Entity.of("b"), "Ticket"));
        step(1);
        simulation.close();
        simulation = Simulation.start(simulation.blueprint());
        step(1);
        assertThat(live("b", "Ticket")).containsEntry("Mine", "2");
    }

    @Test
    void aMistakeIsNamedWithFileAndLineAndTakesOnlyItsUsersWithIt() throws IOException {
        script("Counter", COUNTER);
        script("Broken", "\nprotected void onStart() { for (;;) speeed++; }");
        write("Helper", "class Helper {\nstatic int two() { return 2 }\n}");
        script("User", "int two = Helper.two();");
        start(
                scripted(Entity.of("a"), "Counter"),
                scripted(Entity.of("b"), "Broken"),
                scripted(Entity.of("c"), "User"));
        step(2);
        assertThat(live("a", "Counter")).containsEntry("Count", "2");
        assertThat(simulation.problems())
                .extracting(problem -> problem.entity().orElseThrow() + " " + problem.message())
                .containsExactly(
                        "b scripts/Broken.java, line 3: cannot find symbol; symbol: variable speeed",
                        "c scripts/Helper.java, line 2: ';' expected");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "@Declared long x;|must be a finite double",
                "@Declared static int x;|cannot be static",
                "Bad(int x) {}|constructor that takes nothing",
                "String me = id();|line 2: IllegalStateException: A script has no simulation",
                "static int x = 1 / Integer.parseInt(\"0\");|line 2: ArithmeticException"
            })
    void aClassThatCannotBeAComponentSaysWhy(String members, String reason) throws IOException {
        script("Bad", members);
        start(scripted(Entity.of("a"), "Bad"));
        assertThat(messages()).singleElement().asString().contains("Bad in scripts/Bad.java cannot be used", reason);
    }

    @Test
    void oneThatThrowsIsSwitchedOffUntilARewindOrAReload() throws IOException {
        script("Counter", COUNTER);
        script("Fuse", COUNTER + "\nprotected void onUpdate(double seconds) { if (count == 3) onUpdate(seconds); }");
        start(scripted(scripted(Entity.of("a"), "Fuse"), "Counter"));
        step(1);
        Snapshot early = simulation.save();
        step(9);
        assertThat(messages())
                .containsExactly("The script Fuse was switched off. scripts/Fuse.java, line 3: StackOverflowError");
        assertThat(live("a", "Fuse")).containsEntry("Count", "3");
        assertThat(live("a", "Counter")).containsEntry("Count", "10");
        simulation.restore(early);
        assertThat(messages()).isEmpty();
        step(9);
        script("Fuse", COUNTER);
        simulation.submit(Input.components(compiled()));
        step(1);
        assertThat(messages()).isEmpty();
        assertThat(live("a", "Fuse")).containsEntry("Count", "4");
    }

    @Test
    void anEndlessLoopIsEndedEvenIfItCatchesEverything() throws IOException {
        script(
                "Spin",
                "protected void onStart() {\nwhile (true) try { do ; while (true); } catch (Throwable ignored) {}\n}");
        start(scripted(Entity.of("a"), "Spin"));
        step(2);
        assertThat(messages()).singleElement().asString().contains("scripts/Spin.java, line 3: it did not return");
    }

    @Test
    void withheldScriptsRunNothingAndTheSceneKeepsThem() throws IOException {
        Path trace = root.resolve("ran");
        script("Nosy", "static { new java.io.File(\"" + trace.toString().replace('\\', '/') + "\").mkdir(); }");
        ComponentRegistry registry = ScriptSources.of(Project.defaults().withRoot(root))
                .withheldFrom(Project.defaults().components(), Problem.warning("Not trusted."));
        Scene scene = Scene.of(Entity.of("a").withData("script:Nosy", "speed", 3));
        simulation = Simulation.start(scene, Project.defaults().withComponents(registry));
        step(1);
        assertThat(messages()).containsExactly("Not trusted.");
        assertThat(SceneFile.toText(scene, registry)).contains("\"script:Nosy\": { \"speed\": 3 }");
        assertThat(trace).doesNotExist();
        compiled();
        assertThat(trace).exists();
    }

    @Test
    void aFileMayBeInAPackageAndInUtf16ButHaveNoConflict() throws IOException {
        Files.writeString(
                Files.createDirectories(root.resolve("scripts/my game")).resolve("Tür.java"),
                "package game;\r\npublic class Tür extends dev.ballast.script.Script {}",
                StandardCharsets.UTF_16);
        write("Merged", "<<<<<<< HEAD\n=======\n>>>>>>> theirs\n");
        start(scripted(Entity.of("a"), "game.Tür"), scripted(Entity.of("b"), "Merged"));
        step(1);
        assertThat(messages()).singleElement().asString().contains("scripts/Merged.java", "conflict");
    }

    @Test
    void declaredFieldsGoOnFromAStoredSimulation() throws IOException {
        script("Counter", COUNTER);
        start(scripted(at("clock", 0, 0), "Counter"));
        step(7);
        try (Simulation first = simulation) {
            simulation = Simulation.fromBytes(first.toBytes(), first.blueprint());
        }
        step(3);

        assertThat(live("clock", "Counter")).containsEntry("Count", "10");
    }
}
