package dev.ballast.editor.viewport.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.debug.DebugScene;
import dev.ballast.editor.HeadlessEditor;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.LiveBlueprint;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.handle.Handle;
import dev.ballast.editor.viewport.handle.Manipulator;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Sketch;
import dev.ballast.editor.viewport.solid.Marker;
import dev.ballast.editor.viewport.solid.Picker;
import dev.ballast.editor.viewport.solid.Solids;
import dev.ballast.geometry.Bounds;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.AfterEach;

/** The viewport's tools with no display: a test points at places in the world, and the picture follows the document. */
abstract class Desk {
    static final Entity CRATE = Entity.of("crate").with(RigidBody.COMPONENT).with(Collider.COMPONENT);
    static final Entity SPACE = Entity.of("space").with(Space2d.COMPONENT);
    static final Camera FLAT = Camera.HOME.flattened();

    final HeadlessEditor editor = new HeadlessEditor();
    final Document document = editor.document();
    final Manipulator manipulator = new Manipulator(document);
    final Solids solids = new Solids(document.project());
    final Selecting selecting = new Selecting(document);
    final Toolbox toolbox = new Toolbox(editor.workspace(), solids::shown, Optional::empty, () -> {});
    Camera camera = Camera.HOME;
    boolean shift;
    Optional<Simulation> playing = Optional.empty();
    private List<Marker> markers = List.of();

    @AfterEach
    void endPlay() {
        playing.ifPresent(Simulation::close);
    }

    void open(Scene scene, String... selected) {
        document.load(null, document.project(), scene);
        document.select(Selection.of(selected));
    }

    /** Runs the scene on an engine, with edits reaching it at once. */
    void play(String engine, int steps) {
        document.beginPlay();
        Simulation simulation = Simulation.start(document.scene(), document.project());
        simulation.submit(Input.backend(engine));
        document.sceneProperty().subscribe((before, after) -> simulation.submit(Input.edit(before.changesTo(after))));
        playing = Optional.of(simulation);
        step(steps);
    }

    void step(int steps) {
        IntStream.range(0, steps).forEach(step -> playing.orElseThrow().step());
    }

    void run(String... actions) {
        picture();
        Stream.of(actions).forEach(id -> editor.workspace().actions().get(id).run());
    }

    void choose(String option) {
        toolbox.optionsOf(toolbox.kindProperty().getValue()).stream()
                .flatMap(group -> group.actions().stream())
                .filter(action -> action.id().equals(option))
                .findAny()
                .orElseThrow()
                .run();
    }

    Picker picture() {
        Blueprint before = solids.shown().blueprint();
        solids.update(playing.map(simulation -> DebugScene.of(simulation.frame(), List.of()))
                .orElseGet(
                        () -> DebugScene.of(LiveBlueprint.catchUp(before, document.editable(), document.project()))));
        markers = Marker.update(markers, before, solids.shown().blueprint());
        return new Picker(new View(camera, 800, 600), solids, markers);
    }

    Pointing at(double x, double y, double z) {
        return at(new Vector3d(x, y, z));
    }

    Pointing at(Vector3dc point) {
        return onScreen(picture().view().project(point).orElseThrow());
    }

    Pointing onScreen(Vector2dc point) {
        return new Pointing(picture(), point.x(), point.y(), shift, false);
    }

    List<Handle> handles() {
        return toolbox.tool().handles(Pointing.away(picture()));
    }

    /** Returns the pointer on the middle of a handle. */
    Pointing on(String handle) {
        List<Vector2dc> corners = handles().stream()
                .filter(shown -> shown.id().equals(handle))
                .findAny()
                .orElseThrow()
                .figure()
                .corners();
        Vector2d middle = new Vector2d();
        corners.forEach(middle::add);
        return onScreen(middle.div(corners.size()));
    }

    /** Presses, and moves in a few steps without letting go. */
    void hold(Pointing from, Pointing to) {
        manipulator.setHandles(toolbox.tool().handles(from));
        assertThat(manipulator.grab(from)
                        || toolbox.tool()
                                .handleUnder(from)
                                .filter(handle -> manipulator.grab(handle, from))
                                .isPresent())
                .as("a handle is there")
                .isTrue();
        for (int step = 1; step <= 4; step++) {
            manipulator.drag(onScreen(new Vector2d(from.x(), from.y()).lerp(new Vector2d(to.x(), to.y()), step / 4.0)));
        }
    }

    void drag(Pointing from, Pointing to) {
        hold(from, to);
        manipulator.commit();
    }

    void rightClick(String handle) {
        manipulator.setHandles(handles());
        assertThat(manipulator.remove(on(handle))).isTrue();
    }

    void click(Pointing... places) {
        Stream.of(places).forEach(toolbox.tool()::click);
    }

    List<String> captions(Pointing pointer) {
        Sketch sketch = new Sketch(pointer.view());
        toolbox.tool().sketch(pointer, sketch);
        return sketch.captions().stream().map(Sketch.Caption::text).toList();
    }

    Entity entity(String id) {
        return document.scene().entity(id);
    }

    Entity selected() {
        return entity(document.selection().primary().orElseThrow());
    }

    Vector3dc position(String id) {
        return document.scene().worldPose(id).position();
    }

    /** Returns the box round a body's first collider, in the world. */
    Bounds boundsOf(String id) {
        return picture().solids().below(List.of(id)).get(0).bounds();
    }

    static Entity placed(Entity entity, double x, double y, double z) {
        return entity.with(Entity.POSITION, new Vector3d(x, y, z));
    }

    static Entity box(String id, double x, double y, double z) {
        return Entity.of(id).with(Collider.SIZE, new Vector3d(x, y, z));
    }

    static void assertAt(Vector3dc actual, double x, double y, double z) {
        assertThat(actual.distance(x, y, z))
                .as("the way from %s, %s, %s to %s, %s, %s", actual.x(), actual.y(), actual.z(), x, y, z)
                .isLessThan(1e-4);
    }
}
