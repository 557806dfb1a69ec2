package dev.ballast.editor.window;

import atlantafx.base.theme.Styles;
import dev.ballast.editor.files.ImportChoice;
import dev.ballast.editor.files.ModSession;
import dev.ballast.editor.files.ModelFile;
import dev.ballast.editor.files.ModelPlacement;
import dev.ballast.editor.files.NewScript;
import dev.ballast.editor.files.ProjectTrust;
import dev.ballast.editor.files.Prompts;
import dev.ballast.editor.files.UnsavedWork;
import dev.ballast.editor.keep.KeepPage;
import dev.ballast.editor.keep.KeepPrompt;
import dev.ballast.plugin.Trust;
import dev.ballast.transfer.Report;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The window's dialogs, which all look alike. */
final class Dialogs implements Prompts, KeepPrompt, NewScript.Prompt, ModSession.Prompt {
    /** What a dialog shows. */
    record Page(String heading, Node content) {}

    /** A button, whose id is {@code dialog-} and its role, and what it does. */
    private record Answer(String role, String text, Runnable effect) {}

    private static final Answer CANCEL = new Answer("cancel", "Cancel", () -> {});
    private static final double TEXT_WIDTH = 420;

    private final ModalLayer layer;

    Dialogs(ModalLayer layer) {
        this.layer = layer;
    }

    @Override
    public void askToSave(String sceneName, Runnable save, Runnable discard) {
        ask(
                new Page("Save the changes to " + sceneName + "?", paragraph("If you don't save them, they are lost.")),
                new Answer("yes", "Save", save),
                new Answer("no", "Don't Save", discard),
                CANCEL);
    }

    @Override
    public void askForNewProject(Path location, Function<Path, Optional<Path>> browse, Consumer<Path> create) {
        ProjectForm form = new ProjectForm(location, browse);
        Button main = ask(
                new Page("New project", form), new Answer("yes", "Create", () -> create.accept(form.folder())), CANCEL);
        main.disableProperty().bind(form.isIncomplete());
        form.startTyping();
    }

    @Override
    public void askForScriptName(Function<String, Optional<String>> objection, Consumer<String> named) {
        askForName(
                "script",
                "NewScript",
                "It goes into the folder \"scripts\", and onto whatever is selected.",
                objection,
                named);
    }

    @Override
    public void askForModId(Path folder, Function<String, Optional<String>> objection, Consumer<String> named) {
        askForName(
                "mod",
                "my-mod",
                "It gets a folder in " + folder + ", and Save then writes your changes into it.",
                objection,
                named);
    }

    private void askForName(
            String thing,
            String suggestion,
            String purpose,
            Function<String, Optional<String>> objection,
            Consumer<String> named) {
        TextField name = new TextField(suggestion);
        name.setId(thing + "-name");
        ObservableValue<Optional<String>> refusal =
                name.textProperty().map(String::strip).map(objection);
        Label outcome = paragraph("");
        outcome.textProperty().bind(refusal.map(why -> why.orElse(purpose)));
        ask(
                        new Page("New " + thing, new VBox(10, name, outcome)),
                        new Answer(
                                "yes",
                                "Create",
                                () -> named.accept(name.getText().strip())),
                        CANCEL)
                .disableProperty()
                .bind(refusal.map(Optional::isPresent));
        name.requestFocus();
        name.selectAll();
    }

    @Override
    public void askToReplace(Path file, Runnable replace) {
        ask(
                new Page("Replace " + file.getFileName() + "?", paragraph(file + " exists already.")),
                new Answer("yes", "Replace", replace),
                CANCEL);
    }

    @Override
    public void askToOverwrite(Path file, Runnable overwrite, Runnable saveElsewhere) {
        ask(
                new Page(
                        file.getFileName() + " has changed on disk",
                        paragraph(
                                "Something else has written to it since you opened or saved it. If you overwrite it, those changes are lost.")),
                new Answer("elsewhere", "Save Elsewhere…", saveElsewhere),
                new Answer("overwrite", "Overwrite", overwrite),
                CANCEL);
    }

    /** Enter keeps what is in the editor, as this question may come up while the user is typing. */
    @Override
    public void askToReload(Path file, Runnable reload, Runnable keep) {
        ask(
                new Page(
                        file.getFileName() + " has changed on disk",
                        paragraph(
                                "You have edits here that are not saved. If you reload, Undo brings them back. If you keep yours, Save asks before it overwrites the file.")),
                new Answer("cancel", "Keep Mine", keep),
                new Answer("yes", "Reload", reload));
    }

    @Override
    public void askToRestore(UnsavedWork work, Consumer<Boolean> restore, Runnable discard) {
        String when = DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm", Locale.ENGLISH)
                .format(work.time().atZone(ZoneId.systemDefault()));
        CheckBox played = new CheckBox("With the edits made in play");
        played.setId("restore-play");
        played.setSelected(true);
        VBox page = new VBox(
                12,
                paragraph("Ballast ended before you had saved "
                        + work.file().map(Path::toString).orElse("this scene")
                        + ". Your last edit was on " + when + ". Restoring changes no file until you save."));
        if (work.hasPlayEdits()) {
            page.getChildren().add(played);
        }
        ask(
                new Page("Restore your work on " + work.name() + "?", page),
                new Answer("yes", "Restore", () -> restore.accept(played.isSelected())),
                new Answer("no", "Discard", discard),
                new Answer("cancel", "Later", () -> {}));
    }

    @Override
    public void askHowToPlace(ModelFile model, Consumer<ModelPlacement> add) {
        ModelForm form = new ModelForm(model);
        ask(
                new Page("Add " + model.name(), form),
                new Answer("yes", "Add", () -> add.accept(form.placement())),
                CANCEL);
    }

    @Override
    public void askHowToImport(String fileName, boolean isMap, ImportChoice offer, Consumer<ImportChoice> answer) {
        ImportForm form = new ImportForm(isMap, offer);
        Page page = new Page("Import " + fileName, form);
        Runnable add = () -> answer.accept(new ImportChoice(form.pixelsPerMetre(), Optional.empty()));
        Button main = offer.updated().isEmpty()
                ? ask(page, new Answer("yes", "Import", add), CANCEL)
                : ask(
                        page,
                        new Answer(
                                "yes",
                                "Update",
                                () -> answer.accept(new ImportChoice(form.pixelsPerMetre(), offer.updated()))),
                        new Answer("no", "Add a Copy", add),
                        CANCEL);
        main.getParent()
                .lookupAll("#dialog-yes, #dialog-no")
                .forEach(button -> button.disableProperty().bind(form.isMistyped()));
        form.startTyping();
    }

    @Override
    public void showReport(Report report, Runnable closed) {
        show(ReportPage.of(report), closed);
    }

    @Override
    public void showFailure(String heading, String message) {
        show(new Page(heading, paragraph(message)));
    }

    @Override
    public void showFailedSave(String message, Runnable saveElsewhere) {
        ask(
                new Page("The scene was not saved", paragraph(message)),
                new Answer("elsewhere", "Save Elsewhere…", saveElsewhere),
                CANCEL);
    }

    @Override
    public void finishTyping() {
        if (layer.getScene().getFocusOwner() instanceof TextInputControl) {
            layer.getScene().getRoot().requestFocus();
        }
    }

    @Override
    public void askToKeep(KeepPrompt.Question question) {
        KeepPage page = new KeepPage(question.choice());
        Button main = ask(
                new Page(question.heading(), page),
                new Answer("yes", "Keep", question.keep()),
                new Answer("no", "Discard", question.discard()),
                new Answer("cancel", question.wayOut(), question.leave()));
        main.disableProperty().bind(page.isNothingTicked());
        page.focusList();
    }

    /** Enter gives the answer that changes nothing, as this question may come up while the user is typing. */
    @Override
    public void askToTrust(ProjectTrust.Question question, Consumer<Boolean> answer) {
        Page page = TrustPage.of(question);
        if (question.answer() == Trust.Answer.TRUSTED) {
            ask(
                    page,
                    new Answer("close", "Keep Trusting", () -> {}),
                    new Answer("no", "Stop Trusting", () -> answer.accept(false)),
                    CANCEL);
        } else if (question.code().isEmpty()) {
            show(page);
        } else {
            ask(
                    page,
                    new Answer("no", "Don't Load", () -> answer.accept(false)),
                    new Answer("yes", "Trust and Load", () -> answer.accept(true)),
                    new Answer("cancel", "Not Now", () -> {}));
        }
    }

    void askAboutRoom(String verb, RoomForm form, Runnable go) {
        ask(new Page(verb + " a room", form), new Answer("yes", verb, go), CANCEL)
                .disableProperty()
                .bind(form.isIncomplete());
        form.startTyping();
    }

    void show(Page page) {
        show(page, () -> {});
    }

    void show(Page page, Runnable closed) {
        ask(page, new Answer("close", "Close", closed));
    }

    static Label paragraph(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setPrefWidth(TEXT_WIDTH);
        label.setMinHeight(Region.USE_PREF_SIZE);
        label.getStyleClass().add("paragraph");
        return label;
    }

    static Label caption(String text) {
        Label label = new Label(text);
        label.getStyleClass().add("caption");
        label.setMinWidth(80);
        return label;
    }

    /** The first answer is the main one, and the way out is the one that cancels, or else the last. Returns the main one's button. */
    private Button ask(Page page, Answer... answers) {
        Label heading = paragraph(page.heading());
        heading.getStyleClass().setAll("label", "dialog-heading");
        heading.setMaxWidth(Double.MAX_VALUE);
        List<Button> buttons =
                Stream.of(answers).map(answer -> new Button(answer.text())).toList();
        buttons.get(0).getStyleClass().add(Styles.ACCENT);
        HBox row = new HBox(buttons.toArray(Button[]::new));
        row.getStyleClass().add("answers");
        VBox card = new VBox(heading, page.content(), row);
        card.setId("dialog");

        int wayOut = answers[0].role().equals(CANCEL.role()) ? 0 : answers.length - 1;
        Runnable close = layer.open(card, buttons.get(0), buttons.get(wayOut));
        for (int i = 0; i < answers.length; i++) {
            Answer answer = answers[i];
            buttons.get(i).setId("dialog-" + answer.role());
            buttons.get(i).setOnAction(event -> {
                close.run();
                answer.effect().run();
            });
        }
        return buttons.get(0);
    }
}
