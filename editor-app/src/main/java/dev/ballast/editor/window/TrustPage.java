package dev.ballast.editor.window;

import dev.ballast.editor.files.ProjectTrust;
import dev.ballast.plugin.Trust;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** What the user reads before they let a project's code run. */
final class TrustPage {
    private static final int MOST_NAMED = 8;

    private TrustPage() {}

    static Dialogs.Page of(ProjectTrust.Question question) {
        if (question.code().isEmpty() && question.answer() != Trust.Answer.TRUSTED) {
            return new Dialogs.Page(
                    question.isAboutMods() ? "These mods have no code" : "This project has no code of its own",
                    Dialogs.paragraph("If scripts or jars are added, Ballast asks you before it runs them."));
        }
        VBox files = new VBox(2);
        files.setId("trust-files");
        question.code().stream()
                .limit(MOST_NAMED)
                .forEach(name -> files.getChildren().add(line(name)));
        if (question.code().size() > MOST_NAMED || question.code().isEmpty()) {
            files.getChildren()
                    .add(line(
                            question.code().isEmpty()
                                    ? "None at present"
                                    : "and " + (question.code().size() - MOST_NAMED) + " more"));
        }
        boolean trusted = question.answer() == Trust.Answer.TRUSTED;
        String subject = question.isAboutMods() ? "these mods" : "this project";
        return new Dialogs.Page(
                trusted ? "You trust " + subject : "Run " + subject + (question.isAboutMods() ? "' code?" : "'s code?"),
                new VBox(
                        10,
                        Dialogs.paragraph("The programs in " + question.root() + ":"),
                        files,
                        Dialogs.paragraph(
                                "Once loaded, they can do whatever you can do on this computer, so trust them only if you trust their authors."
                                        + (question.isAboutMods()
                                                ? " Without them the mods' assets and patches still apply."
                                                : " Without them you can still edit the project, and play it on the built-in engines.")),
                        Dialogs.paragraph(
                                "Your answer is for this folder and any code added to it. Change it in Project > "
                                        + (question.isAboutMods() ? "Mods." : "Project Trust."))));
    }

    private static Label line(String text) {
        Label label = new Label(text);
        label.setMaxWidth(400);
        return label;
    }
}
