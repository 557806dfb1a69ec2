package dev.ballast.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.Backend;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Ray;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Nothing that a file or the inspector can say may crash an engine, or leave a world that a fresh build would not give. */
abstract class RandomSceneCases extends Cases {
    RandomSceneCases(Backend backend) {
        super(backend);
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("ballast.seeds", 12));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void randomLiveEditsLeaveTheWorldOfAFreshBuild(int seed) {
        RandomEdits edits = new RandomEdits(seed);
        bench.expectingProblems().add(bench.piecewiseGround("ground", 12));
        for (int i = 0; i < 250; i++) {
            bench.edit(edits::edit).steps(i < 20 ? 0 : 2);
            if (i % 7 == 0) {
                bench.push(edits.command())
                        .queries()
                        .castRay(
                                Ray.of(new Vector3d(0.3, 9, 0), new Vector3d(0, -1, 0), 20),
                                QueryFilter.SOLIDS.withSensors());
            }
            if (i % 100 == 99) {
                bench.switchBackend();
            }
        }
        Frame frame = bench.frame();
        Blueprint fresh = Blueprint.of(bench.scene(), frame.blueprint().project());
        List<String> running = new ArrayList<>();
        frame.forEachChangedSince(null, (id, state) -> {
            running.add(id);
            assertThat(state.pose().isFinite()).isTrue();
        });
        assertThat(running)
                .containsExactlyInAnyOrderElementsOf(
                        fresh.bodies().stream().map(BodyPlan::id).toList());
        assertThat(frame.blueprint().bodies())
                .extracting(RandomSceneCases::outline)
                .isEqualTo(
                        fresh.bodies().stream().map(RandomSceneCases::outline).toList());
        assertThat(frame.blueprint().joints()).isEqualTo(fresh.joints());
        assertThat(frame.blueprint().problems()).isEqualTo(fresh.problems());
    }

    /** Baked meshes are equal only when they are the same object, so two builds compare their shapes by bounds. */
    private static List<Object> outline(BodyPlan body) {
        return List.of(
                body.id(),
                body.type(),
                body.pose(),
                body.mass(),
                body.settings(),
                body.colliders().stream()
                        .map(collider -> List.of(
                                collider.id(), collider.pose(), collider.shape().bounds(), collider.material()))
                        .toList());
    }
}
