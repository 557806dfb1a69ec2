package dev.ballast.formats.internal.copy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.formats.internal.gltf.Container;
import dev.ballast.formats.internal.gltf.Uris;
import dev.ballast.formats.internal.input.Flaw;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Copies of glTF files, which need the buffers and images that lie beside them. */
public final class ModelFiles {
    /** Copies one file that a model names. */
    @FunctionalInterface
    public interface Copier {
        /** Returns the copy's asset path, which may be another than the wanted one; nothing if there is no such file. */
        Optional<String> copy(String path, String wanted) throws IOException;
    }

    private ModelFiles() {}

    /**
     * Has the files that a model names copied for its move to another asset path, and returns the model that names the
     * copies. Those are the same bytes, unless a name had to change. What cannot be understood is left as it is.
     */
    public static byte[] moved(byte[] model, String path, String newPath, Copier copier) throws IOException {
        Container container;
        try {
            container = Container.of(model);
        } catch (Flaw | IOException staysAProblemOfTheScene) {
            return model;
        }
        boolean changed = false;
        for (String list : List.of("buffers", "images")) {
            for (JsonNode item : container.json().path(list)) {
                String uri = item.path("uri").asText();
                Optional<String> part = resolve(path, uri);
                if (part.isPresent()) {
                    Optional<String> same = resolve(newPath, uri);
                    String beside = newPath.substring(0, newPath.lastIndexOf('/') + 1)
                            + part.get().substring(part.get().lastIndexOf('/') + 1);
                    Optional<String> copy = copier.copy(part.get(), same.orElse(beside));
                    if (copy.isPresent() && !copy.equals(same)) {
                        ((ObjectNode) item).put("uri", Uris.relativize(newPath, copy.get()));
                        changed = true;
                    }
                }
            }
        }
        return changed ? container.toBytes() : model;
    }

    private static Optional<String> resolve(String model, String uri) {
        try {
            return uri.isEmpty() || Uris.isData(uri) ? Optional.empty() : Optional.of(Uris.resolve(model, uri));
        } catch (Flaw outOfReach) {
            return Optional.empty();
        }
    }
}
