package dev.ballast.editor.ragdoll;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.component.Joint;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.workspace.PosePreview;
import dev.ballast.ragdoll.internal.limits.ClipCheck;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClipScrubberTest extends RagdollFixture {
    private final BooleanProperty shown = new SimpleBooleanProperty(true);
    private final ClipScrubber scrubber = new ClipScrubber(editor.workspace(), focus, shown);

    private List<ClipCheck.Finding> findings() {
        editor.settle();
        editor.await(scrubber::isCurrent);
        return scrubber.checked().orElseThrow().findings();
    }

    private Optional<PosePreview.Still> still() {
        return editor.workspace().posePreview().stillProperty().get();
    }

    @Test
    void aTightKneeIsMarkedWhileTheWalkBendsItUntilItIsWidened() {
        scrubber.choose(Optional.of("Walk"));
        assertThat(findings()).isEmpty();
        set("ann/left-shin", Joint.LIMITS, degrees(0, 20));
        ClipCheck.Finding worst = findings().get(0);
        assertThat(findings())
                .map(finding -> finding.worst().bone())
                .containsExactlyInAnyOrder("ann/left-shin", "ann/right-shin");

        scrubber.scrubTo(worst.seconds());
        assertThat(still().orElseThrow().marked()).contains(worst.worst().bone());
        scrubber.widen(List.of("ann/left-shin", "ann/right-shin"));

        assertThat(findings()).isEmpty();
        assertThat(still().orElseThrow().marked()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"hidden", "played", "another", "none"})
    void theRestPoseComesBack(String occasion) {
        scrubber.choose(Optional.of("Wave"));
        findings();
        scrubber.scrubTo(99);
        assertThat(still().orElseThrow().seconds()).isCloseTo(3, within(1e-6));

        switch (occasion) {
            case "hidden" -> shown.set(false);
            case "played" -> document.beginPlay();
            case "another" -> document.select(Selection.of("bob"));
            default -> scrubber.choose(Optional.empty());
        }

        editor.await(() -> still().isEmpty());
        assertThat(scrubber.secondsProperty().get()).isEmpty();
    }
}
