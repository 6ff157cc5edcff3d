package sharkyut.judge;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import sharkyut.input.BadInputException;
import sharkyut.input.CaseReader;
import sharkyut.input.Decoder;
import sharkyut.input.Format;
import sharkyut.output.Printable;
import sharkyut.output.Reason;
import sharkyut.output.WholeFiles;
import sharkyut.puzzle.Puzzle;

/** A folder of one puzzle's cases. */
public record CaseFolder(Puzzle puzzle, Path folder) {
    private static final int ANSWER_LIMIT = 4096;

    /** The suite that is packed into the jar. */
    public static List<Case> bundled(Puzzle puzzle) throws IOException {
        Path code;
        try {
            code = Path.of(Case.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
        try (FileSystem jar = Files.isDirectory(code) ? null : FileSystems.newFileSystem(code)) {
            Path root = jar == null ? code : jar.getPath("/");
            return new CaseFolder(puzzle, root.resolve("testdata").resolve(puzzle.name())).read("", List.of());
        }
    }

    /** Every case, in natural order, with a prefix to its name. Any flaw in any of them is an error. */
    public List<Case> read(String prefix, List<Format> allFormats) throws IOException {
        List<Case> cases = new ArrayList<>();
        for (CaseFiles files : CaseFiles.under(folder)) {
            int[] numbers = readInput(files.input(), allFormats);
            cases.add(new Case(puzzle, prefix + files.name(), numbers, readAnswer(files)));
        }
        if (cases.isEmpty()) {
            throw new BadInputException("no cases in " + folder
                    + ": expected NAME.in with NAME.out or NAME.ans, or folders of input.txt with output.txt");
        }
        return cases;
    }

    private int[] readInput(Path file, List<Format> allFormats) throws IOException {
        try (InputStream bytes = open(file)) {
            return CaseReader.open(file.toString(), bytes, puzzle.format(), allFormats, Set.of())
                    .first();
        }
    }

    private static String readAnswer(CaseFiles files) throws IOException {
        if (files.answers().isEmpty()) {
            throw new BadInputException(files.input() + " has no answer file");
        }
        Path first = files.answers().get(0);
        String answer = readAnswer(first);
        for (Path other : files.answers().subList(1, files.answers().size())) {
            if (!readAnswer(other).equals(answer)) {
                throw new BadInputException(first + " and " + other + " give different answers: remove one");
            }
        }
        return answer;
    }

    private static String readAnswer(Path file) throws IOException {
        try (InputStream bytes = open(file);
                Reader text = Decoder.decode(bytes)) {
            char[] start = new char[ANSWER_LIMIT];
            int length = IOUtils.read(text, start);
            String answer =
                    new String(start, 0, length).replaceAll("[\\h\\v]+", " ").strip();
            if (length == ANSWER_LIMIT || !answer.matches("-?\\d+")) {
                String found = answer.isEmpty() ? "no answer" : Printable.quote(answer);
                throw new BadInputException(file + ":1:1: found " + found + ", expected one number");
            }
            return answer;
        }
    }

    private static InputStream open(Path file) throws BadInputException {
        try {
            if (!Files.isRegularFile(file)) { // a pipe would block for ever
                throw new IOException("not a regular file");
            }
            return Files.newInputStream(file);
        } catch (IOException e) {
            throw new BadInputException("cannot read " + file + ": " + Reason.of(e));
        }
    }

    /** Whether {@link #write} would run into an existing file. */
    public boolean isTaken(String name) {
        return Files.exists(folder.resolve(name + ".in"), NOFOLLOW_LINKS)
                || Files.exists(folder.resolve(name + ".out"), NOFOLLOW_LINKS);
    }

    /** Saves a case under the first free name of the form PUZZLE-counterexample-N. */
    public Path add(int[] numbers) throws IOException {
        String prefix = puzzle.name() + "-counterexample-";
        int number = 1;
        while (isTaken(prefix + number)) {
            number++;
        }
        return write(prefix + number, numbers);
    }

    /** Saves a case as NAME.in and NAME.out. The answer goes first, as alone it would be passed over. */
    public Path write(String name, int[] numbers) throws IOException {
        String answer = puzzle.newSolver().solve(numbers).answer() + "\n";
        WholeFiles.createPair(
                folder, name + ".out", answer, name + ".in", puzzle.format().write(numbers));
        return folder.resolve(name + ".in");
    }
}
