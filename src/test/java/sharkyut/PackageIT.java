package sharkyut;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sharkyut.support.Script;

/** The archives that people install, and the class data that the launcher keeps for an installation. */
@EnabledOnOs(OS.LINUX)
class PackageIT {
    private static final String NAME = "sharkyut-" + System.getProperty("version");
    private static final Pattern LINK = Pattern.compile("]\\(([\\w./-]*)(?:#([^)]+))?\\)");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"tar -xzf \"$A.tar.gz\"", "\"$JAVA_HOME/bin/jar\" -x <\"$A.zip\"; chmod +x */bin/sharkyut"})
    void solvesFromAnAwkwardReadOnlyFolderThroughALink(String unpack) throws Exception {
        assertThat(Script.run(folder, """
                A=$PROJECT/target/%s
                mkdir bin unpacked && (cd unpacked && %s) && mv unpacked '내 도구' && chmod -R a-w '내 도구'
                ln -s "../내 도구/${A##*/}/bin/sharkyut" bin
                PATH=$PWD/bin:$PATH sharkyut yut <"$YUT"
                chmod -R u+w '내 도구' && rm -r '내 도구'
                """.formatted(NAME, unpack))).isEqualTo("190\n");
    }

    @Test
    void everyLinkOfTheInstalledManualLeadsSomewhere() throws Exception {
        var pages = FileUtils.listFiles(new File("target/sharkyut/docs"), new String[] {"md"}, false);
        pages.add(new File("target/sharkyut/README.md"));
        for (File page : pages) {
            String text = Files.readString(page.toPath());
            for (MatchResult link : LINK.matcher(text).results().toList()) {
                Path target =
                        link.group(1).isEmpty() ? page.toPath() : page.toPath().resolveSibling(link.group(1));
                assertThat(target.normalize())
                        .as(page + link.group())
                        .startsWith(Path.of("target/sharkyut"))
                        .exists();
                if (link.group(2) != null) {
                    assertThat(anchors(target)).as(page + link.group()).contains(link.group(2));
                }
            }
        }
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("^#+ |[^\\p{L}\\d -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    @Test
    void completesInBash() throws Exception {
        assertThat(Script.run(folder, """
                bash -c '. "$PROJECT/target/sharkyut/completion/sharkyut.bash"
                  COMP_WORDS=(sharkyut stress --max) COMP_CWORD=2 COMP_LINE="sharkyut stress --max"
                  _complete_sharkyut 2>/dev/null; echo "${COMPREPLY[@]}"'
                """)).isEqualTo("--max-time\n");
    }

    @Test
    void classDataFollowsTheJarAndNeverAffectsTheAnswer() throws Exception {
        assertThat(Script.run(folder, """
                home='내 도구' XDG_CACHE_HOME=$PWD/cache
                cp -R "$PROJECT/target/sharkyut" "$home"
                S=$home/bin/sharkyut
                mkdir -p cache/sharkyut && touch cache/sharkyut/mine
                recovers() {
                  "$S" yut "$YUT" && "$S" yut "$YUT"
                  tries=0
                  while [ -d cache/sharkyut/*/work ] && [ $((tries += 1)) -lt 600 ]; do sleep 0.1; done
                  JAVA_OPTS=-Xlog:class+load "$S" yut "$YUT" | grep -c 'yut.Search source: shared'
                }
                for i in 1 2 3 4; do "$S" yut "$YUT" & done | uniq -c
                recovers
                chmod u+w cache/sharkyut/*/classes.jsa
                printf damage | dd of="$(echo cache/sharkyut/*/classes.jsa)" bs=1 seek=2000000 conv=notrunc 2>/dev/null
                "$S" yut "$YUT"
                for year in 2000 2001 2002; do touch -t ${year}01010000 "$home/lib/sharkyut.jar"; recovers; done
                find cache -name classes.jsa -o -name mine | wc -l
                "$S" check yut | grep -o ' 0 failed'
                XDG_CACHE_HOME=/dev/null "$S" yut "$YUT"
                rm -r cache "$home"
                """))
                .isEqualToIgnoringWhitespace("4 190 190 190 1 190" + " 190 190 1".repeat(3) + " 4 0 failed 190");
    }

    /** A Java whose archive takes until the caller has seen its pipe close. */
    @Test
    void theJobThatMakesTheArchiveLetsGoOfTheCallersPipe() throws Exception {
        assertThat(Script.run(folder, """
                mkdir -p slow/bin && cat >slow/bin/java <<END && chmod +x slow/bin/java
                #!/bin/sh
                [ "\\$1" = -Xshare:dump ] || exec "$JAVA_HOME/bin/java" "\\$@"
                for i in \\$(seq 300); do [ -f "$PWD/closed" ] && exit 1; sleep 0.1; done; touch "$PWD/held"
                END
                JAVA_HOME=$PWD/slow XDG_CACHE_HOME=$PWD/cache "$S" yut "$YUT" | cat
                touch closed; sleep 0.5; ls held 2>/dev/null
                """)).isEqualTo("190\n");
    }

    @Test
    void theJarAndTheArchivesCarryEachLibrarysLicence() throws Exception {
        for (String archive : List.of("sharkyut.jar", NAME + ".zip")) {
            try (var zip = new ZipFile("target/" + archive)) {
                String names = zip.stream().map(ZipEntry::getName).collect(Collectors.joining("\n"));
                List.of("picocli", "commons-io", "jackson-core")
                        .forEach(library -> assertThat(names).contains(library + "/LICENSE", library + "/NOTICE"));
            }
        }
    }
}
