package dev.ballast.editor.document;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.util.List;
import java.util.Locale;

/** Applies fixes. A worker finds their changes, since that can be a search, and they then make one undo step. */
public final class Repairs {
    private final Document document;
    private final Worker worker;
    private final MessageLog log;

    public Repairs(Document document, Worker worker, MessageLog log) {
        this.document = document;
        this.worker = worker;
        this.log = log;
    }

    /** Applies fixes that were found for a blueprint, unless the document leaves that behind before they are ready. */
    public void apply(Blueprint blueprint, List<Fix> fixes) {
        if (fixes.isEmpty()) {
            return;
        }
        String label =
                fixes.size() == 1 ? fixes.get(0).label() : String.format(Locale.ROOT, "Fix %,d Problems", fixes.size());
        worker.run(
                () -> changesOf(fixes, blueprint.scene()),
                changes -> {
                    if (document.scene().equals(blueprint.scene()) && !document.gesturingProperty().get()) {
                        document.edit(label, scene -> scene.apply(changes));
                    } else {
                        log.add(
                                MessageLog.Level.WARNING,
                                "The scene changed while the fix was being worked out, so it was not applied.");
                    }
                },
                log::error);
    }

    private static List<SceneChange> changesOf(List<Fix> fixes, Scene start) {
        Scene scene = start;
        for (Fix fix : fixes) {
            scene = scene.apply(fix.changes(scene));
        }
        return start.changesTo(scene);
    }
}
