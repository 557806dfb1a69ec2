package dev.ballast.editor.ragdoll.bench;

/** What is done to a ragdoll on the bench. */
public enum Stunt {
    DROP("Drop", "Drops a tilted copy on a floor."),
    PUSH("Push", "Shoves a standing copy over backward."),
    STAIRS("Stairs", "Sends a copy down a flight of stairs."),
    HANG("Hang", "Hangs a copy by one hand or paw.");

    private final String label;
    private final String help;

    Stunt(String label, String help) {
        this.label = label;
        this.help = help;
    }

    public String label() {
        return label;
    }

    String help() {
        return help;
    }
}
