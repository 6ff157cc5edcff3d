package sharkyut;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.support.Script;
import sharkyut.support.Slip;
import sharkyut.support.Tools;

/** The compilers and interpreters of other people's machines. Clang and libc++ stand in for a Mac. */
@EnabledOnOs(OS.LINUX)
class ToolchainsIT {
    static final String CLANG = "export CXX='clang++ -stdlib=libc++' CC=clang\n";

    @TempDir
    Path folder;

    private String sh(String script) throws Exception {
        return Script.run(folder, script);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"return v.at(n + 3);", "return v[n + 3];", "v.reserve(9); return v[n + 3];"})
    void libcxxGetsTheHeaderAndGivesTheLineOfABadIndex(String statement) throws Exception {
        Tools.need("clang++");
        assertThat(sh(CLANG + """
                echo '#include <bits/stdc++.h>
                int main(int n, char**) { std::vector<int> v(3);
                %s }' >a.cpp
                "$S" check yut -d "$YUT" --json a.cpp
                """.formatted(statement))).contains("\"fault\":{\"line\":3,");
    }

    @Test
    void ourHeaderHasWhatGccsHas() throws Exception {
        Tools.need("clang++");
        assertThat(sh(CLANG + """
            echo '#include <bits/stdc++.h>
            using namespace std;
            int main() { int n; const char* text = "180"; from_chars(text, text + 3, n); signal(SIGINT, SIG_DFL);
            cout << n + __gcd(12, 18) + std::__lg(31) * sizeof(future_status) / 4; }' >a.cpp
            "$S" check yut -d "$YUT" a.cpp
            """)).endsWith("1 passed, 0 failed\n");
    }

    @Test
    void aMissingCompilerIsNoCompileError() throws Exception {
        assertThat(sh("""
            touch a.cpp b.cpp; CXX=nowhere "$S" check yut -d "$YUT" --junit - a.cpp b.cpp; echo $?
            """))
                .containsPattern("a.cpp +not run")
                .contains("<error message=\"CXX is set to nowhere")
                .endsWith("2\n");
    }

    @Test
    void anOldCompilerGetsAStandardThatItTakesAndHasNoSanitizers() throws Exception {
        assertThat(sh("""
                echo 'case "$*" in *++17* | *++14* | *sanitize*) exit 1 ;; esac; exec g++ "$@"' >old
                echo '#include <iostream>
                int main() { int n; std::cin >> n; std::cout << (__cplusplus == 201103 ? n : 0); }' >a.cpp
                CXX='sh old' "$S" check yut -d "$YUT" a.cpp 2>&1 | tr '\\n' ' '
                """))
                .contains("expected 190, got 1")
                .containsOnlyOnce("does not take -std=gnu++17")
                .containsOnlyOnce("no AddressSanitizer");
    }

    @ParameterizedTest
    @CsvSource({"python3.14, print([][0])", "pypy3, f()"})
    void pythonsLineIsFoundInColourAndOnPyPy(String python, String statement) throws Exception {
        Tools.need(python);
        assertThat(sh("""
                printf 'input()\\ndef f(): %s\\nf()\\n' >a.py
                FORCE_COLOR=1 PYTHON=%s "$S" check yut -t 60 -d "$YUT" --json a.py
                """.formatted(statement, python))).contains("\"fault\":{\"line\":2,");
    }

    @Test
    void aJvmThatCannotStartGivesItsReason() throws Exception {
        assertThat(sh("""
                echo 'class A { public static void main(String[] a) { System.out.print(190); } }' >A.java
                JAVA_TOOL_OPTIONS=-XX:+UseG1GC "$S" check yut -d "$YUT" A.java
                """)).contains("| Multiple garbage collectors selected");
    }

    /** It is run in a folder of its own, since it writes a file. */
    @Test
    void aLineWithTwoFreopensIsQuoted() throws Exception {
        assertThat(sh("\"$S\" stress shark $NO_HURRY \"$PROJECT/" + Slip.FOLDER + "/reported/shark-two-freopens.cpp\""))
                .contains("49 | freopen(\"input.txt\"", "It opens a file");
    }

    @Test
    void aCrashInAKoreanFileHasItsLineWhateverPythonIsToldToWrite() throws Exception {
        assertThat(sh("""
                printf 'input()\\n[][0]' >풀이.py
                PYTHONIOENCODING=cp949 "$S" check yut -d "$YUT" --json 풀이.py
                """)).contains("\"fault\":{\"line\":2,");
    }

    @Test
    void aProgramMayWriteNoCoreFile() throws Exception {
        assertThat(sh("ulimit -Sc 8; \"$S\" check yut -d \"$YUT\" -- sh -c 'ulimit -c'"))
                .contains("expected 190, got 0");
    }
}
