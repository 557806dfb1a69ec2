package dev.ballast.editor.files;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Faults;
import dev.ballast.editor.document.Worker;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.script.Scripts;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Keeps the project's components up with its scripts, in play too. It polls on a thread of its own, as the compiler takes a moment. */
public final class ScriptWatch {
    private static final long PAUSE_MILLIS = 500;

    private final Workspace workspace;
    private final Document document;
    private final Runnable codeAppeared;
    private volatile Optional<Path> watched = Optional.empty();
    private boolean hadFiles = true;
    private boolean wasTrusted = true;
    private @Nullable Scripts reported;

    /** Takes what to do when a project that had no scripts gets one. */
    public ScriptWatch(Workspace workspace, Runnable codeAppeared) {
        this.workspace = workspace;
        this.codeAppeared = codeAppeared;
        document = workspace.document();
    }

    public Subscription start() {
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Worker.daemons("Ballast scripts"));
        Subscription following = document.projectProperty().map(Project::root).subscribe(root -> {
            watched = root;
            hadFiles = true;
        });
        Future<?> polling = timer.scheduleWithFixedDelay(
                () -> watched.ifPresent(this::look), PAUSE_MILLIS, PAUSE_MILLIS, TimeUnit.MILLISECONDS);
        return following.and(() -> {
            polling.cancel(false);
            timer.shutdown();
        });
    }

    private void look(Path root) {
        try {
            boolean trusted = workspace.plugins().isTrusted(root);
            Scripts scripts = workspace.plugins().scriptsOf(root);
            workspace.ui().execute(() -> {
                // The user may have trusted the project, or left it, while this waited.
                if (document.project().root().equals(Optional.of(root))
                        && workspace.plugins().isTrusted(root) == trusted) {
                    takeIn(scripts, trusted);
                }
            });
        } catch (RuntimeException | LinkageError fault) {
            watched = Optional.empty();
            Faults.report(fault);
        }
    }

    private void takeIn(Scripts scripts, boolean trusted) {
        ComponentRegistry components = scripts.addTo(document.project().components());
        boolean changed = components != document.project().components();
        if (changed) {
            document.setProject(document.project().withComponents(components));
        }
        if (scripts != reported) {
            reported = scripts;
            scripts.problems().forEach(problem -> workspace.log().error(problem.message()));
            if (changed && trusted && wasTrusted && scripts.problems().isEmpty()) {
                workspace.log().info("The scripts have changed, and were reloaded.");
            }
        }
        if (!hadFiles && !scripts.isEmpty()) {
            codeAppeared.run();
        }
        hadFiles = !scripts.isEmpty();
        wasTrusted = trusted;
    }
}
