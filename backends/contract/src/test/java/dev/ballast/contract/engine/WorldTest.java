package dev.ballast.contract.engine;

import static dev.ballast.contract.engine.Rig.asleep;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.Material;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.joml.Vector3d;

class WorldTest {
    /** Drops a pile of boxes, enough for Jolt to share the work, and returns where they are a moment later. */
    private static List<BodyState> pile(Backend backend, int threads, Material material) {
        try (Rig rig = new Rig(backend, 256, Map.of("threads", threads))) {
            rig.addFloor();
            for (int i = 1; i <= 150; i++) {
                Pose pose = Pose.of(
                        new Vector3d(i % 5 * 1.5, 1 + i * 0.07, i % 7 * 1.5), Rotations.fromAngles(i, 2 * i, 0));
                rig.add(i, Rig.dynamic().with(i, TestBody.CUBE, Pose.IDENTITY, material), pose);
            }
            rig.step(60);
            return IntStream.rangeClosed(1, 150).mapToObj(rig::state).toList();
        }
    }

    @OnEachEngine
    void worldsGiveTheSameResultOnAnyThreadsAndBesideOthers(Rig rig) {
        List<Material> materials =
                List.of(Material.of(0.5, 0), Material.of(0.2, 0.6).withRules(Material.Combine.MINIMUM, null));
        List<CompletableFuture<List<BodyState>>> runs = IntStream.range(0, 4)
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> pile(rig.backend(), 3, materials.get(i % 2)), task -> new Thread(task).start()))
                .toList();
        for (int i = 0; i < runs.size(); i++) {
            assertThat(runs.get(i).join()).isEqualTo(pile(rig.backend(), 1, materials.get(i % 2)));
        }
    }

    @OnEachEngine
    void aWorldCanBeHandedToAnotherThread(Rig rig) {
        rig.addFloor();
        rig.addCube(1, BodyState.at(Pose.at(0, 1, 0)));
        CompletableFuture.runAsync(() -> rig.step(25), task -> new Thread(task).start())
                .join();
        rig.step(1);
        assertThat(rig.touching()).containsExactly(List.of(0, 1));
    }

    @OnEachEngine
    void oneOfManySleepersIsReportedAsSoonAsItIsHit(Rig rig) {
        rig.addFloor();
        for (int i = 1; i <= 900; i++) {
            rig.addCube(i, asleep(Pose.at(i % 30 * 2, 0.5, 2 * Math.floor(i / 30.0))));
        }
        rig.addCube(901, BodyState.at(Pose.at(20, 2, 20)));
        for (int i = 0; i < 30 && !rig.touching().contains(List.of(310, 901)); i++) {
            rig.step(1);
        }
        assertThat(rig.state(310).isSleeping()).isFalse();
        assertThat(rig.reported()).isEqualTo(2);
        rig.step(180);
        assertThat(rig.position(901).y()).isCloseTo(1.5, within(0.02));
        assertThat(rig.reported()).isZero();
    }

    @OnEachEngine
    void aPausedWorldTakesAnyNumberOfEdits(Rig rig) {
        rig.addFloor();
        for (int i = 1; i <= 8; i++) {
            rig.addCube(i, BodyState.at(Pose.at(2 * i, 0.5, 0)));
        }
        for (int edit = 0; edit < 20_000; edit++) {
            int id = 1 + edit % 8;
            rig.world().removeBody(id);
            rig.addCube(id, rig.state(id));
        }
        rig.step(5);
        assertThat(rig.touching()).hasSize(8);
    }

    @OnEachEngine
    void badTuningIsRefusedByName(Rig rig) {
        assertThatThrownBy(() -> new Rig(rig.backend(), 16, Map.of("velocity_steps", 0, "iterations", 0)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageMatching("\"(velocity_steps|iterations)\".*");
    }
}
