package dev.ballast.editor.keep;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.play.Playback;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.Scene;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Sees to it that, however play ends, the user can keep what was edited in it. */
public final class Keeping {
    private static final String REVIEW = "Review Last Play Changes…";

    private final Workspace workspace;
    private final Document document;
    private final Playback playback;
    private final KeepPrompt prompt;
    private final Executor ui;
    private final ObjectProperty<Optional<Outcome>> last = new SimpleObjectProperty<>(Optional.empty());
    private boolean asking;

    private Keeping(Workspace workspace, KeepPrompt prompt, Executor ui) {
        this.workspace = workspace;
        this.prompt = prompt;
        this.ui = ui;
        document = workspace.document();
        playback = workspace.playback();
    }

    public static Keeping install(Workspace workspace, KeepPrompt prompt, Executor ui) {
        Keeping keeping = new Keeping(workspace, prompt, ui);
        Document document = workspace.document();
        workspace.setPlayEditsGuard(keeping::afterAsking);
        document.setOnPlayEnding(keeping::playEnding);
        document.loadsProperty().subscribe(() -> keeping.last.set(Optional.empty()));
        document.playingProperty().subscribe((was, playing) -> {
            if (playing) {
                keeping.last.set(Optional.empty());
            }
        });
        return keeping;
    }

    public void declareActions() {
        workspace
                .actions()
                .add(
                        Actions.Menu.PLAY,
                        Action.of("stop-and-keep-poses", "Stop and Keep Poses…", this::stopAndKeepPoses)
                                .shortcut("Shift+F8")
                                .enabledWhen(playback.frameProperty().map(Optional::isPresent)),
                        Action.of("review-play-changes", REVIEW, () -> review("Keep changes from the last play?"))
                                .enabledWhen(last.map(Optional::isPresent)));
    }

    /** Stops play, asking first if anything was edited in it. */
    public void stop() {
        afterAsking(playback::stop);
    }

    private void afterAsking(Runnable then) {
        if (document.playingProperty().get()) {
            prompt.finishTyping();
            if (Outcome.of(document, playback).hasEdits()) {
                askInPlay("Keep the changes made in play?", choiceFrom(Outcome.of(document, playback)), then);
                return;
            }
        }
        then.run();
    }

    private void stopAndKeepPoses() {
        prompt.finishTyping();
        Choice choice = choiceFrom(Outcome.of(document, playback));
        if (choice.isEmpty()) {
            workspace.log().info("No body has moved yet, so there is no pose to keep.");
            return;
        }
        choice.poseGroups().stream().limit(1).forEach(first -> choice.set(first.rows(), true));
        askInPlay(
                choice.editGroups().isEmpty()
                        ? "Keep the bodies where they are now?"
                        : "Keep the poses and the changes made in play?",
                choice,
                () -> {});
    }

    private void askInPlay(String heading, Choice choice, Runnable then) {
        boolean running = playback.status() == Playback.Status.RUNNING || playback.status() == Playback.Status.STARTING;
        if (running) {
            playback.pause();
        }
        ask(heading, choice, then, "Back to Play", () -> {
            // An engine may have failed while the page was up.
            if (running && document.playingProperty().get()) {
                playback.play();
            }
        });
    }

    private void review(String heading) {
        last.get().map(this::choiceFrom).ifPresent(choice -> {
            if (choice.isEmpty()) {
                workspace.log().info("The scene has everything from the last play already.");
            } else {
                ask(heading, choice, () -> {}, "Not Now", () -> {});
            }
        });
    }

    private void ask(String heading, Choice choice, Runnable then, String wayOut, Runnable leave) {
        if (asking) {
            return;
        }
        asking = true;
        Scene compared = document.authored();
        prompt.askToKeep(new KeepPrompt.Question(
                heading,
                choice,
                () -> {
                    endPlay();
                    if (keep(choice, compared)) {
                        then.run();
                    }
                },
                () -> {
                    endPlay();
                    workspace.log().info("Kept nothing from play. Play › " + REVIEW + " offers it again.");
                    then.run();
                },
                wayOut,
                () -> {
                    asking = false;
                    leave.run();
                }));
    }

    private void endPlay() {
        playback.stop();
        asking = false;
    }

    private boolean keep(Choice choice, Scene compared) {
        if (!document.authored().equals(compared)) {
            review("The scene has changed meanwhile. Keep these changes from play?");
            return false;
        }
        document.editOwners("Keep Play Changes", scene -> choice.result(), document.selection());
        workspace.log().info("Kept " + choice.summary() + " from play.");
        return true;
    }

    private void playEnding() {
        Outcome outcome = Outcome.of(document, playback);
        if (asking || outcome.hasEdits()) {
            last.set(Optional.of(outcome));
        }
        if (!asking && outcome.hasEdits()) {
            // There was no time to ask. The document is still in play, so the page has to wait a moment.
            int load = document.loadsProperty().get();
            ui.execute(() -> {
                if (load == document.loadsProperty().get()) {
                    review("Play has ended. Keep the changes made in it?");
                } else {
                    workspace.log().add(MessageLog.Level.WARNING, "The edits made during play went with their scene.");
                }
            });
        }
    }

    private Choice choiceFrom(Outcome outcome) {
        return new Choice(
                outcome, document.expansion().update(document.authored()), document.project(), document.selection());
    }
}
