package dev.ballast.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.formats.internal.exchange.GltfPreset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Has Khronos's own validator judge the exports. It is installed from npm the first time. */
@Tag("corpus")
class GltfValidatorTest {
    private static final String VERSION = "2.0.0-dev.3.10";
    private static final Path HOME = Samples.ROOT.resolve("editor-app/target/gltf-validator-" + VERSION);
    private static final String SCRIPT = """
const fs = require('fs');
const validator = require(process.argv[2]);
(async () => {
  for (const file of fs.readdirSync('.').filter(name => name.endsWith('.glb')).sort()) {
    const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(file)), {maxIssues: 0});
    const faults = report.issues.messages.filter(issue => issue.severity <= 1);
    console.log(file + ':' + faults.map(issue => ' ' + issue.code + ' at ' + issue.pointer).join(''));
  }
})();
""";

    @Test
    void everySampleHasNoErrorAndNoWarning(@TempDir Path folder) throws IOException, InterruptedException {
        Path validator = HOME.resolve("node_modules/gltf-validator");
        String npm = OS.WINDOWS.isCurrentOs() ? "npm.cmd" : "npm";
        Assumptions.assumeTrue(run(folder, "node", "--version"), "Node.js is not installed.");
        Assumptions.assumeTrue(
                Files.isDirectory(validator)
                        || run(
                                folder,
                                npm,
                                "install",
                                "--ignore-scripts",
                                "--no-audit",
                                "--fetch-retries=0",
                                "--prefix",
                                Files.createDirectories(HOME).toString(),
                                "gltf-validator@" + VERSION),
                "npm could not install gltf-validator.");
        List<String> clean = new ArrayList<>();
        for (Map.Entry<String, Blueprint> sample : Samples.in3d().entrySet()) {
            for (GltfPreset preset : GltfPreset.values()) {
                String name = sample.getKey() + "." + preset + ".glb";
                Files.write(
                        folder.resolve(name),
                        SceneExport.glb(sample.getValue(), preset).bytes());
                clean.add(name + ":");
            }
        }
        Files.writeString(folder.resolve("validate.js"), SCRIPT);
        boolean ran =
                run(folder, "node", "validate.js", validator.toAbsolutePath().toString());
        assertThat(Files.readAllLines(folder.resolve("output")))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(clean);
        assertThat(ran).isTrue();
    }

    private static boolean run(Path folder, String... command) throws InterruptedException {
        try {
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve("output").toFile())
                    .start();
            try {
                return process.waitFor(2, TimeUnit.MINUTES) && process.exitValue() == 0;
            } finally {
                process.destroy();
            }
        } catch (IOException notInstalled) {
            return false;
        }
    }
}
