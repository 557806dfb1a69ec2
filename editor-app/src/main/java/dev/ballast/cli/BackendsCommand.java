package dev.ballast.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.Backends;
import dev.ballast.backend.Capability;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "backends", description = "Lists the installed physics engines and what each can do.")
final class BackendsCommand extends Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "PROJECT",
            description = "A project, or a scene in one, whose own backends count too.")
    private @Nullable Path path;

    @Option(names = "--json", description = "Prints JSON.")
    private boolean json;

    @Override
    int run() throws IOException {
        if (path != null && !Files.exists(path)) {
            throw wrongUsage("There is no file or folder " + path + ".");
        }
        Backends installed = (path == null ? plugins().equip(Project.defaults()) : projectOf(path)).backends();
        installed.failures().forEach(err()::println);
        if (json) {
            ObjectNode result = Json.object();
            result.putArray("backends")
                    .addAll(installed.all().stream()
                            .map(backend -> toJson(backend, installed))
                            .toList());
            installed.failures().forEach(result.putArray("failures")::add);
            Json.print(result, out());
        } else {
            print(Dimension.THREE_D, installed);
            out().println();
            print(Dimension.TWO_D, installed);
        }
        return ExitStatus.FINE;
    }

    private void print(Dimension dimension, Backends installed) {
        if (installed.in(dimension).isEmpty()) {
            out().println("No " + dimension.label() + " backend is installed.");
        } else {
            comparison(dimension, installed.in(dimension)).print(out());
        }
    }

    private static ObjectNode toJson(Backend backend, Backends installed) {
        BackendManifest manifest = backend.manifest();
        ObjectNode json = Json.object()
                .put("id", manifest.id())
                .put("name", manifest.displayName())
                .put("version", manifest.version())
                .put("dimension", manifest.dimension().key())
                .put("default", installed.in(manifest.dimension()).indexOf(backend) == 0);
        ArrayNode capabilities = json.putArray("capabilities");
        Capability.of(manifest.dimension()).stream()
                .filter(backend.capabilities()::contains)
                .forEach(capability -> capabilities.add(capability.id()));
        return json;
    }

    private static Table comparison(Dimension dimension, List<Backend> backends) {
        Table table = new Table(row(
                dimension.label() + " backend",
                backends,
                backend -> backend.manifest().id()));
        table.add(row("Engine", backends, backend -> backend.manifest().toString()));
        table.add(row("Default", backends, backend -> yesOrNo(backends.indexOf(backend) == 0)));
        for (Capability capability : Capability.of(dimension)) {
            table.add(row(
                    capability.label(),
                    backends,
                    backend -> yesOrNo(backend.capabilities().contains(capability))));
        }
        return table;
    }

    private static Object[] row(String heading, List<Backend> backends, Function<Backend, String> cell) {
        return Stream.concat(Stream.of(heading), backends.stream().map(cell)).toArray();
    }

    private static String yesOrNo(boolean yes) {
        return yes ? "yes" : "no";
    }
}
