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
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A fault on a background thread is told to whoever waits for it, and reaches the handler that shows and logs it. */
class FaultsTest {
    private final HeadlessEditor editor = new HeadlessEditor();
    private final Thread.UncaughtExceptionHandler usual = Thread.getDefaultUncaughtExceptionHandler();
    private final List<Throwable> reported = new CopyOnWriteArrayList<>();

    static List<Error> faults() {
        return List.of(new StackOverflowError(), new NoClassDefFoundError(), new AssertionError());
    }

    @BeforeEach
    void listen() {
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> reported.add(fault));
    }

    @AfterEach
    void restore() {
        Thread.setDefaultUncaughtExceptionHandler(usual);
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
        assertThat(reported).contains(fault);

        reported.clear();
        editor.workspace().playback().play();
        editor.await(() -> editor.workspace().playback().status() == Playback.Status.STOPPED);
        assertThat(reported).contains(fault);
        assertThat(editor.workspace().log().messages())
                .extracting(MessageLog.Message::text)
                .anyMatch(text -> text.startsWith("Something went wrong"))
                .anyMatch(text -> text.startsWith("Play has ended"));
    }
}
