package sharkyut.judge;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import sharkyut.input.BadInputException;
import sharkyut.input.CaseReader;
import sharkyut.input.CaseReader.Mode;
import sharkyut.input.Decoder;
import sharkyut.input.Format;
import sharkyut.output.Platform;
import sharkyut.output.Printable;
import sharkyut.puzzle.Puzzle;

/** Reads one puzzle's cases from folders, zips and files of inputs. Any flaw in any of them is an error. */
public final class Suite {
    /** In a file of inputs, and in a folder that {@code gen} writes. */
    public static final int MOST_CASES = 100_000;

    private static final int MOST_ZIP_ENTRIES = 20_000;
    private static final int MOST_ZIP_MIB = 64;
    private static final int ANSWER_LIMIT = 4096;

    private final Puzzle puzzle;
    private final List<Format> allFormats;
    private final List<Case> cases = new ArrayList<>();
    private final List<String> unused = new ArrayList<>();
    private String zip = "";

    public Suite(Puzzle puzzle, List<Format> allFormats) {
        this.puzzle = puzzle;
        this.allFormats = allFormats;
    }

    /** The cases that are packed into the jar. */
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
            var suite = new Suite(puzzle, List.of());
            suite.add(
                    (jar == null ? code : jar.getPath("/")).resolve("testdata").resolve(puzzle.name()), "");
            return suite.cases;
        }
    }

    public List<Case> cases() {
        return cases;
    }

    /** The files that look like a case or an answer, but have no partner. */
    public List<String> unused() {
        return unused;
    }

    /** Adds the cases at a path, with a prefix to their names. */
    public void add(Path path, String prefix) throws IOException {
        if (Files.isDirectory(path)) {
            addFolder(path, prefix);
        } else if (path.toString().matches("(?is).*\\.zip") && Files.exists(path)) {
            addZip(path, prefix);
        } else {
            addInputs(path);
        }
    }

    private void addInputs(Path file) throws IOException {
        try (InputStream bytes = open(file)) {
            var reader = CaseReader.open(file.toString(), bytes, puzzle.format(), allFormats, Set.of(Mode.BATCH));
            int count = 0;
            for (int[] numbers = reader.first(); numbers != null; numbers = reader.next()) {
                if (++count > MOST_CASES) {
                    throw new BadInputException("cases.too-many", file, MOST_CASES);
                }
                cases.add(Case.solved(puzzle, file + "#" + count, numbers));
            }
        }
    }

    /** A zip does not always say what its names are in. Mostly it is the encoding of the system that made it. */
    private void addZip(Path file, String prefix) throws IOException {
        var tooLarge = new BadInputException("cases.large-zip", file, MOST_ZIP_ENTRIES, MOST_ZIP_MIB);
        if (Files.size(file) > MOST_ZIP_MIB << 20) {
            throw tooLarge;
        }
        try (var entries = new ZipFile(file.toFile(), Platform.encoding())) {
            if (entries.size() > MOST_ZIP_ENTRIES
                    || entries.stream().mapToDouble(ZipEntry::getSize).sum() > MOST_ZIP_MIB << 20) {
                throw tooLarge;
            }
            try (FileSystem inside = FileSystems.newFileSystem(
                    file, Map.of("encoding", Platform.encoding().name()))) {
                zip = file.toString();
                addFolder(inside.getPath("/"), prefix);
            }
        } catch (BadInputException e) {
            throw e;
        } catch (IOException | IllegalArgumentException | ProviderNotFoundException e) {
            throw new BadInputException("cases.bad-zip", file, String.valueOf(e.getMessage()));
        } finally {
            zip = "";
        }
    }

    private void addFolder(Path root, String prefix) throws IOException {
        List<Path> files = VisibleFiles.under(root);
        Set<Path> used = new HashSet<>();
        for (CaseFiles pair : CaseFiles.among(root, files)) {
            if (pair.needsAnswer() || !pair.answers().isEmpty()) {
                cases.add(Case.solved(puzzle, prefix + pair.name(), readInput(pair.input()))
                        .expecting(readAnswer(pair)));
                used.add(pair.input());
                used.addAll(pair.answers());
            }
        }
        List<String> left = files.stream()
                .filter(file -> !used.contains(file) && (CaseFiles.isAnswer(root, file) || looksLikeInput(file)))
                .map(this::shown)
                .toList();
        unused.addAll(left);
        if (used.isEmpty()) {
            throw new BadInputException("cases.none", shown(root));
        }
    }

    private boolean looksLikeInput(Path file) {
        try (InputStream bytes = BoundedInputStream.builder()
                .setInputStream(open(file))
                .setMaxCount(ANSWER_LIMIT)
                .get()) {
            CaseReader.open("", bytes, puzzle.format(), List.of(), Set.of(Mode.BATCH))
                    .first();
            return true;
        } catch (IOException noCase) {
            return file.getFileName().toString().matches("(?is).*\\.(inp|in\\..*)|in(put)?(?![a-z]).*\\.txt");
        }
    }

    private int[] readInput(Path file) throws IOException {
        try (InputStream bytes = open(file)) {
            return CaseReader.open(shown(file), bytes, puzzle.format(), allFormats, Set.of())
                    .first();
        }
    }

    private String readAnswer(CaseFiles pair) throws IOException {
        if (pair.answers().isEmpty()) {
            throw new BadInputException("cases.no-answer", shown(pair.input()));
        }
        Path first = pair.answers().get(0);
        String answer = readAnswer(first);
        for (Path other : pair.answers().subList(1, pair.answers().size())) {
            if (!readAnswer(other).equals(answer)) {
                throw new BadInputException("cases.two-answers", shown(first), shown(other));
            }
        }
        return answer;
    }

    private String readAnswer(Path file) throws IOException {
        try (InputStream bytes = open(file);
                Reader text = Decoder.decode(bytes)) {
            char[] start = new char[ANSWER_LIMIT];
            int length = IOUtils.read(text, start);
            String answer =
                    new String(start, 0, length).replaceAll("[\\h\\v]+", " ").strip();
            if (length == ANSWER_LIMIT || !answer.matches("-?\\d+")) {
                Object found = answer.isEmpty() ? message("found.no-answer") : Printable.quote(answer);
                throw new BadInputException("input.error", shown(file), 1, 1, found, message("expected.answer"));
            }
            return answer;
        }
    }

    private InputStream open(Path file) throws BadInputException {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) { // a pipe would block for ever
                throw new IOException(say("file.not-regular"));
            }
            return Files.newInputStream(file);
        } catch (IOException e) {
            throw BadInputException.unreadable(shown(file), e);
        }
    }

    private String shown(Path file) {
        return zip + file;
    }
}
