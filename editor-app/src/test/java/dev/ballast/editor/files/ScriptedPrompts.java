package dev.ballast.editor.files;

import dev.ballast.transfer.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** A user who always gives the same answers, and a record of what they were asked and told. */
final class ScriptedPrompts implements Prompts {
    /** What the last failed save offered. */
    Runnable elsewhere = () -> {};

    enum Answer {
        YES,
        NO,
        CANCEL
    }

    final List<String> questions = new ArrayList<>();
    final List<String> failures = new ArrayList<>();
    Answer answer = Answer.CANCEL;
    final List<Report> reports = new ArrayList<>();
    int placements;
    ModelPlacement placement = new ModelPlacement(ModelPlacement.LengthUnit.METRES, false, ModelPlacement.Role.LEVEL);

    @Override
    public void askToSave(String sceneName, Runnable save, Runnable discard) {
        questions.add("save " + sceneName);
        if (answer != Answer.CANCEL) {
            (answer == Answer.YES ? save : discard).run();
        }
    }

    @Override
    public void askForNewProject(Path location, Function<Path, Optional<Path>> browse, Consumer<Path> create) {
        questions.add("new project in " + location);
        browse.apply(location).map(chosen -> chosen.resolve("game")).ifPresent(create);
    }

    @Override
    public void askToReplace(Path file, Runnable replace) {
        questions.add("replace " + file.getFileName());
        if (answer == Answer.YES) {
            replace.run();
        }
    }

    @Override
    public void askToOverwrite(Path file, Runnable overwrite, Runnable saveElsewhere) {
        questions.add("overwrite " + file.getFileName());
        if (answer != Answer.CANCEL) {
            (answer == Answer.YES ? overwrite : saveElsewhere).run();
        }
    }

    @Override
    public void askHowToPlace(ModelFile model, Consumer<ModelPlacement> add) {
        placements++;
        add.accept(placement);
    }

    @Override
    public void showFailure(String heading, String message) {
        failures.add(message);
    }

    @Override
    public void showFailedSave(String message, Runnable saveElsewhere) {
        failures.add(message);
        elsewhere = saveElsewhere;
    }

    @Override
    public void askHowToImport(String fileName, boolean isMap, ImportChoice offer, Consumer<ImportChoice> chosen) {
        questions.add("import " + fileName);
        if (answer != Answer.CANCEL) {
            chosen.accept(answer == Answer.YES ? offer : new ImportChoice(offer.pixelsPerMetre(), Optional.empty()));
        }
    }

    @Override
    public void showReport(Report report, Runnable closed) {
        reports.add(report);
        closed.run();
    }

    @Override
    public void askToReload(Path file, Runnable reload, Runnable keep) {
        questions.add("reload " + file.getFileName());
        (answer == Answer.YES ? reload : keep).run();
    }

    @Override
    public void askToRestore(UnsavedWork work, Consumer<Boolean> restore, Runnable discard) {
        questions.add("restore " + work.name());
        if (answer == Answer.YES) {
            restore.accept(true);
        } else if (answer == Answer.NO) {
            discard.run();
        }
    }
}
