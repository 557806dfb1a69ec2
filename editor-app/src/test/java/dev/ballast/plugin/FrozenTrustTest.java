package dev.ballast.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** People have a file like this one, so never edit it. */
class FrozenTrustTest {
    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The file holds POSIX paths.")
    void answersOutlastAnUpgrade() {
        Trust trust = new Trust(Path.of("src/test/resources/frozen/1"));

        assertThat(trust.of(Path.of("/frozen/my game"))).isEqualTo(Trust.Answer.TRUSTED);
        assertThat(trust.of(Path.of("/frozen/stranger"))).isEqualTo(Trust.Answer.REFUSED);
        assertThat(trust.of(Path.of("/frozen"))).isEqualTo(Trust.Answer.NOT_ASKED);
    }
}
