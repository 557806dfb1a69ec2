package dev.ballast.editor.field;

import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** Sliders that drop from a swatch. The scene follows them; closing keeps the colour as one undo step, and Esc does not. */
final class ColorMixer extends GridPane {
    private static final int GRADIENT_STEPS = 6;
    private static final double DIMMEST_TRACK = 0.4;

    private final Slider hue = slider("Hue", 360);
    private final Slider saturation = slider("Saturation", 100);
    private final Slider brightness = slider("Brightness", 100);
    private final List<Slider> sliders = List.of(hue, saturation, brightness);
    private boolean cancelled;

    private ColorMixer(Color start) {
        getStyleClass().add("color-mixer");
        hue.setValue(start.getHue());
        saturation.setValue(100 * start.getSaturation());
        brightness.setValue(100 * start.getBrightness());
        paintTracks();
    }

    static void open(Region anchor, Color start, Preview<Color> preview) {
        ColorMixer mixer = new ColorMixer(start);
        mixer.sliders.forEach(slider -> slider.valueProperty().subscribe((before, now) -> {
            mixer.paintTracks();
            preview.show().accept(mixer.color());
        }));
        DropDown popup = new DropDown(mixer);
        popup.setHideOnEscape(false);

        popup.setOnHidden(event -> (mixer.cancelled ? preview.cancel() : preview.commit()).run());
        mixer.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.ESCAPE) {
                mixer.cancelled = key.getCode() == KeyCode.ESCAPE;
                popup.hide();
            } else if (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN) {
                mixer.moveFocus(key.getCode() == KeyCode.UP ? -1 : 1);
            }
            // No shortcut may undo, delete or save under a preview.
            if (key.getCode() != KeyCode.TAB) {
                key.consume();
            }
        });
        popup.openAt(anchor);
        mixer.hue.requestFocus();
    }

    static String codeOf(Color color) {
        return String.format(
                Locale.ROOT,
                "#%02x%02x%02x",
                Math.round(color.getRed() * 255),
                Math.round(color.getGreen() * 255),
                Math.round(color.getBlue() * 255));
    }

    private void moveFocus(int by) {
        int from = sliders.indexOf(getScene().getFocusOwner());
        sliders.get(Math.floorMod(from + by, sliders.size())).requestFocus();
    }

    private Color color() {
        return Color.hsb(hue.getValue(), saturation.getValue() / 100, brightness.getValue() / 100);
    }

    private Slider slider(String name, double most) {
        Slider slider = new Slider(0, most, 0);
        slider.setId("color-" + name.toLowerCase(Locale.ROOT));
        slider.setBlockIncrement(most / 40);
        Label label = new Label(name);
        label.setLabelFor(slider);
        addRow(getRowCount(), label, slider);
        return slider;
    }

    private void paintTracks() {
        paint(hue, share -> Color.hsb(360 * share, 1, 1));
        // On black, nothing else would answer the hue.
        double lit = Math.max(DIMMEST_TRACK, brightness.getValue() / 100);
        paint(saturation, share -> Color.hsb(hue.getValue(), share, lit));
        paint(brightness, share -> Color.hsb(hue.getValue(), saturation.getValue() / 100, share));
    }

    private static void paint(Slider slider, DoubleFunction<Color> colorAt) {
        slider.setStyle(IntStream.rangeClosed(0, GRADIENT_STEPS)
                .mapToObj(step -> codeOf(colorAt.apply((double) step / GRADIENT_STEPS)))
                .collect(Collectors.joining(", ", "-color-slider-track: linear-gradient(to right, ", ");")));
    }
}
