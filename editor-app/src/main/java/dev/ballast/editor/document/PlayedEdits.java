package dev.ballast.editor.document;

/** The run that edits in play go to. It can be rewound, so an edit may lie after the moment that the document shows. */
public interface PlayedEdits {
    PlayedEdits NONE = new PlayedEdits() {
        @Override
        public boolean isAhead(long undoStep) {
            return false;
        }

        @Override
        public void takeBack(long undoStep) {}
    };

    boolean isAhead(long undoStep);

    /** Hears that an undo step was undone or cancelled, and must not be repeated. */
    void takeBack(long undoStep);
}
