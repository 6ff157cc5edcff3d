package sharkyut.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import sharkyut.judge.language.SourceFile;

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

    public static Slip named(String table, String name) throws IOException {
        return table(table).stream()
                .filter(slip -> slip.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    public Subject subject() {
        return name.startsWith("yut") ? Subject.YUT : Subject.SHARK;
    }

    /** The first line that it changes, from 1. */
    public int line() throws IOException {
        String right = Files.readString(FOLDER.resolve(program));
        return (int) (right.substring(0, right.indexOf(bugs.get(0).get(0))) + "x")
                .lines()
                .count();
    }

    /** In the tables for the watcher, the description begins with the stage, or with all that may be seen. */
    public String stage() {
        return description.split(":")[0];
    }

    public Slip only(List<String> bug) {
        return new Slip(name + "-alone", program, description, List.of(bug));
    }

    /** Whether they are two slips of one program, and neither replaces what the other needs. */
    public static boolean canJoin(List<Slip> slips) throws IOException {
        Slip first = slips.get(0);
        Slip second = slips.get(slips.size() - 1);
        return slips.size() == 2
                && first.program.equals(second.program)
                && first.text().contains(second.bugs.get(0).get(0));
    }

    public static Slip join(List<Slip> slips) {
        return new Slip(
                slips.stream().map(Slip::name).collect(Collectors.joining("_")),
                slips.get(0).program,
                slips.stream().map(Slip::description).collect(Collectors.joining("; ")),
                slips.stream().flatMap(slip -> slip.bugs.stream()).toList());
    }

    private String text() throws IOException {
        String source = Files.readString(FOLDER.resolve(program));
        for (List<String> bug : bugs) {
            source = source.replace(bug.get(0), bug.get(1));
        }
        return source;
    }

    public SourceFile write(Path folder) throws IOException {
        Path file = Files.createDirectories(folder).resolve(name + "." + FilenameUtils.getExtension(program));
        return SourceFile.read(Files.writeString(file, text()));
    }
}
