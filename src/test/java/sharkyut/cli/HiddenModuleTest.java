package sharkyut.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A practice file that has the name of one of Python's own modules. A ~ stands for a line's end. */
@DisabledOnOs(OS.WINDOWS)
class HiddenModuleTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text.replace('~', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            copy.py          | a = [1]         | import copy~input()~print(copy.copy(190))
            copy.py          | a = [1]         | input()~from copy import deepcopy~print(190)
            copy.py          | print([1])      | import copy~input()~print(190)
            copy.py          | int(input())    | import copy~input()~print(190)
            copy.py          | a = [1]         | import copy~copy.copy(input())~print([][0])
            copy/__init__.py | a = [1]         | import copy~input()~print(copy.copy(190))
            heapq.py         | a = [1]         | import queue~input()~print(190)
            heapq.py         | open('in.txt')  | import queue~print(190)
            """)
    void theFileIsNamedAndNoLineIsBlamed(String name, String practice, String solution) throws IOException {
        write(name, practice);
        String report = Run.of("stress yut", write("sol.py", solution)).prose();
        assertThat(report)
                .contains("Cause: When sol.py runs, the file " + name + " hides Python's own module")
                .doesNotContainPattern("sol.py:\\d");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            copy.py  | a = [1]    | import json~input()~[][0]
            copy.py  | a = [1]    | import copy~input()~[][0]
            queue.py | Line = [1] | from queue import Line~input()~Line[1]
            queue.py | Line = [1] | import queue~input()~queue.Line[1]
            """)
    void aFileThatDoesNoHarmLeavesTheCrashItsLine(String name, String other, String solution) throws IOException {
        write(name, other);
        Run run = Run.of("check yut --json -d testdata/yut/sample-1.in", write("sol.py", solution));
        assertThat(run.json().get(0).get("fault"))
                .isEqualTo(Map.of("line", 3, "message", "IndexError: list index out of range"));
    }

    /** No two runs of a flood are cut at the same place. */
    @Test
    void aFloodIsNotPutDownToAHarmlessFile() throws IOException {
        write("copy.py", "a = [1]");
        Path solution = write("sol.py", "import copy, time~while True: print(time.time_ns())");
        Run run = Run.of("check yut -t 60 --json -d testdata/yut/sample-1.in", solution);
        assertThat(run.json().get(0).get("verdict")).isEqualTo("OLE");
        assertThat(run.json().get(0).get("fault")).isNull();
    }
}
