package dev.ballast.editor.fit;

import dev.ballast.asset.Assets;
import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.job.Job;
import dev.ballast.editor.job.Progress;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.geometry.ConvexDecomposer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import javafx.util.Subscription;

/** One click of a fit: the work in the background, then one edit of the scene as it is by then, and a report. */
final class Fitting {
    private record Outcome(List<Fit> fits, List<String> failures) {}

    private static final int MOST_LINES = 20;

    private final Workspace workspace;
    private final Document document;
    private final MessageLog log;
    private final FitKind kind;
    private final boolean begunInPlay;

    Fitting(Workspace workspace, FitKind kind) {
        this.workspace = workspace;
        this.kind = kind;
        document = workspace.document();
        log = workspace.log();
        begunInPlay = document.playingProperty().get();
    }

    void start(Supplier<Optional<ConvexDecomposer>> decomposer) {
        List<FitTarget> targets = FitTarget.among(document.scene(), document.selection());
        if (targets.isEmpty()) {
            log.add(
                    MessageLog.Level.WARNING,
                    "Nothing selected has a model to fit. Select an entity with a mesh collider, or with a mesh in its Visual.");
            return;
        }
        Assets assets = document.project().assets();
        run(
                new Job("Fitting " + kind.phrase()),
                progress -> fitAll(targets, new Fitter(kind, assets, decomposer.get()), progress));
    }

    private void run(Job job, Job.Work<Outcome> work) {
        job.runningProperty().subscribe(document.loadsProperty().subscribe((was, loads) -> job.cancel())::unsubscribe);
        workspace
                .jobs()
                .start(job.onCancel(() -> log.info("The fit was cancelled, and changed nothing.")), work, this::keep);
    }

    private Outcome fitAll(List<FitTarget> targets, Fitter fitter, Progress progress) throws InterruptedException {
        Outcome outcome = new Outcome(new ArrayList<>(), new ArrayList<>());
        for (int i = 0; i < targets.size(); i++) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            FitTarget target = targets.get(i);
            String step = "Fitting " + kind.phrase() + " to " + target.name()
                    + (targets.size() > 1 ? " (" + (i + 1) + " of " + targets.size() + ")" : "");
            int before = i;
            DoubleConsumer report = done -> progress.report(step, (before + done) / targets.size());
            report.accept(0);
            try {
                outcome.fits().add(fitter.fit(target, report));
            } catch (IOException e) {
                outcome.failures().add(target.name() + " was not fitted. " + e.getMessage());
            }
        }
        return outcome;
    }

    private void keep(Outcome outcome) {
        // An edit would cancel the user's drag, and one made during play would be lost at Stop.
        if (document.gesturingProperty().get() || (document.playingProperty().get() && !begunInPlay)) {
            keepLater(outcome);
            return;
        }
        List<Fit> fits = new ArrayList<>();
        for (Fit fit : outcome.fits()) {
            if (fit.target().isUnchangedIn(document.scene())) {
                fits.add(fit);
            } else {
                outcome.failures()
                        .add(fit.target().name()
                                + " was not fitted, because it was deleted or given another shape meanwhile.");
            }
        }
        document.edit(
                kind.undoLabel(),
                scene -> FitEdit.apply(scene, fits, document.project().components()));
        report(fits, outcome.failures());
    }

    private void keepLater(Outcome outcome) {
        Semaphore changed = new Semaphore(0);
        Subscription watching = Subscription.combine(
                document.gesturingProperty().subscribe((was, now) -> changed.release()),
                document.playingProperty().subscribe((was, now) -> changed.release()));
        String label = "The fit is ready, and waits for "
                + (document.gesturingProperty().get() ? "your edit to end" : "Stop");
        Job waiting = new Job(label);
        waiting.runningProperty().subscribe(watching::unsubscribe);
        run(waiting, progress -> {
            progress.report(label, 1);
            changed.acquire();
            return outcome;
        });
    }

    private void report(List<Fit> fits, List<String> failures) {
        List<Fit> worstFirst = fits.stream()
                .sorted(Comparator.comparingDouble(fit -> -fit.error().share()))
                .toList();
        worstFirst.stream()
                .limit(MOST_LINES)
                .forEach(fit -> log.info(
                        "Fitted " + (fit.forms().size() > 1 ? fit.forms().size() + " " : "") + phraseFor(fit) + " to "
                                + fit.target().name() + ": " + fit.error().describe() + advice(fit)));
        if (fits.size() > 1) {
            Fit worst = worstFirst.get(0);
            log.info(String.format(
                    Locale.ROOT,
                    "Fitted %,d models. The worst, %s, is %s",
                    fits.size(),
                    worst.target().name(),
                    worst.error().describe()));
        }
        failures.stream().limit(MOST_LINES).forEach(failure -> log.add(MessageLog.Level.WARNING, failure));
        if (failures.size() > MOST_LINES) {
            log.add(
                    MessageLog.Level.WARNING,
                    String.format(Locale.ROOT, "%,d more were not fitted.", failures.size() - MOST_LINES));
        }
    }

    private String phraseFor(Fit fit) {
        boolean convex = fit.forms().size() == 1 && fit.forms().get(0).get(Collider.SHAPE) == ShapeKind.HULL;
        return convex ? FitKind.HULL.phrase() : kind.phrase();
    }

    private String advice(Fit fit) {
        if (!fit.error().isLoose()) {
            return "";
        }
        return switch (kind) {
            case HULL -> " Convex Pieces keep its hollows.";
            case PIECES -> " Fine Convex Pieces come closer.";
            case FINE_PIECES -> " If it never moves, a mesh collider is exact.";
            default -> " A hull comes closer.";
        };
    }
}
