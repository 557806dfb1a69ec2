package dev.ballast.editor.files;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.plugin.Plugins;
import dev.ballast.plugin.Trust;
import dev.ballast.project.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Asks whether a project may run its own code, when it is first opened and whenever the user wants to think again. */
public final class ProjectTrust {
    /** The folder of a project or of mods, its files that need trust, and what the user has said so far. */
    public record Question(Path root, List<String> code, Trust.Answer answer, boolean isAboutMods) {}

    private final Workspace workspace;
    private final Document document;
    private final Plugins plugins;
    private final BiConsumer<Question, Consumer<Boolean>> prompt;

    private ProjectTrust(Workspace workspace, BiConsumer<Question, Consumer<Boolean>> prompt) {
        this.workspace = workspace;
        this.prompt = prompt;
        document = workspace.document();
        plugins = workspace.plugins();
    }

    /** Takes the way to ask. Where the user puts the question off, no answer comes. */
    public static ProjectTrust install(Workspace workspace, BiConsumer<Question, Consumer<Boolean>> prompt) {
        ProjectTrust trust = new ProjectTrust(workspace, prompt);
        workspace.document().projectProperty().subscribe((before, project) -> {
            if (!before.root().equals(project.root())) {
                trust.review();
            }
        });
        workspace
                .actions()
                .add(
                        Actions.Menu.PROJECT,
                        Action.of("project-trust", "Project Trust…", () -> trust.lookAtProject(trust::ask))
                                .enabledWhen(workspace
                                        .document()
                                        .projectProperty()
                                        .map(project -> project.root().isPresent())));
        return trust;
    }

    /** Asks, if the project has code and the user has never answered. */
    public void review() {
        lookAtProject(this::opened);
    }

    private void lookAtProject(Consumer<Question> then) {
        document.project()
                .root()
                .ifPresent(root -> workspace
                        .worker()
                        .run(
                                () -> new Question(
                                        root,
                                        plugins.codeIn(root),
                                        plugins.trust().of(root),
                                        false),
                                question -> {
                                    if (isOpen(root)) {
                                        then.accept(question);
                                    }
                                },
                                workspace.log()::error));
    }

    private void opened(Question question) {
        if (question.code().isEmpty() || question.answer() == Trust.Answer.TRUSTED) {
            return;
        }
        workspace
                .log()
                .add(
                        MessageLog.Level.WARNING,
                        "Not loaded until you trust this project: " + String.join(", ", question.code())
                                + ". See Project > Project Trust.");
        if (question.answer() == Trust.Answer.NOT_ASKED) {
            ask(question);
        }
    }

    private void ask(Question question) {
        prompt.accept(question, trusted -> answer(question, trusted));
    }

    private void answer(Question question, boolean trusted) {
        Path root = question.root();
        Project before = document.project();
        workspace
                .worker()
                .write(
                        () -> plugins.trust().remember(root, trusted),
                        () -> {},
                        failure -> workspace.log().error("Your answer holds only until you quit. " + failure));
        workspace
                .worker()
                .run(() -> plugins.equip(before), equipped -> use(root, equipped, trusted), workspace.log()::error);
    }

    private void use(Path root, Project equipped, boolean trusted) {
        if (isOpen(root)) {
            // A running world keeps the backends that it started with, and a script that does not compile any more.
            document.endPlay();
            document.setProject(
                    document.project().withBackends(equipped.backends()).withComponents(equipped.components()));
            workspace
                    .log()
                    .info(
                            trusted
                                    ? "This project is trusted, and its code is loaded."
                                    : "This project's code is not used. Any that has run already stays in memory until you quit.");
        }
    }

    private boolean isOpen(Path root) {
        return document.project().root().equals(Optional.of(root));
    }
}
