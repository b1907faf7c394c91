package firth.internal.kernel;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Label;
import java.lang.classfile.attribute.StackMapTableAttribute;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jdk.jshell.execution.LoaderDelegate;
import jdk.jshell.spi.ExecutionControl.ClassBytecodes;
import jdk.jshell.spi.ExecutionControl.ClassInstallException;
import jdk.jshell.spi.ExecutionControl.EngineTerminationException;
import jdk.jshell.spi.ExecutionControl.InternalException;
import jdk.jshell.spi.ExecutionControl.NotImplementedException;

/** Loads the classes that cells compile to, made stoppable. Java cannot end a thread from outside. */
record CellLoader(LoaderDelegate loader, Consumer<Class<?>> onLoad) implements LoaderDelegate {
    @Override
    public void load(ClassBytecodes[] classes)
            throws ClassInstallException, NotImplementedException, EngineTerminationException {
        loader.load(Stream.of(classes)
                .map(compiled -> new ClassBytecodes(compiled.name(), stoppable(compiled.bytecodes())))
                .toArray(ClassBytecodes[]::new));
        for (ClassBytecodes compiled : classes) {
            try {
                onLoad.accept(findClass(compiled.name()));
            } catch (ClassNotFoundException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private static byte[] stoppable(byte[] bytes) {
        // The checks change no stack frame, so the compiler's are kept: new ones would need classes not yet loaded.
        ClassFile files = ClassFile.of(ClassFile.StackMapsOption.DROP_STACK_MAPS);
        return files.transformClass(
                files.parse(bytes),
                ClassTransform.transformingMethods(
                        // A class whose initialiser is stopped could never be used again.
                        method -> !method.methodName().equalsString(ConstantDescs.CLASS_INIT_NAME),
                        (method, part) -> {
                            if (part instanceof CodeModel code) {
                                method.transformCode(code, new Checks(code));
                            } else {
                                method.with(part);
                            }
                        }));
    }

    /** Adds a check to a method's start, for recursion, and before each jump that may go back, for loops. */
    private static final class Checks implements CodeTransform {
        private final CodeModel original;
        private final Set<Label> behind = new HashSet<>();

        Checks(CodeModel original) {
            this.original = original;
        }

        @Override
        public void atStart(CodeBuilder code) {
            check(code);
        }

        @Override
        public void accept(CodeBuilder code, CodeElement element) {
            switch (element) {
                case LabelTarget place -> behind.add(place.label());
                case BranchInstruction jump when behind.contains(jump.target()) -> check(code);
                case TableSwitchInstruction _, LookupSwitchInstruction _ -> check(code);
                default -> {}
            }
            code.with(element);
        }

        @Override
        public void atEnd(CodeBuilder code) {
            original.findAttribute(Attributes.stackMapTable())
                    .ifPresent(frames -> code.with(StackMapTableAttribute.of(frames.entries())));
        }

        private static void check(CodeBuilder code) {
            code.invokestatic(ClassDesc.of(Stop.class.getName()), "check", ConstantDescs.MTD_void);
        }
    }

    @Override
    public void classesRedefined(ClassBytecodes[] classes) {
        loader.classesRedefined(classes);
    }

    @Override
    public void addToClasspath(String path) throws EngineTerminationException, InternalException {
        loader.addToClasspath(path);
    }

    @Override
    public Class<?> findClass(String name) throws ClassNotFoundException {
        return loader.findClass(name);
    }
}
