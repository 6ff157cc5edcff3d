package sharkyut.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import sharkyut.language.SourceFile;

/** A row of a table in {@code contestants}: a right program, and the pieces of text to replace in it, a bug each. */
public record Slip(String name, String program, String description, List<List<String>> bugs) {
    public static final Path FOLDER = Path.of("src/test/resources/contestants");

    public static List<Slip> table(String file) throws IOException {
        return Files.readAllLines(FOLDER.resolve(file)).stream()
                .skip(1)
                .map(row -> {
                    String[] cells = row.replace("\\n", "\n").split("\t", -1);
                    List<List<String>> bugs = IntStream.iterate(
                                    3, old -> old + 1 < cells.length && !cells[old].isEmpty(), old -> old + 2)
                            .mapToObj(old -> List.of(cells[old], cells[old + 1]))
                            .toList();
                    return new Slip(cells[0], cells[1], cells[2], bugs);
                })
                .toList();
    }

    public Subject subject() {
        return name.startsWith("yut") ? Subject.YUT : Subject.SHARK;
    }

    /** In the tables for the watcher, the description begins with the stage. */
    public String stage() {
        return description.split(":")[0];
    }

    public Slip only(List<String> bug) {
        return new Slip(name + "-alone", program, description, List.of(bug));
    }

    public SourceFile write(Path folder) throws IOException {
        String source = Files.readString(FOLDER.resolve(program));
        for (List<String> bug : bugs) {
            source = source.replace(bug.get(0), bug.get(1));
        }
        Path file = Files.createDirectories(folder).resolve(name + "." + FilenameUtils.getExtension(program));
        return SourceFile.read(Files.writeString(file, source));
    }
}
