package dev.ballast.editor.files;

import dev.ballast.transfer.Report;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** The questions that working with files raises. Where the user cancels, no answer comes. */
public interface Prompts {
    void askToSave(String sceneName, Runnable save, Runnable discard);

    /** Asks for a name and a location, and gives the folder that they make. */
    void askForNewProject(Path location, Function<Path, Optional<Path>> browse, Consumer<Path> create);

    void askToReplace(Path file, Runnable replace);

    /** Asks what to do about a scene's file that has changed since it was opened or saved. */
    void askToOverwrite(Path file, Runnable overwrite, Runnable saveElsewhere);

    /** Asks what to do about a scene's file that has changed while there are unsaved edits. One of the two is always run. */
    void askToReload(Path file, Runnable reload, Runnable keep);

    /** Offers work that an earlier run left. The answer says whether its edits made in play are wanted too. */
    void askToRestore(UnsavedWork work, Consumer<Boolean> restore, Runnable discard);

    void askHowToPlace(ModelFile model, Consumer<ModelPlacement> add);

    /** Asks for a map's scale, and whether to update the earlier import that is on offer. */
    void askHowToImport(String fileName, boolean isMap, ImportChoice offer, Consumer<ImportChoice> answer);

    void showReport(Report report, Runnable closed);

    void showFailure(String heading, String message);

    /** Says why the scene was not saved, and offers another place. */
    void showFailedSave(String message, Runnable saveElsewhere);
}
