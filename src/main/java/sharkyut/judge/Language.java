package sharkyut.judge;

import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A language whose source files can be judged. */
public enum Language {
    PYTHON(".*\\.py", "(python|pypy|py)[\\d.]*(\\.exe)?"),
    CPP(".*\\.(cc|cpp)", ""),
    C(".*\\.c", ""),
    JAVA(".*\\.java", "java(\\.exe)?");

    private final String sources;
    private final String interpreters;

    Language(String sources, String interpreters) {
        this.sources = "(?is)" + sources;
        this.interpreters = "(?i)" + interpreters;
    }

    public static Optional<Language> ofSource(String file) {
        return Stream.of(values()).filter(it -> file.matches(it.sources)).findFirst();
    }

    /** As far as the command's first word shows it. */
    public static Optional<Language> ofCommand(List<String> command) {
        String name = new File(command.get(0)).getName();
        return ofSource(name)
                .or(() -> Stream.of(values())
                        .filter(it -> name.matches(it.interpreters))
                        .findFirst());
    }
}
