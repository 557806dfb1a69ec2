package dev.ballast.editor.window;

import dev.ballast.editor.control.Stylesheets;
import dev.ballast.editor.edit.FirstScenes;
import dev.ballast.editor.files.Samples;
import dev.ballast.editor.files.SceneFiles;
import dev.ballast.editor.icon.AppIcon;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.geometry.Dimension;
import dev.ballast.transfer.AssetPaths;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Where to begin: the samples, a new project, or a recent file. It closes once a scene is opened. */
final class WelcomePage {
    private static final double PICTURE_WIDTH = 180;
    private static final int COLUMNS = 5;
    private static final int MOST_RECENT = 6;

    /** A sample, by the path of its file without the ending. Its picture has the same name. */
    record Sample(String path, String title, String about) {
        String name() {
            return path.substring(path.lastIndexOf('/') + 1);
        }
    }

    static final List<Sample> SAMPLES = List.of(
            new Sample("playground", "Playground", "A little of everything. Start here."),
            new Sample("ragdolls", "Ragdolls", "Limp, powered and animated"),
            new Sample("obstacle-course/course", "Obstacle Course", "A character, parkour and scripts"),
            new Sample("joints", "Joints", "Every kind, and their motors"),
            new Sample("knock-down", "Knock-down", "A test for comparing engines"),
            new Sample("off-road", "Off-road", "A car on streamed terrain"),
            new Sample("water", "Water", "Floating, sinking and drifting"),
            new Sample("sparks", "Sparks", "Particles that hit things"),
            new Sample("navigation", "Navigation", "Paths round a moving gate"),
            new Sample("pile", "Pile", "Many bodies at once"),
            new Sample("playground-2d", "Playground 2D", "Polygons, chains and sensors"),
            new Sample("obstacle-course/platformer-2d", "Platformer 2D", "The same course, from the side"),
            new Sample("ragdolls-2d", "Ragdolls 2D", "Figures that tumble in the plane"),
            new Sample("joints-2d", "Joints 2D", "Hinges, sliders and ropes"),
            new Sample("water-2d", "Water 2D", "A boat, its cargo and a spout"),
            new Sample("drop-board", "Drop Board", "Host it, and steer a ball each"),
            new Sample("two-worlds", "Two Worlds", "2D and 3D side by side"));

    private final Workspace workspace;
    private final SceneFiles files;
    private final ModalLayer layer;

    WelcomePage(Workspace workspace, SceneFiles files, ModalLayer layer) {
        this.workspace = workspace;
        this.files = files;
        this.layer = layer;
    }

    void show() {
        Label heading = new Label(
                "Welcome to Ballast",
                new ImageView(AppIcon.images().stream()
                        .filter(icon -> icon.getWidth() == 32)
                        .findFirst()
                        .orElse(null)));
        heading.getStyleClass().add("welcome-heading");
        Button close = new Button("Close");
        close.setId("welcome-close");
        Region gap = new Region();
        HBox.setHgrow(gap, Priority.ALWAYS);
        HBox top = new HBox(heading, gap, close);
        top.setAlignment(Pos.CENTER_LEFT);
        HBox columns = new HBox(24, side());
        TilePane tiles = new TilePane();
        Samples.installed().ifPresent(samples -> columns.getChildren().add(gallery(samples, tiles)));
        VBox card = new VBox(top, columns);
        card.setId("welcome");
        VBox.setVgrow(columns, Priority.ALWAYS);
        StackPane.setMargin(card, new Insets(6));
        card.getStylesheets().add(Stylesheets.of(WelcomePage.class, "welcome.css"));
        Runnable hide = layer.open(
                card,
                tiles.getChildren().isEmpty()
                        ? close
                        : (Button) tiles.getChildren().get(0),
                close);
        Subscription[] watching = {Subscription.EMPTY};
        Runnable end = () -> {
            watching[0].unsubscribe();
            hide.run();
        };
        watching[0] = workspace.document().loadsProperty().subscribe(end);
        close.setOnAction(event -> end.run());
    }

    private Node side() {
        VBox side = new VBox(
                title("Start"),
                starter(
                        "3d",
                        "New 3D Project…",
                        MaterialDesignC.CUBE_OUTLINE,
                        () -> files.newProject(FirstScenes.of(Dimension.THREE_D))),
                starter(
                        "2d",
                        "New 2D Project…",
                        MaterialDesignS.SQUARE_OUTLINE,
                        () -> files.newProject(FirstScenes.of(Dimension.TWO_D))),
                starter(
                        "open",
                        "Open…",
                        MaterialDesignF.FOLDER_OPEN_OUTLINE,
                        workspace.actions().get("open")::run),
                title("Recent"));
        side.setId("welcome-side");
        List<Path> recent =
                files.recent().files().getValue().stream().limit(MOST_RECENT).toList();
        for (Path file : recent) {
            Label folder = muted(String.valueOf(file.getParent()));
            folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            Label name = new Label(AssetPaths.stem(String.valueOf(file.getFileName())));
            side.getChildren()
                    .add(button(
                            "welcome-recent-" + recent.indexOf(file),
                            new VBox(name, folder),
                            name.getText(),
                            () -> files.open(file)));
        }
        if (recent.isEmpty()) {
            side.getChildren().add(aside("No scenes opened yet."));
        }
        return side;
    }

    private static Node starter(String id, String text, Ikon icon, Runnable effect) {
        return button("welcome-" + id, new Label(text, new FontIcon(icon)), text, effect);
    }

    private Node gallery(Samples samples, TilePane tiles) {
        tiles.setPrefColumns(COLUMNS);
        tiles.setTileAlignment(Pos.TOP_LEFT);
        for (Sample sample : SAMPLES) {
            ImageView picture = new ImageView(
                    new Image(Objects.requireNonNull(WelcomePage.class.getResource("samples/" + sample.name() + ".jpg"))
                            .toExternalForm()));
            picture.setFitWidth(PICTURE_WIDTH);
            picture.setPreserveRatio(true);
            VBox face = new VBox(2, picture, new Label(sample.title()), muted(sample.about()));
            face.setPrefWidth(PICTURE_WIDTH);
            tiles.getChildren()
                    .add(button(
                            "sample-" + sample.name(),
                            face,
                            sample.title(),
                            () -> files.openSample(samples, samples.originalOf(sample.path()))));
        }
        HBox heading = new HBox(title("Samples"), aside("They open as your own copies, in " + samples.copy() + "."));
        heading.setAlignment(Pos.BASELINE_LEFT);
        // The tiles alone decide the width, however long the path is.
        heading.setMinWidth(0);
        heading.setPrefWidth(0);
        ScrollPane scroller = new ScrollPane(tiles);
        scroller.setFitToWidth(true);
        return new VBox(2, heading, scroller);
    }

    private static Button button(String id, Node face, String name, Runnable effect) {
        Button button = new Button("", face);
        button.setId(id);
        button.setAccessibleText(name);
        button.getStyleClass().add("choice");
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setOnAction(event -> effect.run());
        return button;
    }

    private static Label title(String text) {
        Label title = new Label(text);
        title.getStyleClass().add("welcome-title");
        title.setMinWidth(Region.USE_PREF_SIZE);
        return title;
    }

    private static Label muted(String text) {
        Label label = new Label(text);
        label.getStyleClass().add("welcome-note");
        return label;
    }

    private static Label aside(String text) {
        Label label = muted(text);
        label.getStyleClass().add("aside");
        return label;
    }
}
