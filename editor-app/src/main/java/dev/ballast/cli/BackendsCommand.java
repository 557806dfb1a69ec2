package dev.ballast.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.Backends;
import dev.ballast.backend.Capability;
import dev.ballast.geometry.Dimension;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "backends", description = "Lists the installed physics engines and what each can do.")
final class BackendsCommand extends Subcommand {
    @Option(names = "--json", description = "Prints JSON.")
    private boolean json;

    @Override
    public Integer call() {
        Backends installed = Backends.installed();
        if (json) {
            ObjectNode result = Json.object();
            result.putArray("backends")
                    .addAll(installed.all().stream()
                            .map(backend -> toJson(backend, installed))
                            .toList());
            Json.print(result, out());
        } else {
            Stream.of(Dimension.values())
                    .filter(dimension -> !installed.in(dimension).isEmpty())
                    .forEach(dimension ->
                            comparison(dimension, installed.in(dimension)).print(out()));
        }
        return ExitStatus.FINE;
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
