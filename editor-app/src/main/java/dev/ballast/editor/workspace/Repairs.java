package dev.ballast.editor.workspace;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.job.Job;
import dev.ballast.editor.job.Jobs;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Applies fixes. A job finds their changes, since that can be a long search, and they then make one undo step. */
public final class Repairs {
    private final Document document;
    private final Jobs jobs;
    private final MessageLog log;
    private @Nullable Job latest;

    Repairs(Document document, Jobs jobs, MessageLog log) {
        this.document = document;
        this.jobs = jobs;
        this.log = log;
    }

    /**
     * Applies fixes that were found for a blueprint, unless the document leaves that behind before they are ready. They
     * take the place of any that are still being worked out.
     */
    public void apply(Blueprint blueprint, List<Fix> fixes) {
        if (fixes.isEmpty()) {
            return;
        }
        if (latest != null) {
            latest.cancel();
        }
        String label =
                fixes.size() == 1 ? fixes.get(0).label() : String.format(Locale.ROOT, "Fix %,d Problems", fixes.size());
        latest = new Job(label);
        jobs.start(
                latest,
                progress -> changesOf(fixes, blueprint.scene(), done -> progress.report(label, done)),
                changes -> {
                    if (document.scene().equals(blueprint.scene())
                            && !document.gesturingProperty().get()) {
                        document.edit(label, scene -> scene.apply(changes));
                    } else {
                        log.add(
                                MessageLog.Level.WARNING,
                                "The scene changed while the fix was being worked out, so it was not applied.");
                    }
                });
    }

    boolean isIdle() {
        return latest == null || !latest.runningProperty().get();
    }

    private static List<SceneChange> changesOf(List<Fix> fixes, Scene start, DoubleConsumer progress)
            throws InterruptedException {
        Scene scene = start;
        for (int i = 0; i < fixes.size(); i++) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            progress.accept((double) i / fixes.size());
            scene = scene.apply(fixes.get(i).changes(scene));
        }
        return start.changesTo(scene);
    }
}
