package sharkyut;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter().importPath("target/classes");

    @ParameterizedTest
    @ValueSource(strings = {"sharkyut.shark..", "sharkyut.yut.."})
    void onlyTheCommandLineKnowsAPuzzleByName(String puzzle) {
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
    void theModelsOweNothingToTheEngines() {
        noClasses()
                .that()
                .resideInAPackage("..game")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("sharkyut.shark", "sharkyut.yut")
                .check(PRODUCT);
    }

    @Test
    void theSolverCanBeReadAlone() {
        noClasses()
                .that()
                .resideInAnyPackage("sharkyut.shark", "sharkyut.yut", "sharkyut.puzzle")
                .should()
                .dependOnClassesThat(resideInAPackage("sharkyut..")
                        .and(resideOutsideOfPackages(
                                "sharkyut.shark", "sharkyut.yut", "sharkyut.puzzle", "sharkyut.input")))
                .check(PRODUCT);
    }

    @Test
    void theJudgeKnowsNothingOfMistakes() {
        noClasses()
                .that()
                .resideInAnyPackage("sharkyut.judge..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("sharkyut.stress..", "sharkyut.mistake", "sharkyut.rulebook")
                .check(PRODUCT);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("sharkyut.(**)").should().beFreeOfCycles().check(PRODUCT);
    }
}
