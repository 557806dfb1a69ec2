package dev.ballast.editor.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.editor.document.MessageLog;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EngineLogTest {
    @Test
    void aFloodIsCutShortButLosesNoError() {
        MessageLog log = new MessageLog();
        List<Runnable> queue = new ArrayList<>();
        Logger logger = Logger.getLogger("flood");
        logger.setUseParentHandlers(false);
        EngineLog handler = EngineLog.connect("flood", log, queue::add);

        IntStream.range(0, 10_000).forEach(i -> logger.info("line " + i));
        logger.severe("It broke.");
        queue.forEach(Runnable::run);
        queue.clear();
        logger.info("Calm again.");
        queue.forEach(Runnable::run);
        handler.close();

        assertThat(log.messages())
                .hasSize(203)
                .extracting(MessageLog.Message::text)
                .endsWith("line 199", "Messages came too fast to show. Left out: 9800.", "It broke.", "Calm again.");
    }
}
