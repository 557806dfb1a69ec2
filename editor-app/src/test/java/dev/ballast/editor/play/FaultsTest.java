package dev.ballast.editor.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.asset.Assets;
import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.editor.HeadlessEditor;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A fault on a background thread is told to whoever waits for it, and leaves its trace. */
class FaultsTest {
    private final HeadlessEditor editor = new HeadlessEditor();
    private final PrintStream usual = System.err;
    private final ByteArrayOutputStream traces = new ByteArrayOutputStream();

    static List<Error> faults() {
        return List.of(new StackOverflowError(), new NoClassDefFoundError(), new AssertionError());
    }

    @BeforeEach
    void listen() {
        System.setErr(new PrintStream(traces, true, StandardCharsets.UTF_8));
    }

    @AfterEach
    void restore() {
        System.setErr(usual);
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultInReadingAModelHangsNeitherTheBlueprintNorPlay(Error fault) {
        Document document = editor.document();
        Assets faulty = Assets.from(path -> {
            throw fault;
        });
        Scene level =
                Scene.of(Entity.of("level").with(Collider.SHAPE, ShapeKind.MESH).with(Collider.MESH, "level.obj"));

        document.load(null, document.project().withAssets(faulty), level);
        editor.settle();
        assertThat(traces.toString(StandardCharsets.UTF_8)).contains(fault.toString(), "FaultsTest.faults");

        traces.reset();
        editor.workspace().playback().play();
        editor.await(() -> editor.workspace().playback().status() == Playback.Status.STOPPED);
        assertThat(traces.toString(StandardCharsets.UTF_8)).contains(fault.toString(), "FaultsTest.faults");
        assertThat(editor.workspace().log().messages())
                .extracting(MessageLog.Message::text)
                .anyMatch(text -> text.startsWith("Something went wrong"))
                .anyMatch(text -> text.startsWith("Play has ended"));
    }
}
