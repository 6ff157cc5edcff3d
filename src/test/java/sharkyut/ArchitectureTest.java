package sharkyut;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter().importPath("target/classes");

    private static final DescribedPredicate<JavaClass> CLI = resideInAPackage("sharkyut.cli");
    private static final DescribedPredicate<JavaClass> STRESS = resideInAPackage("sharkyut.stress..");
    private static final DescribedPredicate<JavaClass> JUDGE = resideInAPackage("sharkyut.judge..");
    private static final DescribedPredicate<JavaClass> SOLVE = resideInAnyPackage(
            "sharkyut.puzzle",
            "sharkyut.shark..",
            "sharkyut.yut..",
            "sharkyut.tree",
            "sharkyut.batch",
            "sharkyut.input",
            "sharkyut.output",
            "sharkyut.system");

    @Test
    void everyClassIsInOneOfTheThreePartsOrJoinsThem() {
        assertThat(PRODUCT).isNotEmpty().allMatch(SOLVE.or(JUDGE).or(STRESS).or(CLI));
    }

    @Test
    void eachPartReachesOnlyThoseBeforeItHoweverManyStepsAway() {
        neverReach(SOLVE, JUDGE.or(STRESS).or(CLI));
        neverReach(JUDGE, STRESS.or(CLI));
        neverReach(STRESS, CLI);
    }

    @ParameterizedTest
    @CsvSource({"..shark.., ..yut..", "sharkyut.stress..watch, sharkyut.stress.naming", "..watch, ..mistakes"})
    void neighboursDoNotKnowEachOther(String one, String other) {
        neverReach(resideInAPackage(one), resideInAPackage(other));
        neverReach(resideInAPackage(other), resideInAPackage(one));
    }

    private static void neverReach(DescribedPredicate<JavaClass> from, DescribedPredicate<JavaClass> to) {
        noClasses().that(from).should().transitivelyDependOnClassesThat(to).check(PRODUCT);
    }

    /** The list of commands is the only file that has to change. */
    @Test
    void withoutJudgeAndStressAndTheirCommandsTheSolverCompiles(@TempDir Path folder) throws IOException {
        FileUtils.copyDirectory(new File("src/main/java/sharkyut"), folder.toFile());
        FileUtils.deleteDirectory(folder.resolve("judge").toFile());
        FileUtils.deleteDirectory(folder.resolve("stress").toFile());
        for (String name : List.of(
                "JudgingCommand", "CheckCommand", "LastWords", "StressCommand", "ExtendedSolveCommand", "Rulebooks")) {
            Files.delete(folder.resolve("cli/" + name + ".java"));
        }
        Path commands = folder.resolve("cli/Commands.java");
        Files.writeString(
                commands,
                Files.readString(commands)
                        .replaceAll(".*new (Check|Stress)Command.*", "")
                        .replace("ExtendedSolveCommand", "SolveCommand"));

        String libraries = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.endsWith(".jar"))
                .collect(Collectors.joining(File.pathSeparator));
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-cp", libraries));
        FileUtils.listFiles(folder.toFile(), new String[] {"java"}, true)
                .forEach(file -> arguments.add(file.getPath()));
        var errors = new ByteArrayOutputStream();
        int exit = ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments.toArray(String[]::new));
        assertThat(exit).as(errors::toString).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"..shark..", "..yut.."})
    void onlyTheCommandLineUsesAPuzzlesClassesFromOutside(String puzzle) {
        noClasses()
                .that()
                .resideOutsideOfPackages(puzzle, "sharkyut.cli")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(puzzle)
                .check(PRODUCT);
    }

    @Test
    void onlyTheCommandLineKnowsPicocli() {
        noClasses()
                .that()
                .resideOutsideOfPackage("sharkyut.cli")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(PRODUCT);
    }

    @Test
    void thePlainRulesOweNothingToTheEngines() {
        neverReach(resideInAPackage("..game"), resideInAnyPackage("sharkyut.shark", "sharkyut.yut"));
    }

    /** Only the classes that present a puzzle and its search to the rest of the program know more of it. */
    @Test
    void theEnginesCanBeReadAlone() {
        noClasses()
                .that()
                .resideInAnyPackage("sharkyut.shark", "sharkyut.yut")
                .and()
                .haveNameNotMatching(".*\\.(Shark|Yut|Narrator)")
                .should()
                .dependOnClassesThat(resideInAPackage("sharkyut..")
                        .and(resideOutsideOfPackages("sharkyut.shark", "sharkyut.yut", "sharkyut.puzzle")))
                .check(PRODUCT);
    }

    @Test
    void aPuzzleNeedsOnlyItsPlainRulesItsFormatItsTreeAndWholeFiles() {
        noClasses()
                .that()
                .resideInAnyPackage("sharkyut.shark", "sharkyut.yut")
                .and()
                .doNotHaveSimpleName("Narrator")
                .should()
                .dependOnClassesThat(resideInAPackage("sharkyut..")
                        .and(resideOutsideOfPackages(
                                "sharkyut.shark..",
                                "sharkyut.yut..",
                                "sharkyut.puzzle",
                                "sharkyut.input",
                                "sharkyut.tree")))
                .check(PRODUCT);
        noClasses()
                .that()
                .resideInAPackage("sharkyut.puzzle")
                .should()
                .dependOnClassesThat(resideInAPackage("sharkyut..")
                        .and(resideOutsideOfPackages("sharkyut.puzzle", "sharkyut.input", "sharkyut.tree"))
                        .and(DescribedPredicate.not(JavaClass.Predicates.simpleName("WholeFiles"))))
                .check(PRODUCT);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("sharkyut.(**)").should().beFreeOfCycles().check(PRODUCT);
    }
}
