package firth.internal.kernel;

/** The stop button. {@link CellLoader} makes every loop and method of a cell call {@link #check}. */
public final class Stop {
    /** An Error, so that a student's {@code catch (Exception e)} lets it pass. */
    static final class Stopped extends Error {
        private static final long serialVersionUID = 1;
    }

    private static volatile boolean pressed;

    private Stop() {}

    public static void check() {
        if (pressed) {
            throw new Stopped();
        }
    }

    static boolean isPressed() {
        return pressed;
    }

    static void setPressed(boolean now) {
        pressed = now;
    }
}
