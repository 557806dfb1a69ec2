package dev.ballast.mod.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.mod.ModInfo;
import dev.ballast.mod.ModdedScene;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Problem;
import dev.ballast.script.Scripts;
import dev.ballast.script.internal.ScriptSources;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LifecycleTest extends ModFixture {
    private static final String REGISTER = "c.register(ComponentType.of(\"%s\", \"Label\", \"Help.\"));";
    private static final String LISTEN = "c.events().subscribe(String.class, text -> c.log(text));";
    private static final String THROW = "if (c != null) throw new IllegalStateException(\"boom\");";

    @Test
    void modsComeAfterTheirDependenciesThenByPriorityThenById() throws IOException {
        mod("b");
        mod("a");
        mod("top", "priority = 9");
        mod("addon", "Priority = '-5'", "depends = 'top'");
        mod("low", "priority = -1");

        assertThat(start(all(), false).all()).map(ModInfo::id).containsExactly("low", "a", "b", "top", "addon");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"1.10 | 1.10", "1.0 # first | 1.0", "2 | 2", "'1.10.0' | 1.10.0"})
    void aVersionStaysAsItWasTyped(String typed, String version) throws IOException {
        write("mods/a/mod.toml", "id = 'a'\r\nVersion = " + typed + "\r\n");

        assertThat(start(all(), false).all()).map(ModInfo::version).containsExactly(version);
    }

    @Test
    void aMenuGetsWhatEachModSaysOfItself() throws IOException {
        mod(
                "a",
                "Name = 'Heavy Doors'",
                "description = 'Doors of lead.'",
                "authors = ['One', 'Two']",
                "depends = ['b']");
        mod("b", "authors = 'One'", "name = { odd = true }");

        assertThat(start(all(), false).all())
                .extracting(ModInfo::name, ModInfo::description, ModInfo::authors, ModInfo::depends, ModInfo::isApplied)
                .containsExactly(
                        tuple("b", "", List.of("One"), List.of(), true),
                        tuple("Heavy Doors", "Doors of lead.", List.of("One", "Two"), List.of("b"), true));
    }

    @Test
    void aProjectKeepsItsMeshReadersAndItsProblemsHoweverOftenItIsRead() throws IOException {
        mod("a", "priorty = 3");
        Problem own = Problem.warning("The game's own.");
        Project plain = Project.defaults()
                .withAssets(Assets.from(AssetSource.none(), List.of()))
                .withRoot(home.resolve("game"))
                .withProblems(List.of(own));

        Project first =
                ModdedScene.read(sceneFile(), start(all(), false).addTo(plain)).project();
        Project second = ModdedScene.read(sceneFile(), first).project();

        assertThat(second.assets().meshExtensions()).isEmpty();
        assertThat(second.problems()).hasSize(2).startsWith(own);
    }

    @Test
    void aCycleAMissingDependencyATwinAndADamagedManifestAreNamedAndTheOthersLoad() throws IOException {
        mod("fine", "priorty = 3");
        mod("hen", "depends = ['egg']");
        mod("egg", "depends = ['hen']");
        mod("needy", "depends = ['absent']");
        mod("needier", "depends = ['needy']");
        write("mods/twin/mod.toml", "id = 'fine'\nversion = 2");
        write("mods/broken/mod.toml", "id = 'broken'\nversion = ");

        ModSet mods = start(all(), false);

        assertThat(mods.all()).filteredOn(ModInfo::isApplied).map(ModInfo::id).containsExactly("fine");
        assertThat(mods.problems().toString())
                .contains(
                        "egg > hen > egg",
                        "absent, which is missing",
                        "needy, which is not loaded",
                        "has its id, fine",
                        "mod.toml, line 2",
                        "nearest known one is \"priority\"");
    }

    @Test
    void allAreInitialisedThenEnabledAndInReverseDisabledThenShutDown() throws IOException {
        codeMod("a", "c.events().subscribe(ModEvent.ModsLoaded.class, loaded -> c.log(loaded.ids()));", "");
        codeMod("b", "c.log(a.Main.class.getName());", "", "depends = ['a']");

        start(all(), true).close();

        assertThat(logged)
                .containsExactly(
                        "a: initialise",
                        "b: initialise",
                        "b: a.Main",
                        "a: enable",
                        "b: enable",
                        "a: [a, b]",
                        "b: disable",
                        "a: disable",
                        "b: shutDown",
                        "a: shutDown");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aModThatThrowsGoesWithItsDependentsHandlersComponentsAndPatches(boolean early) throws IOException {
        codeMod("bad", REGISTER.formatted("spin") + LISTEN + (early ? THROW : ""), early ? "" : THROW);
        codeMod("child", REGISTER.formatted("twirl") + LISTEN, "", "depends = ['bad']");
        codeMod("good", REGISTER.formatted("wobble") + LISTEN, "");
        patch("child", "{ 'op': 'removeEntity', 'entity': 'door' }");

        ModSet mods = start(all(), true);
        mods.events().post("hello");

        PatchedScene read = PatchedScene.read(sceneFile(), project(mods));
        assertThat(read.scene()).isEqualTo(BASE);
        assertThat(read.project().components().types())
                .map(ComponentType::name)
                .contains("wobble")
                .doesNotContain("spin", "twirl");
        assertThat(logged).filteredOn(line -> line.endsWith("hello")).containsExactly("good: hello");
        assertThat(logged)
                .filteredOn(line -> line.endsWith("shutDown"))
                .isEqualTo(early ? List.of() : List.of("child: shutDown", "bad: shutDown"));
        assertThat(warningsOf(read).toString())
                .contains("bad is not loaded", "Main.java, line " + (early ? 6 : 7), "boom", "child is not loaded");
    }

    @Test
    void aNameThatIsTakenAMistakeInTheCodeAndAWrongEntryPointAreRefusedByName() throws IOException {
        codeMod("a", REGISTER.formatted("wobble"), "");
        codeMod("b", REGISTER.formatted("Wobble"), "");
        codeMod("c", REGISTER.formatted("rigid_body"), "");
        codeMod("d", "oops();", "");
        mod("e", "entry_point = 'e.Gone'");

        assertThat(start(all(), true).all())
                .map(ModInfo::reason)
                .satisfiesExactly(
                        reason -> assertThat(reason).isEmpty(),
                        reason -> assertThat(reason).contains("\"Wobble\" is already taken"),
                        reason -> assertThat(reason).contains("\"rigid_body\" is already taken"),
                        reason -> assertThat(reason).startsWith("d/src/d/Main.java, line 6"),
                        reason -> assertThat(reason).contains("e.Gone is neither"));
    }

    @Test
    void withoutTrustNoCodeRunsButDataApplies() throws IOException {
        codeMod("code", "", "");
        write("mods/code/scripts/Spin.java", "public class Spin extends dev.ballast.script.Script {}");
        patch("code", "{ 'op': 'removeEntity', 'entity': 'door' }");
        mod("data");

        ModSet mods = start(all(), false);

        assertThat(logged).isEmpty();
        assertThat(all().codeFiles()).containsExactly("code/src/code/Main.java", "code/scripts/Spin.java");
        assertThat(mods.all()).map(ModInfo::state).containsExactly(ModInfo.State.DATA_ONLY, ModInfo.State.LOADED);
        assertThat(ScriptSources.of(project(mods)).isEmpty()).isTrue();
        assertThat(PatchedScene.read(sceneFile(), project(mods)).scene().contains("door"))
                .isFalse();
    }

    @Test
    void aModsScriptReplacesTheProjectsAndUsesClassesFromItsJarAndItsSources() throws IOException {
        String script =
                "public class Greeter extends dev.ballast.script.Script { @dev.ballast.script.Declared public String says = %s; }";
        write("game/scripts/Greeter.java", script.formatted("\"game\""));
        mod("a");
        write(
                "mods/a/src/Words.java",
                "public class Words { public static String get() { return lib.Jarred.get() + \" and source\"; } }");
        write("mods/a/scripts/Greeter.java", script.formatted("Words.get()"));
        Path source = write(
                "build/lib/Jarred.java",
                "package lib; public class Jarred { public static String get() { return \"jar\"; } }");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
                .isZero();
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(home.resolve("mods/a/lib.jar")))) {
            jar.putNextEntry(new JarEntry("lib/Jarred.class"));
            Files.copy(source.resolveSibling("Jarred.class"), jar);
        }
        Project project = project(start(all(), true));

        Scripts scripts = Scripts.compile(project);

        assertThat(scripts.addTo(project.components())
                        .find("script:Greeter")
                        .orElseThrow()
                        .property("says")
                        .orElseThrow()
                        .defaultData())
                .isEqualTo("jar and source");
        assertThat(ScriptSources.of(project).fileOf("script:Greeter", scripts.addTo(project.components())))
                .hasValue(home.resolve("mods/a/scripts/Greeter.java"));
    }

    @Test
    void aBehaviourThatThrowsIsSwitchedOffAndNamesItsMod() throws IOException {
        codeMod(
                "a",
                "c.register(ComponentType.of(\"spin\", \"Spin\", \"Help.\"), id -> simulation -> { " + THROW + " });",
                "");
        patch("a", "{ 'op': 'attachComponent', 'entity': 'door', 'component': 'spin' }");
        PatchedScene read = load(all());

        try (Simulation simulation = Simulation.start(read.scene(), read.project())) {
            Snapshot before = simulation.save();
            simulation.step();
            simulation.step();

            assertThat(simulation.problems())
                    .singleElement()
                    .asString()
                    .contains("spin of the mod a was switched off", "boom");
            simulation.restore(before);
            assertThat(simulation.problems()).isEmpty();
        }
    }
}
