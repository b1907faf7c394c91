package firth.notebook;

/** What an exercise throws until you have written it. Put your code in place of {@code throw new Unsolved();}. */
public final class Unsolved extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Marks an exercise as still to be done. */
    public Unsolved() {
        super("This exercise is still to be done: put your code in place of the line with \"throw\".");
    }
}
