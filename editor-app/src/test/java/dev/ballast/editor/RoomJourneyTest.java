package dev.ballast.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.room.Visit;
import dev.ballast.editor.window.RoomWindow;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import dev.ballast.room.RoomClient;
import dev.ballast.room.RoomServer;
import dev.ballast.room.SceneRoom;
import dev.ballast.room.ServerOptions;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class RoomJourneyTest extends EditorFixture {
    private static final Path BOARD = SAMPLES.resolve("drop-board.scene.json");

    @Test
    void aDesignerHostsTheDropBoardAFriendJoinsAndSeesThemSteer() throws IOException {
        open(BOARD);
        Scene before = read(document::authored);
        run("host-room");
        shown("#room-name");
        write("Ann").push(KeyCode.ENTER);
        shown("#steering");
        assertThat(read(() -> workspace.actions().get("play").enabled().getValue()))
                .isFalse();
        push(KeyCode.ESCAPE);
        assertThat(textOf("#onlooker-hint")).contains("F10 takes control");
        push(KeyCode.F10);
        shown("#steering");
        push(KeyCode.ESCAPE);
        click("#copy-room-address");

        try (RoomClient bob = RoomClient.join(
                URI.create(read(() -> Clipboard.getSystemClipboard().getString())),
                SceneRoom.joinOptions().withName("Bob"))) {
            await(() -> lookup("Bob").tryQuery().isPresent()
                    && lookup("Ann (you)").tryQuery().isPresent());
            click("#room-control");
            press(KeyCode.D);
            await(() -> bob.entities().stream()
                    .anyMatch(ball -> ball.id().equals("player-1") && ball.number("right") == 1));
            release(KeyCode.D).push(KeyCode.ESCAPE);
            click("#room-way-out");
            await(() -> bob.ending().equals(Optional.of("The room has closed.")));
        }
        assertThat(read(() -> workspace.actions().get("play").enabled().getValue()))
                .isTrue();
        assertThat(read(document::authored)).isSameAs(before);
    }

    @Test
    void joiningSaysWhyARoomRefusesAndWhyItEnded() throws IOException {
        try (RoomServer server = serveTheBoard()) {
            join(server.address() + "0");
            await(() -> lookup((Label label) -> label.getText().contains("token is missing or wrong"))
                    .tryQuery()
                    .isPresent());
            click("#dialog-close");

            join(server.address().toString());
            await(() -> {
                server.tick();
                return lookup("#room-players .label").tryQuery().isPresent();
            });
        }
        await(() -> lookup("The room has closed.").tryQuery().isPresent());
        assertThat(lookup("#room").tryQuery()).isEmpty();
    }

    @Test
    void thePlayersWindowJoinsAndSaysGoodbyeAsItCloses() throws IOException {
        try (RoomServer server = serveTheBoard()) {
            Stage own = read(Stage::new);
            interact(() -> RoomWindow.show(own, Visit.joining(server.address(), "Ann"), plugins(), why -> {}));
            await(() -> {
                server.tick();
                return own.getScene().lookup("#steering").isVisible();
            });
            interact(own::hide);
            await(() -> {
                server.tick();
                return server.room().orElseThrow().players().isEmpty();
            });
        }
    }

    private static RoomServer serveTheBoard() throws IOException {
        Project project = ProjectFile.projectOf(BOARD);
        return SceneRoom.open(
                "board", Blueprint.of(SceneFile.read(BOARD, project.components()), project), ServerOptions.DEFAULTS);
    }

    private void join(String address) {
        run("join-room");
        TextField field = shown("#room-address");
        interact(() -> field.setText(address));
        click("#dialog-yes");
    }
}
