package dev.ballast.editor.keep;

/** Shows the user what play has left, and takes the answer. */
public interface KeepPrompt {
    /**
     * What is asked, and what each answer does.
     *
     * @param wayOut the words for the answer that decides nothing
     */
    record Question(String heading, Choice choice, Runnable keep, Runnable discard, String wayOut, Runnable leave) {}

    /** Has a value that is still being typed take effect, so that it counts as made in play. */
    void finishTyping();

    void askToKeep(Question question);
}
