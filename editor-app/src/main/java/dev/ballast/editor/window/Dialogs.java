package dev.ballast.editor.window;

import dev.ballast.editor.files.ModelFile;
import dev.ballast.editor.files.ModelPlacement;
import dev.ballast.editor.files.Prompts;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** The window's modal dialogs, which all look alike. A button's id is {@code dialog-} and its role, such as {@code dialog-yes}. */
final class Dialogs implements Prompts {
    /** What a dialog shows. */
    record Page(String heading, Node content) {}

    /** A button, and what it does. */
    private record Answer(String text, ButtonData role, Runnable effect) {}

    private static final Answer CANCEL = new Answer("Cancel", ButtonData.CANCEL_CLOSE, () -> {});
    private static final double TEXT_WIDTH = 420;

    private final Window owner;

    Dialogs(Window owner) {
        this.owner = owner;
    }

    @Override
    public void askToSave(String sceneName, Runnable save, Runnable discard) {
        ask(
                new Page("Save the changes to " + sceneName + "?", paragraph("If you don't save them, they are lost.")),
                new Answer("Save", ButtonData.YES, save),
                new Answer("Don't Save", ButtonData.NO, discard),
                CANCEL);
    }

    @Override
    public void askToReplace(Path file, Runnable replace) {
        ask(
                new Page("Replace " + file.getFileName() + "?", paragraph(file + " exists already.")),
                new Answer("Replace", ButtonData.YES, replace),
                CANCEL);
    }

    @Override
    public void askHowToPlace(ModelFile model, Consumer<ModelPlacement> add) {
        ModelForm form = new ModelForm(model);
        ask(
                new Page("Add " + model.name(), form),
                new Answer("Add", ButtonData.YES, () -> add.accept(form.placement())),
                CANCEL);
    }

    @Override
    public void showFailure(String heading, String message) {
        show(new Page(heading, paragraph(message)));
    }

    void show(Page page) {
        ask(page, new Answer("Close", ButtonData.OK_DONE, () -> {}));
    }

    static Label paragraph(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setPrefWidth(TEXT_WIDTH);
        label.setMinHeight(Region.USE_PREF_SIZE);
        label.getStyleClass().add("paragraph");
        return label;
    }

    private void ask(Page page, Answer... answers) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle("Ballast");
        Label heading = paragraph(page.heading());
        heading.getStyleClass().setAll("label", "dialog-heading");
        DialogPane pane = dialog.getDialogPane();
        pane.setId("dialog");
        pane.setContent(new VBox(12, heading, page.content()));
        Map<ButtonType, Runnable> effects = new HashMap<>();
        for (Answer answer : answers) {
            ButtonType type = new ButtonType(answer.text(), answer.role());
            effects.put(type, answer.effect());
            pane.getButtonTypes().add(type);
            String role = answer.role().name().toLowerCase(Locale.ROOT).replaceFirst("_.*", "");
            pane.lookupButton(type).setId("dialog-" + role);
        }
        dialog.setOnHidden(event -> Platform.runLater(effects.getOrDefault(dialog.getResult(), () -> {})));
        dialog.show();
    }
}
