package dev.ballast.editor.job;

/** How running work tells the window of itself. Its methods never wait, and the window sees only the latest of each. */
public interface Progress {
    /** Says what is being done, and how much of the whole is done: from 0 to 1, or a negative number if that is not known. */
    void report(String step, double done);

    /** Has the UI thread show an interim result, unless the job has ended by then. */
    void show(Runnable update);
}
