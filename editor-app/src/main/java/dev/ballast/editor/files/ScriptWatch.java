package dev.ballast.editor.files;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Faults;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.mod.internal.ModSet;
import dev.ballast.plugin.ProjectScripts;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentRegistry;
import java.nio.file.Path;
import java.util.Optional;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Keeps the project's components up with its scripts, in play too. It polls on a thread of its own, as the compiler takes a moment. */
public final class ScriptWatch {

    private final Workspace workspace;
    private final Document document;
    private final Runnable codeAppeared;
    private volatile Optional<Project> watched = Optional.empty();
    private boolean hadFiles = true;
    private boolean wasTrusted = true;
    private @Nullable ProjectScripts reported;

    /** Takes what to do when a project that had no scripts gets one. */
    public ScriptWatch(Workspace workspace, Runnable codeAppeared) {
        this.workspace = workspace;
        this.codeAppeared = codeAppeared;
        document = workspace.document();
    }

    public Subscription start() {

        Subscription following = document.projectProperty().subscribe(project -> {
            hadFiles |= watched.filter(old -> haveSameScripts(old, project)).isEmpty();
            watched = Optional.of(project).filter(any -> project.root().isPresent());
        });
        return following.and(Polling.start("Ballast scripts", () -> watched.ifPresent(this::look)));
    }

    private static boolean haveSameScripts(Project one, Project other) {
        return one.root().equals(other.root()) && ModSet.of(one).equals(ModSet.of(other));
    }

    private void look(Project project) {
        Path root = project.root().orElseThrow();
        try {
            boolean trusted = workspace.plugins().isTrusted(root);
            ProjectScripts scripts = workspace.plugins().scriptsOf(project);
            workspace.ui().execute(() -> {
                if (haveSameScripts(document.project(), project)) {
                    takeIn(root, scripts, trusted);
                }
            });
        } catch (RuntimeException | LinkageError fault) {
            watched = Optional.empty();
            Faults.report(fault);
        }
    }

    private void takeIn(Path root, ProjectScripts scripts, boolean trusted) {
        ComponentRegistry components = scripts.addTo(document.project().components());
        boolean changed = components != document.project().components();
        // The user may have answered the question of trust while this waited. That is read from the disk, so only if it
        // matters.
        if ((changed || scripts != reported) && workspace.plugins().isTrusted(root) != trusted) {
            return;
        }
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
        if (!hadFiles && !scripts.sources().isEmpty()) {
            codeAppeared.run();
        }
        hadFiles = !scripts.sources().isEmpty();
        wasTrusted = trusted;
    }
}
