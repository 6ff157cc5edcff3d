package sharkyut;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import sharkyut.support.Subject;

/** One test for each pair of files in testdata. */
class TestdataTest {
    @TestFactory
    List<DynamicNode> cases() throws IOException {
        List<DynamicNode> folders = new ArrayList<>();
        for (Subject subject : Subject.values()) {
            Map<Path, int[]> inputs = subject.testdata();
            assertThat(inputs).as("cases in " + subject.folder()).isNotEmpty();
            assertThat(subject.folder().toFile().list((folder, name) -> name.endsWith(".out")))
                    .hasSize(inputs.size());
            folders.add(dynamicContainer(
                    subject.puzzle.name(),
                    inputs.keySet().stream()
                            .map(file -> dynamicTest(file.toString(), () -> solves(subject, file, inputs.get(file))))));
        }
        return folders;
    }

    private static void solves(Subject subject, Path file, int[] numbers) {
        assertThat(file)
                .content()
                .as("the judge's exact format")
                .isEqualTo(subject.puzzle.format().write(numbers));
        assertThat(Subject.answerFile(file))
                .content()
                .isEqualTo(subject.puzzle.newSolver().solve(numbers).answer() + "\n");
    }
}
