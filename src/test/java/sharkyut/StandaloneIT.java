package sharkyut;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sharkyut.support.Script;

/** The archive that brings its own Java, which {@code mvn verify -Pstandalone} builds. */
@EnabledOnOs(OS.LINUX)
@EnabledIfSystemProperty(named = "standalone", matches = "true")
class StandaloneIT {
    @TempDir
    static Path folder;

    private static String sh(String script) throws Exception {
        return Script.run(folder, """
                archive=$(echo "$PROJECT"/target/sharkyut-%s-linux-*.tar.gz) S='내 도구/bin/sharkyut'
                export JAVA_HOME=/nowhere XDG_CACHE_HOME=$PWD/cache PATH=$PWD/no-java:$PATH
                """.formatted(System.getProperty("version")) + script);
    }

    @BeforeAll
    static void unpackAndMove() throws Exception {
        assertThat(sh("""
                tar -xzf "$archive" && cp -R sharkyut-* '내 도구' && rm -r sharkyut-*
                mkdir no-java && for tool in java javac javap; do cp /bin/false no-java/$tool; done
                """)).isEmpty();
    }

    @Test
    void isSmallHasNoLinksAndCarriesTheRuntimesLicences() throws Exception {
        assertThat(sh("""
                find "$archive" -size +60000000c; tar -tvzf "$archive" | grep '^[lh]'
                cat '내 도구/runtime/legal/java.base/LICENSE' '내 도구/runtime/legal/jdk.compiler/LICENSE' |
                  grep -c '^The GNU General Public License'
                """)).isEqualTo("2\n");
    }

    @Test
    void theFirstRunHasItsClassData() throws Exception {
        assertThat(sh("JAVA_OPTS=-Xlog:class+load \"$S\" yut \"$YUT\"; [ -e cache ] || echo no cache"))
                .contains("yut.Search source: shared", "picocli.CommandLine source: shared", "\n190\n")
                .endsWith("no cache\n");
    }

    @Test
    void speaksBothLanguagesAndReadsZipsAndCodePage949() throws Exception {
        assertThat(sh("""
                LANG=ko_KR.UTF-8 "$S" check yut | tail -n 1
                cp "$YUT" NAME.in; echo 190 >NAME.out; python3 -m zipfile -c plain.zip NAME.in NAME.out
                sed "s/NAME/$(printf 예제 | iconv -f UTF-8 -t CP949)/g" plain.zip >cases.zip
                LANG=ko_KR.UTF-8 "$S" --lang en check yut -d cases.zip
                """)).contains("실패 0개\n", "slowest case: 예제 ").endsWith("1 passed, 0 failed\n");
    }

    @Test
    void buildsRunsAndWatchesJava() throws Exception {
        assertThat(sh("""
                echo 'import java.awt.Point; import java.sql.Array; import org.w3c.dom.Node;' >풀이.java
                echo 'import com.sun.security.jgss.GSSUtil; import jdk.jshell.Snippet;' >>풀이.java
                programs=$PROJECT/src/test/resources/contestants
                sed 's/== null) continue/== null) break/' "$programs/shark31.java" >>풀이.java
                "$S" stress shark $NO_HURRY 풀이.java --seed 1 --json
                """)).contains("내 도구/runtime/bin/javac", "\"watch\":{\"stage\":\"shark\"");
    }
}
