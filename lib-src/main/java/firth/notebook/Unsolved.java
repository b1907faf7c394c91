package firth.notebook;

/** What an exercise throws until the student has written it. */
public final class Unsolved extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Unsolved() {
        super("This exercise is still to be done: put your code in place of the line with \"throw\".");
    }
}
