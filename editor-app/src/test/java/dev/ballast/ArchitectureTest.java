package dev.ballast;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The layout that docs/architecture.md describes. The editor's class path has every module on it. */
class ArchitectureTest {
    private static final JavaClasses MAIN_CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.ballast");
    private static final Pattern MODULE = Pattern.compile(".*/([^/]+)/target/.*|.*/ballast-(\\w+)-[^/]+\\.jar!.*");

    /** What a module may use, where that is more than core. */
    private static final Map<String, Set<String>> BELOW = Map.of(
            "gameplay",
            Set.of("core", "formats"),
            "mods",
            Set.of("core", "gameplay"),
            "rooms",
            Set.of("core", "gameplay"),
            "editor-app",
            Set.of("core", "formats", "gameplay", "mods", "rooms"));

    /** The internal packages that other modules may use. Gameplay and the backends get none of core's, which shows that the API is enough. */
    private static final Map<String, Set<String>> BORROWERS = Map.ofEntries(
            Map.entry("advice.internal", Set.of("editor-app")),
            Map.entry("component.internal", Set.of("editor-app", "formats", "mods")),
            Map.entry("debug.internal", Set.of("editor-app")),
            Map.entry("file.internal", Set.of("editor-app", "formats", "mods", "rooms")),
            Map.entry("formats.internal.copy", Set.of("editor-app")),
            Map.entry("formats.internal.exchange", Set.of("editor-app")),
            Map.entry("formats.internal.model", Set.of("editor-app", "gameplay")),
            Map.entry("mod.internal", Set.of("editor-app")),
            Map.entry("ragdoll.internal", Set.of("editor-app")),
            Map.entry("ragdoll.internal.limits", Set.of("editor-app")),
            Map.entry("scene.internal", Set.of("editor-app", "formats", "mods")),
            Map.entry("script.internal", Set.of("editor-app")),
            Map.entry("simulation.internal", Set.of("editor-app", "mods")));

    @Test
    void everyModuleIsSeen() {
        assertThat(MAIN_CODE.stream().map(ArchitectureTest::moduleOf))
                .contains("core", "formats", "gameplay", "mods", "jolt", "bullet", "box2d", "dyn4j", "editor-app");
    }

    @Test
    void onlyTheEditorUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.ballast.editor..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "atlantafx..", "org.fxyz3d..", "org.kordamp..")
                .check(MAIN_CODE);
    }

    @ParameterizedTest
    @CsvSource({
        "jolt, com.github.stephengold.joltjni..",
        "bullet, com.jme3..",
        "bullet, vhacd*..",
        "box2d, com.badlogic..",
        "dyn4j, org.dyn4j.."
    })
    void anEngineIsUsedOnlyByItsBackend(String module, String engine) {
        noClasses()
                .that(DescribedPredicate.not(inModule(module)))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(engine)
                .check(MAIN_CODE);
    }

    @Test
    void aModuleUsesOnlyThoseBelowItAndOnlyTheInternalsThatItMayBorrow() {
        assertThat(MAIN_CODE.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> MAIN_CODE.contain(use.getTargetClass().getName()))
                        .filter(use -> !moduleOf(use.getOriginClass()).equals(moduleOf(use.getTargetClass()))))
                .isNotEmpty()
                .allMatch(
                        use -> BELOW.getOrDefault(moduleOf(use.getOriginClass()), Set.of("core"))
                                .contains(moduleOf(use.getTargetClass())),
                        "leads downward")
                .filteredOn(use -> isInternal(use.getTargetClass()))
                .allMatch(
                        use -> BORROWERS
                                .getOrDefault(
                                        use.getTargetClass().getPackageName().replace("dev.ballast.", ""), Set.of())
                                .contains(moduleOf(use.getOriginClass())),
                        "may be borrowed");
    }

    @Test
    void theApiNamesNoInternalType() {
        assertThat(MAIN_CODE.stream()
                        .filter(ArchitectureTest::isApi)
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC)
                                || member.getModifiers().contains(JavaModifier.PROTECTED)))
                .isNotEmpty()
                .noneMatch(member -> member.getAllInvolvedRawTypes().stream().anyMatch(ArchitectureTest::isInternal));
    }

    @Test
    void packagesHaveNoCycles() {
        slices().assignedFrom(new SliceAssignment() {
                    /** These belong to the packages above them, and lie apart only to stay out of the API. */
                    @Override
                    public SliceIdentifier getIdentifierOf(JavaClass type) {
                        return SliceIdentifier.of(type.getPackageName()
                                .replaceFirst(
                                        "(?<=ballast\\.(blueprint|debug|mod|ragdoll|simulation))\\.internal$", ""));
                    }

                    @Override
                    public String getDescription() {
                        return "packages";
                    }
                })
                .should()
                .beFreeOfCycles()
                .check(MAIN_CODE);
    }

    @Test
    void packagesAreNamedForSubjects() {
        classes()
                .should()
                .resideOutsideOfPackages("..util..", "..utils..", "..common..", "..manager..", "..impl..")
                .check(MAIN_CODE);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(MAIN_CODE.stream().map(JavaClass::getPackage).distinct())
                .allMatch(found -> found.isAnnotatedWith(NullMarked.class), "is @NullMarked");
    }

    private static boolean isInternal(JavaClass type) {
        return type.getName().startsWith("dev.ballast.") && type.getName().contains(".internal.");
    }

    private static boolean isApi(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && type.getEnclosingClass().map(ArchitectureTest::isApi).orElse(true)
                && !isInternal(type)
                && !moduleOf(type).equals("editor-app");
    }

    private static DescribedPredicate<JavaClass> inModule(String module) {
        return DescribedPredicate.describe(
                "are in " + module, type -> moduleOf(type).equals(module));
    }

    /** A module's classes come from its target folder, or from its installed jar. */
    private static String moduleOf(JavaClass type) {
        return MODULE.matcher(type.getSource().orElseThrow().getUri().toString())
                .replaceFirst("$1$2");
    }
}
