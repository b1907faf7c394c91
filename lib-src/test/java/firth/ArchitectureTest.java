package firth;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("firth");

    private static final List<String> BOTTOM_UP = Stream.of(
                    "core text space sparse dense eval encoder parallels pairs data notebook cli".split(" "))
            .map(name -> "firth." + name)
            .filter(LIBRARY::containPackage)
            .toList();

    @Test
    void aPublicPackageUsesOnlyThoseBelowIt() {
        for (int layer = 0; layer < BOTTOM_UP.size() - 1; layer++) {
            noClasses()
                    .that()
                    .resideInAPackage(BOTTOM_UP.get(layer))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(
                            BOTTOM_UP.subList(layer + 1, BOTTOM_UP.size()).toArray(String[]::new))
                    .check(LIBRARY);
        }
    }

    @Test
    void thereAreNoCycles() {
        slices().matching("firth.(**)").should().beFreeOfCycles().check(LIBRARY);
    }

    @Test
    void onlyTheNotebookKnowsTheKernelAndXChart() {
        noClasses()
                .that()
                .resideOutsideOfPackages("firth.notebook", "firth.internal.kernel")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.knowm..", "io.github.spencerpark..")
                .check(LIBRARY);
    }

    @Test
    void noPublicSignatureNamesAnInternalType() {
        Stream<String> named = LIBRARY.stream()
                .filter(type -> !isInternal(type) && isVisible(type))
                .flatMap(type -> Stream.concat(
                        type.getAllClassesSelfIsAssignableTo().stream()
                                .filter(ArchitectureTest::isInternal)
                                .map(_ -> type.getName()),
                        type.getMembers().stream()
                                .filter(ArchitectureTest::isVisible)
                                .filter(member ->
                                        member.getAllInvolvedRawTypes().stream().anyMatch(ArchitectureTest::isInternal))
                                .map(JavaMember::getFullName)));
        assertEquals(List.of(), named.toList());
    }

    @Test
    void noLessonOrLaunchFlagNamesTheMachinery() throws IOException {
        try (Stream<Path> lessons = Files.list(Path.of("notebooks"))) {
            for (Path file : Stream.concat(
                            lessons.filter(Files::isRegularFile),
                            Stream.of(Path.of("lib-src/main/resources/firth/cli/jvm.options")))
                    .toList()) {
                assertEquals(-1, Files.readString(file).indexOf("firth.internal"), file.toString());
            }
        }
    }

    private static boolean isInternal(JavaClass type) {
        return type.getPackageName().startsWith("firth.internal");
    }

    private static boolean isVisible(HasModifiers declared) {
        return !Collections.disjoint(declared.getModifiers(), Set.of(JavaModifier.PUBLIC, JavaModifier.PROTECTED));
    }
}
