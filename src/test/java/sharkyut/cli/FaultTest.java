package sharkyut.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sharkyut.support.Script.NO_HURRY;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.judge.language.Fault;
import sharkyut.judge.language.SourceFile;
import sharkyut.support.Wording;

/** The line that a language's own tools point at, and the judge's conditions. These need python3, gcc and g++. */
@DisabledOnOs(OS.WINDOWS)
class FaultTest {
    @TempDir
    Path folder;

    private Run check(String options, String name, String source) throws IOException {
        return Run.of(
                "check yut -t 60 -d testdata/yut/sample-1.in" + options,
                Files.writeString(folder.resolve(name), source.replace('~', '\n')));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a.py | def f(x):~  return [][x]~f(len(input())) | 2 | IndexError: list index out of range
            a.py | import json~input()~json.loads('x') | 3 | JSONDecodeError
            a.py | def f(): f()~input()~f() | 1 | stack overflow
            a.java | class A { public static void main(String[] a) {~\
            java.util.List.of().get(3); } } | 2 | IndexOutOfBounds
            a.java | class A { static int[] b = new int[1];~static int c = b[1];~\
            public static void main(String[] a) {} }                                | 2 | Index 1 out of bounds
            a.c | int dr[8], at[2] = {0, 8};~int main(int n) {~\
            return 0 * putchar(48 + dr[at[n]]); } | 3 | outside an array of the type `int [8]`
            a.cpp | #include <vector>~int main() { std::vector<int> v(3);~v[3] = 1; } | 3 | outside a vector
            a.c | int f(int n) {~if (n > 5) return 1;~}~int main(int n) { f(n); } | 3 | without its return
            a.c | int main(int n) { int m = 0;~if (m = n) return 0; } | 2 | = where ==
            a.c | int main() { int sum;~return 0 * putchar(sum); } | 2 | before it is given a value
            """)
    void pointsAtTheLine(String name, String source, int line, String words) throws IOException {
        Map<?, ?> fault =
                (Map<?, ?>) check(" --json", name, source).json().get(0).get("fault");
        assertThat(fault.get("message").toString()).contains(words);
        assertThat(fault.get("line")).isEqualTo(line);
    }

    /** Each run of these fills a stack of hundreds of megabytes. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.java | class A { public static void main(String[] a) {~main(a); } } | 2 | stack overflow
            a.c | int f(int n) { volatile int a = n; return a < 0 ? 0 : f(a + 1) ^ f(a); }~\
            int main() { f(0); } | 1 | stack overflow
            """)
    void pointsAtAnEndlessRecursion(String name, String source, int line, String words) throws IOException {
        pointsAtTheLine(name, source, line, words);
    }

    @Test
    void stressQuotesTheLineOfAnException() throws IOException {
        Run run = Run.of("stress yut", NO_HURRY, Files.writeString(folder.resolve("a.py"), "input()\nprint([][0])\n"));
        assertThat(run.out())
                .contains("a.py:2: IndexError: list index out of range\n     2 | print([][0])\n")
                .contains("5 3 2 5 2", "Cause: It crashes at a.py:2.", "2, 6, 12, 20")
                .doesNotContain(Wording.of("symptom.never-runs"));
    }

    /** A line of 0 stands for none. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        a.py   | import sys~# open('old.txt')~sys.stdin = open('in.txt')     | 3
        a.py   | data = open(0).read()~open = []                             | 0
        a.cpp  | #include <fstream>~int main() {~std::ifstream in(name); }   | 3
        a.cpp  | #ifndef ONLINE_JUDGE~freopen(name, mode, stdin);~#endif     | 0
        a.java | import java.io.FileReader;~var in = new FileReader(name);   | 2
        a.py   | given, taken = open('in.txt'), open('out.txt', 'w')         | 1
        a.py   | given, taken = open(0), open(join('a', 'b'), 'w')           | 0
        a.c    | if (freopen(a, 'w', stdout) && freopen(b, 'r', stdin))      | 1
        a.java | var in = new FileReader(a); var out = new FileWriter(b);    | 1
        """)
    void findsTheLineThatOpensAFile(String name, String text, int line) throws IOException {
        SourceFile source = SourceFile.read(Files.writeString(folder.resolve(name), text.replace('~', '\n')));
        assertThat(Fault.ofOpening(source).map(Fault::line).orElse(0)).isEqualTo(line);
    }

    @Test
    void aProgramsOwnAssertionIsNoBadIndex() throws IOException {
        String source = "#include <cassert>~#include <vector>~int main() { assert(std::vector<int>().size()); }";
        assertThat(check("", "a.cpp", source).prose()).contains("a.cpp:3: Assertion");
    }

    @Test
    void aLeakOrAMatterOfStyleIsNoFault() throws IOException {
        assertThat(check(
                                " --json",
                                "a.cpp",
                                "int main(int n, char**) { int unused; new int[9]; return n < 0 && n < 1 || n > 7; }")
                        .out())
                .contains("\"WA\"")
                .doesNotContain("fault");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a.cpp | #include <iostream>~int main() { volatile int all[1 << 20][10]; \
            for (auto& row : all) row[0] = 190; \
            std::cout << all[0][0]; }
            a.java | class A { static int f(int n) { return n == 0 ? 190 : f(n - 1); } \
            public static void main(String[] a) { System.out.println(f(500_000)); } }
            """)
    void aSourceGetsTheJudgesStack(String name, String source) throws IOException {
        assertThat(check("", name, source).out()).endsWith("1 passed, 0 failed\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.cpp | #include <cstdio>~int main() { int n; scanf_s(0, &n); } | Visual Studio
            a.cpp | #include <set>~int main() { return std::set<int>().contains(1); } | CXXFLAGS=-std=
            """)
    void aCommonCompileErrorGetsAHint(String name, String source, String hint) throws IOException {
        Run run = check("", name, source);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(name + ":", hint);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a.py | from threading import *~t = Thread(target=lambda: [][0])~t.start(); t.join(); print(0)
            a.py | import traceback~try: [][0]~except Exception: traceback.print_exc()~if 0: open('in.txt')
            a.java | class A { public static void main(String[] a) {~new Thread(() -> a[0].trim()).start(); } }
            a.java | class A { public static void main(String[] a) {~\
            try { a[0].trim(); } catch (Exception e) { e.printStackTrace(); } } }
            """)
    void aCrashThatLeavesTheExitCodeAt0IsTheCause(String name, String source) throws IOException {
        Run run = Run.of("stress yut", NO_HURRY, Files.writeString(folder.resolve(name), source.replace('~', '\n')));
        assertThat(run.prose())
                .contains("It crashes at " + name + ":2.", Wording.of("fault.quiet"))
                .doesNotContain(Wording.of("symptom.no-output.advice"), Wording.of("symptom.ignores-input.advice"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        a.py   | import sys~if 0: sys.stdin = open("in.txt")~sys.stdout = open("OUT", "w")~print(190)
        a.c    | #include <stdio.h>~int main() {~freopen("OUT", "w", stdout); puts("190"); }
        a.java | class A { public static void main(String[] a)~throws Exception {~\
        System.setOut(new java.io.PrintStream("OUT")); System.out.print(190); } }
        """)
    void aProgramThatPrintsToAFileGetsThatLine(String name, String source) throws IOException {
        assertThat(check("", name, source.replace("OUT", folder + "/out.txt")).prose())
                .contains(name + ":3: " + Wording.of("fault.opens-file"));
    }
}
