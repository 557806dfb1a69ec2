package dev.ballast.benchmarks;

import dev.ballast.backend.Backend;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.scene.control.TextField;

/** Selecting an entity, changing its mass and undoing that, in the real editor with its drawing left out. */
final class Editing {
    private static final int FEW = 1000;
    private static final int WARMING_ROUNDS = 15;
    private static final int ROUNDS = 15;

    private final RealEditor editor;
    private final int entities;
    private final Random random = new Random(1);
    private final List<Double> answering = new ArrayList<>();
    private final List<Double> checking = new ArrayList<>();
    private long answeringNanos;
    private long checkingNanos;

    private Editing(RealEditor editor, int entities) {
        this.editor = editor;
        this.entities = entities;
        editor.load(Levels.mixed(entities));
    }

    static void run(List<Backend> unused, int shrink, PrintStream out) {
        try (RealEditor small = RealEditor.undrawn();
                RealEditor large = RealEditor.undrawn()) {
            Editing few = new Editing(small, FEW);
            Editing many = new Editing(large, 100 * FEW);
            for (int round = 0; round < WARMING_ROUNDS + ROUNDS; round++) {
                few.goThrough();
                many.goThrough();
            }
            Table table = new Table(out, "Entities", "1,000", "100,000", "Ratio");
            row(table, "Select, edit and undo, ms", few.answering, many.answering);
            row(table, "Then Problems, in the background, ms", few.checking, many.checking);
        }
    }

    private static void row(Table table, String title, List<Double> few, List<Double> many) {
        table.row(title, "%.1f | %.1f | %.1f", median(few), median(many), median(many) / median(few));
    }

    private static double median(List<Double> millis) {
        return millis.stream().skip(WARMING_ROUNDS).sorted().toList().get(ROUNDS / 2);
    }

    private void goThrough() {
        Document document = editor.workspace.document();
        String id = "e" + (100 * random.nextInt(entities / 100) + 15);
        answeringNanos = 0;
        checkingNanos = 0;
        act(() -> document.select(Selection.of(id)), "2");
        act(() -> document.edit("Mass", scene -> scene.update(id, body -> body.with(RigidBody.MASS, 7.0))), "7");
        act(document::undo, "2");
        answering.add(answeringNanos / 1e6);
        checking.add(checkingNanos / 1e6);
    }

    /** The editor has answered once its blueprint has caught up, and its panels are styled and laid out. */
    private void act(Runnable act, String mass) {
        Parent root = editor.stage.getScene().getRoot();
        CompletableFuture<Long> answered = new CompletableFuture<>();
        long start = System.nanoTime();
        Platform.runLater(() -> {
            act.run();
            editor.workspace.onceBlueprintIsCurrent(() -> Platform.runLater(() -> {
                root.applyCss();
                root.layout();
                answered.complete(System.nanoTime());
            }));
        });
        answeringNanos += answered.join() - start;
        Fx.await(editor.workspace::areProblemsCurrent);
        checkingNanos += System.nanoTime() - answered.join();
        Table.check(
                Fx.get(() -> root.lookup("#field-rigidBody-mass").lookupAll(".text-field").stream()
                        .anyMatch(field -> ((TextField) field).getText().equals(mass))),
                "The inspector does not show the mass.");
    }
}
