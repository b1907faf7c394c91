package firth.internal.kernel;

import io.github.spencerpark.jupyter.channels.ShellChannel;
import io.github.spencerpark.jupyter.channels.ShellReplyEnvironment;
import io.github.spencerpark.jupyter.messages.Message;
import io.github.spencerpark.jupyter.messages.publish.PublishDisplayData;
import io.github.spencerpark.jupyter.messages.publish.PublishStream;
import io.github.spencerpark.jupyter.messages.publish.PublishStream.StreamType;
import io.github.spencerpark.jupyter.messages.publish.PublishUpdateDisplayData;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * What one cell prints and displays, capped so that an endless loop cannot drown the browser. It waits here, in order,
 * until {@link #send}: Jupyter drops messages that come too fast, and an interrupted thread must not use a socket.
 */
final class CellOutput extends ShellReplyEnvironment {
    static final int MOST_CHARACTERS = 100_000;
    private static final int MOST_LINES = 1000;
    private static final int MOST_DISPLAYS = 200;
    private static final String CUT = "\n… The rest of this cell's output is not shown, as there is too much."
            + " If the cell does not end, press the stop button (■).\n";

    /** Each stream has an allowance of its own, so that a flood never hides a failed check. */
    private static final class Allowance {
        int characters = MOST_CHARACTERS;
        int lines = MOST_LINES;
        boolean spent;

        String take(String text) {
            if (spent) {
                return "";
            }
            int end = 0;
            for (; end < text.length() && characters > 0 && lines > 0; characters--) {
                lines -= text.charAt(end) == '\n' ? 1 : 0;
                end = text.offsetByCodePoints(end, 1);
            }
            spent = end < text.length();
            return spent ? text.substring(0, end) + CUT : text;
        }
    }

    private final ShellReplyEnvironment jupyter;
    private final Allowance out = new Allowance();
    private final Allowance err = new Allowance();
    private final List<Message<?>> waiting = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private StreamType textType = StreamType.OUT;
    private int displays;

    CellOutput(ShellReplyEnvironment jupyter) {
        super((ShellChannel) jupyter.getShell(), null, jupyter.getIopub(), jupyter.getContext());
        this.jupyter = jupyter;
    }

    @Override
    public synchronized void writeToStdOut(String printed) {
        write(StreamType.OUT, out.take(printed));
    }

    @Override
    public synchronized void writeToStdErr(String printed) {
        write(StreamType.ERR, err.take(printed));
    }

    /** Writes beyond the cap. */
    synchronized void write(StreamType type, String printed) {
        if (type != textType && !printed.isEmpty()) {
            endText();
            textType = type;
        }
        text.append(printed);
    }

    private void endText() {
        if (!text.isEmpty()) {
            waiting.add(new Message<>(
                    getContext(), PublishStream.MESSAGE_TYPE, new PublishStream(textType, text.toString())));
            text.setLength(0);
        }
    }

    @Override
    public synchronized void publish(Message<?> message) {
        if (message.getContent() instanceof PublishDisplayData && displays > MOST_DISPLAYS) {
            return;
        }
        if (message.getContent() instanceof PublishDisplayData && ++displays > MOST_DISPLAYS) {
            write(StreamType.OUT, CUT);
            return;
        }
        if (message.getContent() instanceof PublishUpdateDisplayData update) {
            waiting.removeIf(earlier -> earlier.getContent() instanceof PublishUpdateDisplayData outdated
                    && Objects.equals(outdated.getDisplayId(), update.getDisplayId()));
        }
        endText();
        waiting.add(message);
    }

    synchronized void send() {
        endText();
        waiting.forEach(jupyter::publish);
        waiting.clear();
    }

    @Override
    public String readFromStdIn(String prompt, boolean isPassword) {
        send();
        return jupyter.readFromStdIn(prompt, isPassword);
    }
}
