package dev.ballast.file;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.RigidBody;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.file.internal.JsonInput;
import dev.ballast.file.internal.SceneReader;
import dev.ballast.file.internal.TextFile;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SceneRoundTripTest {
    private static final ComponentRegistry REGISTRY = BuiltInComponents.REGISTRY;
    private static final List<String> AWKWARD_CHARACTERS =
            List.of("a", "1", " ", "\"", "'", "\\", "/", "#", "*", "\n", "\t", "\0", "u", "é", "日", "\uD83D\uDE00");

    @Property(seed = "1", tries = 200)
    void aSceneReadsBackEqualToWhatWasSaved(@ForAll Random random) throws IOException {
        Scene scene = Scene.empty().withExtra("extra", data(random, 2));
        for (int left = random.nextInt(8); left > 0; left--) {
            Entity entity = Entity.of(left + text(random))
                    .with(Entity.NAME, "Name " + text(random))
                    .with(RigidBody.MASS, 2 + random.nextDouble())
                    .withData(Entity.OWN, "x" + text(random), data(random, 2))
                    .withData("acme:thing", text(random), data(random, 2));
            boolean atTop = scene.size() == 0 || random.nextBoolean();
            scene = scene.add(
                    entity, atTop ? null : pick(random, scene.entities()).id());
        }

        assertThat(read(SceneFile.toText(scene, REGISTRY))).isEqualTo(scene);
    }

    @Property(seed = "2", tries = 500)
    void anyDataInADeclaredKeyIsStableFromTheFirstSave(@ForAll Random random) throws IOException {
        var property = pick(
                random,
                REGISTRY.types().stream()
                        .flatMap(type -> type.properties().stream())
                        .toList());
        Entity entity = Entity.of("a").withData(property.component(), property.key(), data(random, 2));
        String saved = SceneFile.toText(Scene.of(entity), REGISTRY);

        assertThat(SceneFile.toText(read(saved), REGISTRY)).isEqualTo(saved);
    }

    private static Object data(Random random, int depth) {
        return switch (random.nextInt(depth == 0 ? 4 : 6)) {
            case 0 -> Math.scalb(random.nextDouble() - 0.5, random.nextInt(2000) - 1000);
            case 1 -> random.nextInt(2000) / 100.0;
            case 2 -> text(random);
            case 3 -> pick(random, List.of(true, false, Data.NULL, "half \uD83D"));
            case 4 ->
                Stream.generate(() -> data(random, depth - 1))
                        .limit(random.nextInt(5))
                        .toList();
            default -> Map.of(text(random), data(random, depth - 1));
        };
    }

    private static String text(Random random) {
        return Stream.generate(() -> pick(random, AWKWARD_CHARACTERS))
                .limit(random.nextInt(8))
                .collect(Collectors.joining());
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static Scene read(String text) throws IOException {
        TextFile file = TextFile.read(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
        return new SceneReader(REGISTRY).read(new JsonInput(file));
    }
}
