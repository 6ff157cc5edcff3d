package sharkyut.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A source file in place of a command. These need python3, gcc and g++. */
@DisabledOnOs(OS.WINDOWS)
class SourceTest {
    private static final String MAIN = "public static void main(String[] a) { System.out.println(190); }";

    @TempDir
    Path folder;

    private Run check(String name, String source, Charset encoding) throws IOException {
        return Run.of(
                "check yut -d testdata/yut/sample-1.in",
                Files.writeString(
                        folder.resolve(name), source.replace("MAIN", MAIN).replace("\\n", "\n"), encoding));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            sol.py          | UTF-8  | print(190)
            sol.c           | UTF-8  | #include <math.h>\\n#include <stdio.h>\\n\
            int main(int new) { printf(%s, 190 + (int) log(new)); }
            a b.cc          | MS949  | #include <cstdio>\\n// 풀이\\nint main() { printf(%s, 189 + ONLINE_JUDGE); }
            a.Cxx           | UTF-16 | #include <iostream>\\nint main() { std::cout << 190; }
            b.java          | UTF-8  | class A { int main; String s = %m; } class B { MAIN }
            odd-chess2.java | MS949  | // 청소년 상어\\npublic class Main { MAIN }
            BOJ_17825.java  | UTF-16 | package week3.day2; class Helper { MAIN } public final class BOJ_17825 { MAIN }
            """)
    void compilesOnceAndLeavesNothingBeside(String name, Charset encoding, String source) throws IOException {
        Run run = check(name, source.replace("%m", "\"main\"").replace("%s", "\"%d\""), encoding);
        assertThat(run.out()).endsWith("1 passed, 0 failed\n");
        assertThat(run.err()).startsWith("using: ").hasLineCount(1).doesNotContain("sharkyut-");
        assertThat(folder.toFile().list()).containsExactly(name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.c    | int main() { return undeclared; }  | undeclared
            a.java | class A { int x = y; }             | a.java:1: error
            a.java | class A {}                         | no main method
            a.java | class B { MAIN } class C { MAIN }  | several main methods (B, C)
            """)
    void whatDoesNotBuildExits2WithTheCause(String name, String source, String words) throws IOException {
        Run run = check(name, source, UTF_8);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a.py | import os; print(len(os.read(0, os.fstat(0).st_size)) + 170)
            a.py | import mmap; print(len(mmap.mmap(0, 0, access=mmap.ACCESS_READ)) + 170)
            """)
    void standardInputIsAFile(String name, String source) throws IOException {
        assertThat(check(name, source, UTF_8).out()).endsWith("1 passed, 0 failed\n");
    }

    @Test
    void pythonRunsAsItWasReadAndImportsItsNeighbours() throws IOException {
        Files.writeString(folder.resolve("helper.py"), "ANSWER = 190");
        Path source = folder.resolve("a.py");
        String saveAgain = "open(r'" + source + "', 'w').write('print(7)')";
        Files.writeString(source, "import helper\nprint(helper.ANSWER)\n" + saveAgain);
        assertThat(Run.fed(Run.ROLLS.repeat(3), "check yut -j 1 -d -", source).out())
                .endsWith("3 passed, 0 failed\n");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.py", "helper.py");
    }

    @Test
    void aJavaStringIsLeftAsItIs() throws IOException {
        String source = "public class A { public static void main(String[] a) {"
                + " System.out.print(\"public class B \".strip().length() + 176); } }";
        assertThat(check("a.java", source, UTF_8).exit()).isZero();
    }

    @Test
    @EnabledForJreRange(minVersion = 25)
    void aJavaSourceWithNoClassMayHaveAnyName() throws IOException {
        assertThat(check("17825-yut.java", "void main() { IO.println(190); }", UTF_8)
                        .exit())
                .isZero();
    }

    @Test
    void javaUsesAFileBesideItOnlyIfItMust() throws IOException {
        Files.writeString(
                folder.resolve("Node.java"),
                "// 노드\npublic class Node { " + MAIN + " int value = 190; }",
                Charset.forName("MS949"));
        Files.writeString(folder.resolve("List.java"), "not Java");
        String start = "import java.util.*; class A { public static void main(String[] a) { System.out.print(";
        assertThat(check("a.java", start + "new Node().value); } }", UTF_8).exit())
                .isZero();
        assertThat(check("a.java", start + "List.of(190).get(0)); } }", UTF_8).exit())
                .isZero();
    }

    @Test
    void afterTheDashesAnExecutableFileIsRunAsItIs() throws IOException {
        Path script = Files.writeString(folder.resolve("a.py"), "#!/bin/sh\necho 190\n");
        assertThat(Run.of("check yut -d testdata/yut/sample-1.in --", script).out())
                .contains("SyntaxError");
        assertThat(script.toFile().setExecutable(true)).isTrue();
        assertThat(Run.of("check yut -d testdata/yut/sample-1.in --", script).exit())
                .isZero();
    }

    /** Each snippet goes into a program that has the variables it names. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"shark, py", "shark, cpp", "shark, java", "yut, py", "yut, cpp", "yut, java"})
    void thePrintedSnippetsWork(String puzzle, String ending) throws IOException {
        String snippet =
                Files.readString(Path.of("src/main/resources/sharkyut/stress/prints/print-" + puzzle + "." + ending));
        assertThat(Path.of("docs/finding-bugs.md")).content(UTF_8).contains(snippet);
        assertThat(Run.of(puzzle + " --compare pom.xml testdata/" + puzzle + "/sample-1.in")
                        .err())
                .contains(snippet.indent(4));
        String fish = "{{7,2,15,9},{3,1,14,10},{6,13,4,11},{16,8,5,12}}";
        String directions = "{{6,3,6,8},{1,8,7,1},{1,6,3,4},{1,7,2,2}}";
        String program = switch (ending) {
            case "py" ->
                "import sys\nfish = %s\ndirection = %s\nchosen = %s\ntotal = 133\n"
                                .formatted(fish, directions, "[0] * 10")
                                .replace('{', '[')
                                .replace('}', ']')
                        + snippet;
            case "cpp" ->
                ("#include <stdio.h>\nint fish[4][4] = %s, direction[4][4] = %s, "
                                + "chosen[10], total = 133;\nint main() {\n%s}")
                        .formatted(fish, directions, snippet);
            default ->
                ("class A { public static void main(String[] a) { int[][] fish = %s, direction = %s; "
                                + "int[] chosen = new int[10]; int total = 133;\n%s}}")
                        .formatted(fish, directions, snippet);
        };
        String input = puzzle.equals("yut") ? "testdata/yut/sample-2.in" : "testdata/shark/sample-1.in";
        Object printed = Run.of(
                        "check " + puzzle + " --json -d " + input,
                        Files.writeString(folder.resolve("a." + ending), program))
                .json()
                .get(0)
                .get("stderr");
        Run run = Run.fed((String) printed, puzzle + " --json --compare - " + input);
        assertThat(run.out()).contains("\"read\":1");
        assertThat(run.exit()).isZero();
    }
}
