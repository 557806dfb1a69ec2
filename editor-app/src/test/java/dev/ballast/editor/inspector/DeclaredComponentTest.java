package dev.ballast.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.geometry.Axes;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.ValueType;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** A component that the editor has never heard of, with a property of every kind. */
class DeclaredComponentTest extends InspectorFixture {
    private enum Mood {
        CALM,
        VERY_CROSS
    }

    private static final ComponentType GADGET = ComponentType.of(
            "gadget",
            "Gadget",
            "Has one of everything.",
            declare("power", ValueType.NUMBER, 1.0),
            declare("count", ValueType.INTEGER, 1),
            declare("aim", ValueType.VECTOR, new Vector3d()),
            declare("tilt", ValueType.ROTATION, new Quaterniond()),
            declare("reach", ValueType.INTERVAL, new Interval(0, 1)),
            declare("cone", ValueType.ONE_OR_TWO, new Vector2d(10)),
            declare("goal", ValueType.ONE_OR_THREE, new Vector3d()),
            declare("stuck", ValueType.AXES, Axes.NONE),
            declare("team", ValueType.LAYER, "0"),
            declare("armed", ValueType.BOOLEAN, false),
            declare("mood", ValueType.choice(Mood.class), Mood.CALM),
            declare("motto", ValueType.TEXT, ""),
            declare("paint", ValueType.COLOR, 0),
            declare("target", ValueType.ENTITY, ""),
            declare("model", ValueType.asset("mesh"), ""),
            declare("extra", ValueType.DATA, Map.of()),
            declare("stops", ValueType.listOf(ValueType.NUMBER), List.of()),
            declare("prices", ValueType.mapOf(ValueType.INTEGER), Map.of()));

    private static <T> Property<T> declare(String key, ValueType<T> type, T start) {
        return Property.of("gadget", key, type, start).help("The " + key + ".");
    }

    private void inspect(Entity entity) {
        Project project = Project.defaults().withRoot(SAMPLES).withComponents(BuiltInComponents.REGISTRY.with(GADGET));
        interact(() -> document.load(null, project, Scene.of(entity)));
        select(entity.id());
        click("#section-transform-title");
    }

    private void mixRedThenPress(KeyCode ending) {
        click("#field-gadget-paint-swatch");
        Node hue = shown("#color-hue");
        type(KeyCode.DOWN, KeyCode.END, KeyCode.UP, KeyCode.LEFT, KeyCode.HOME);
        await(() -> stored().get("paint").equals("#ff0000"));
        type(ending);
        await(() -> !hue.getScene().getWindow().isShowing());
    }

    private Map<String, Object> stored() {
        return entity("it").component("gadget").orElseThrow().data();
    }

    @Test
    void everyKindOfPropertyCanBeEdited() {
        assertThat(GADGET.properties().stream().map(property -> property.type().kind()))
                .containsExactlyInAnyOrder(ValueType.Kind.values());
        inspect(Entity.of("it"));
        pick("#add-component", "gadget");

        enter("#field-gadget-power", "2,5");
        enter("#field-gadget-count", "2,5");
        assertThat(textOf("#field-gadget-count-remark")).contains("a whole number");
        enter("#field-gadget-count", "3");
        enter("#field-gadget-aim-z", "-1");
        enter("#field-gadget-tilt-y", "90");
        enter("#field-gadget-reach-max", "4");
        enter("#field-gadget-cone", "20");
        click("#field-gadget-cone-split");
        enter("#field-gadget-cone-2nd", "30");
        enter("#field-gadget-goal-x", "5");
        enter("#field-gadget-team", "red");
        click("#field-gadget-stuck-y", "#field-gadget-armed", "#field-gadget-mood", "Very cross");
        enter("#field-gadget-motto", "1+1");
        enter("#field-gadget-paint", "FA0");
        mixRedThenPress(KeyCode.ESCAPE);
        await(() -> stored().get("paint").equals("#ffaa00"));
        mixRedThenPress(KeyCode.ENTER);
        assertThat(read(this::stored)).containsEntry("paint", "#ff0000");
        run("undo");
        enter("#field-gadget-extra", "[1, true]");
        pick("#field-gadget-target", "it");
        pick("#field-gadget-model", "room");
        click("#field-gadget-stops-add", "#field-gadget-stops-add");
        enter("#field-gadget-stops-1", "7");
        click("#field-gadget-stops-0-remove", "#field-gadget-prices-add");
        enter("#field-gadget-prices-0-name", "tea");
        enter("#field-gadget-prices-0", "2");

        assertThat(stored())
                .isEqualTo(Data.copyOf(Map.ofEntries(
                        Map.entry("power", 2.5),
                        Map.entry("count", 3),
                        Map.entry("aim", List.of(0, 0, -1)),
                        Map.entry("tilt", List.of(0, 90, 0)),
                        Map.entry("reach", List.of(0, 4)),
                        Map.entry("cone", List.of(20, 30)),
                        Map.entry("goal", List.of(5, 0, 0)),
                        Map.entry("stuck", List.of(false, true, false)),
                        Map.entry("team", "red"),
                        Map.entry("armed", true),
                        Map.entry("mood", "veryCross"),
                        Map.entry("motto", "1+1"),
                        Map.entry("extra", List.of(1, true)),
                        Map.entry("paint", "#ffaa00"),
                        Map.entry("target", "it"),
                        Map.entry("model", "models/room.obj"),
                        Map.entry("stops", List.of(7)),
                        Map.entry("prices", Map.of("tea", 2)))));
    }

    @Test
    void aLongListIsShownAPageAtATime() {
        inspect(Entity.of("it")
                .withData("gadget", "stops", IntStream.range(0, 20_001).boxed().toList()));
        assertThat(read(() -> lookup("#field-gadget-stops-row").lookup(".item").queryAll()))
                .hasSize(8);

        click("#field-gadget-stops-previous");
        assertThat(textOf("#field-gadget-stops")).isEqualTo("20001–20001 of 20001");
        enter("#field-gadget-stops-0", "-1");

        List<?> stops = (List<?>) stored().get("stops");
        assertThat(List.of(stops.get(0), stops.get(20_000))).isEqualTo(List.of(0.0, -1.0));
    }

    @Test
    void renamingAnEntryNeverOverwritesAnother() {
        inspect(Entity.of("it").withData("gadget", "prices", Map.of("cake", 4, "tea", 2)));

        enter("#field-gadget-prices-0-name", "tea");

        assertThat(textOf("#field-gadget-prices-remark")).contains("already an entry");
        assertThat(read(document::isModified)).isFalse();
    }
}
