package sharkyut;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sharkyut.puzzle.Puzzle;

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
                .resideInAPackage("..model")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("sharkyut.shark", "sharkyut.yut")
                .check(PRODUCT);
    }

    @Test
    void theEnginesNeverTouchTheModels() {
        noClasses()
                .that()
                .resideInAnyPackage("sharkyut.shark", "sharkyut.yut")
                .and()
                .doNotImplement(Puzzle.class)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..model", "..story", "..compare")
                .check(PRODUCT);
    }

    @Test
    void theJudgeKnowsNothingOfMistakes() {
        noClasses()
                .that()
                .resideInAnyPackage("sharkyut.judge", "sharkyut.language", "sharkyut.process")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("sharkyut\\.(diagnosis\\..*|puzzle\\.(Edits?|Variant))")
                .check(PRODUCT);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("sharkyut.(**)").should().beFreeOfCycles().check(PRODUCT);
    }
}
