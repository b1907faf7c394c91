package firth.internal.kernel;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.VarSnippet;

/**
 * Keeps variables from turning null or 0. JShell holds each in a static field, and makes a new, empty one whenever the
 * variable, or something that it depends on, is declared again. The value is carried over if the type is the same.
 * Otherwise the variable is removed, so that its next use can name the cell to run again.
 */
final class Variables {
    private final JShell shell;
    private final Map<String, Field> newest = new HashMap<>();
    private final Map<String, Field> withValue = new HashMap<>();
    private final Map<String, Integer> declaringCell = new HashMap<>();
    private final Map<String, String> lost = new HashMap<>();
    private final Set<String> outdatedByThisCell = new LinkedHashSet<>();
    private final Set<String> keptByThisCell = new LinkedHashSet<>();
    private int cell;

    Variables(JShell shell) {
        this.shell = shell;
        shell.onSnippetEvent(this::changed);
    }

    void startCell(int number) {
        cell = number;
        outdatedByThisCell.clear();
        keptByThisCell.clear();
    }

    void loaded(Class<?> type) {
        if (type.getName().matches("REPL\\.\\$JShell\\$\\w+")) { // not a student's class, which is nested in such a one
            for (Field field : type.getFields()) {
                newest.put(field.getName(), field);
                earlier(field).ifPresent(source -> copy(source, field));
            }
        }
    }

    private Optional<Field> earlier(Field field) {
        return Optional.ofNullable(withValue.get(field.getName()))
                .filter(source -> source.getGenericType().equals(field.getGenericType()));
    }

    private static void copy(Field source, Field target) {
        try {
            source.setAccessible(true);
            target.setAccessible(true);
            target.set(null, source.get(null));
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private void changed(SnippetEvent event) {
        if (!(event.snippet() instanceof VarSnippet variable)
                || variable.subKind() == Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND) {
            return;
        }
        String name = variable.name();
        Snippet.Status status = shell.status(variable);
        boolean declaredNow = event.causeSnippet() == null;
        if (!status.isDefined()) {
            if (!declaredNow && status != Snippet.Status.OVERWRITTEN && status != Snippet.Status.DROPPED) {
                lose(variable, "something that it was made from has changed");
                outdatedByThisCell.add(name);
            }
            return;
        }
        if (declaredNow) {
            declaringCell.put(name, cell);
        }
        Field field = newest.get(name);
        boolean failed = event.exception() != null;
        if (field != null && ((declaredNow && !failed) || earlier(field).isPresent())) {
            withValue.put(name, field);
            lost.remove(name);
            if (failed) {
                keptByThisCell.add(name);
            }
            return;
        }
        withValue.remove(name);
        lose(variable, failed ? "its cell did not finish" : "its type was declared anew");
        if (!failed) {
            outdatedByThisCell.add(name);
        }
        shell.drop(variable);
    }

    private void lose(VarSnippet variable, String reason) {
        String name = variable.name();
        lost.put(
                name,
                "%s has no value, because %s. Run cell [%d], which declares it, again."
                        .formatted(name, reason, declaringCell.getOrDefault(name, cell)));
    }

    /** Why a variable that was declared is gone, and how to get it back. */
    Optional<String> whyLost(String name) {
        return Optional.ofNullable(lost.get(name));
    }

    /** What the current cell did to variables, other than what it says. */
    List<String> notes() {
        List<String> notes = new ArrayList<>();
        keptByThisCell.forEach(name -> notes.add(name + " keeps its earlier value."));
        outdatedByThisCell.forEach(name -> whyLost(name).ifPresent(notes::add));
        return notes;
    }
}
