package dev.ballast.editor.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.editor.EditorFixture;
import dev.ballast.editor.control.Focus;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditorWindowTest extends EditorFixture {
    @Test
    void closingWithUnsavedEditsAsksFirst(@TempDir Path folder) {
        run("add-crate");
        requestClose();
        click("#dialog-cancel");
        assertThat(read(stage::isShowing)).isTrue();

        picker.willChoose(folder.resolve("kept"));
        requestClose();
        click("#dialog-yes");

        await(() -> !stage.isShowing());
        assertThat(folder.resolve("kept.scene.json")).content().contains("Crate");
    }

    @Test
    void aDialogKeepsTheKeysToItselfUntilEscapeClosesIt() {
        run("add-crate");
        push(KeyCode.SHORTCUT, KeyCode.N);
        shown("#dialog");

        type(KeyCode.TAB, 5)
                .type(KeyCode.DELETE, KeyCode.F5)
                .push(KeyCode.SHORTCUT, KeyCode.Z)
                .type(KeyCode.ESCAPE);
        assertThat(textOf("#status-entities")).isEqualTo("1 entity");
        assertThat(textOf("#status-state")).isEqualTo("Editing");

        type(KeyCode.DELETE);
        assertThat(textOf("#status-entities")).isEqualTo("No entities");
    }

    @Test
    void undoAndBothWaysOfRedoWorkFromTheKeyboard() {
        run("add-crate");
        run("add-ball");

        push(KeyCode.SHORTCUT, KeyCode.Z).push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(textOf("#status-entities")).isEqualTo("No entities");
        push(KeyCode.SHORTCUT, KeyCode.Y).push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z);

        assertThat(textOf("#status-entities")).isEqualTo("2 entities");
    }

    @Test
    void steppingFromAStopShowsAPausedWorldUntilStop() {
        run("add-crate");
        Color editing = colourOf("#status-bar");

        type(KeyCode.F7);
        await(() -> workspace
                .playback()
                .frameProperty()
                .get()
                .filter(frame -> frame.step() == 1)
                .isPresent());
        assertThat(textOf("#status-state")).isEqualTo("Paused");

        assertThat(colourOf("#status-bar")).isNotEqualTo(editing);

        type(KeyCode.F8);
        assertThat(textOf("#status-state")).isEqualTo("Editing");
    }

    @Test
    void aPanelKeepsTheSizeThatItWasDraggedTo() {
        Region dock = shown("#dock-tree");
        double before = read(dock::getWidth);

        drag("#grip-tree").dropBy(60, 0);
        interact(() -> stage.setWidth(1100));
        await(() -> stage.getScene().getWidth() < 1200);

        assertThat(read(dock::getWidth)).isCloseTo(before + 60, within(5.0));
        assertThat(preferences.number("layout.tree", 0).get()).isEqualTo(read(dock::getWidth), within(1.0));
        click("#menu-view", "#menu-reset-layout");
        await(() -> dock.getWidth() == before);
    }

    @Test
    void theConsoleKeepsItsLatestLineInSight() {
        IntStream.range(0, 12).forEach(line -> interact(() -> workspace.log().info("Line " + line)));

        String wrapped = "A line that wraps. ".repeat(12).strip();
        shown("Line 11");
        interact(() -> workspace.log().info(wrapped));

        Region list = shown("#messages");
        Region latest = shown(wrapped);
        await(() -> latest.localToScene(0, latest.getHeight()).getY()
                <= list.localToScene(0, list.getHeight()).getY());
    }

    @Test
    void theThemeChangesAtOnce() {
        assertThat(colourOf("#dock-tree").getBrightness()).isLessThan(0.3);

        click("#menu-view", "#menu-dark-theme");

        assertThat(colourOf("#dock-tree").getBrightness()).isGreaterThan(0.9);
    }

    @Test
    void aHeldShortcutRunsOnceUnlessItIsMeantToRepeat() {
        run("add-crate");

        hold(KeyCode.D, 5);
        hold(KeyCode.D, 5);
        assertThat(textOf("#status-entities")).isEqualTo("3 entities");

        hold(KeyCode.Z, 2);
        assertThat(textOf("#status-entities")).isEqualTo("1 entity");
    }

    @Test
    void oneShortcutPlaysAndStops() {
        push(KeyCode.SHORTCUT, KeyCode.P);
        assertThat(read(() -> document.playingProperty().get())).isTrue();

        push(KeyCode.SHORTCUT, KeyCode.P);
        assertThat(textOf("#status-state")).isEqualTo("Editing");
    }

    @Test
    void aboutShowsTheVersion() {
        run("about");

        assertThat(textOf(".dialog-heading")).matches("Ballast \\d+\\.\\d+.*");
    }

    @Test
    void aNewProjectTakesANameAndOffersTheLastLocation(@TempDir Path folder) {
        interact(() -> preferences.text("projects.location", "").set(folder.toString()));
        run("new-project");

        write("a/b").type(KeyCode.ENTER);
        assertThat(textOf("#project-outcome")).contains("cannot have that name");
        push(KeyCode.SHORTCUT, KeyCode.A).write("Yard").type(KeyCode.ENTER);
        await(() -> document.file().isPresent());
        assertThat(read(document::file)).contains(folder.resolve("Yard/main.scene.json"));

        run("new-project");
        write("Yard");
        assertThat(textOf("#project-outcome")).endsWith("Yard is a project already.");
    }

    private void requestClose() {
        interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
    }

    private Color colourOf(String query) {
        Region region = shown(query);
        return read(() -> {
            stage.getScene().getRoot().applyCss();
            return (Color) region.getBackground().getFills().get(0).getFill();
        });
    }

    /** Sends what the platform does for a held shortcut: several presses and one release. */
    private void hold(KeyCode key, int presses) {
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        interact(() -> Stream.concat(
                        Collections.nCopies(presses, KeyEvent.KEY_PRESSED).stream(), Stream.of(KeyEvent.KEY_RELEASED))
                .forEach(type -> stage.getScene()
                        .getFocusOwner()
                        .fireEvent(new KeyEvent(type, "", "", key, false, !mac, false, mac))));
    }

    @Test
    void theKeysGoFromPanelToPanelAndStayThereWhenThePointerCrossesTheMenus() {
        run("add-crate");
        run("add-ball");
        Region inspector = shown("#dock-inspector");
        push(KeyCode.SHORTCUT, KeyCode.DIGIT4);
        await(() -> Focus.isWithin(stage.getScene().getFocusOwner(), inspector));

        push(KeyCode.SHORTCUT, KeyCode.DIGIT1);
        moveTo("#menu-view").moveTo("#toolbar");
        theArrowKeysMoveInTheTree();

        click("#menu-view");
        shown("#menu-frame-all");
        click("#menu-view");
        theArrowKeysMoveInTheTree();
    }

    private void theArrowKeysMoveInTheTree() {
        type(KeyCode.HOME);
        List<String> first = read(() -> document.selection().ids());
        type(KeyCode.DOWN);
        await(() -> !document.selection().ids().equals(first));
    }

    @Test
    void anErrorThatNamesATabBringsItUp() {
        interact(() -> workspace.log().error("Look in the Events tab."));

        shown("#events-bar");
    }
}
