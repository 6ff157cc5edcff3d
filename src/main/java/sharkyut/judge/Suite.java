package sharkyut.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;
import static sharkyut.puzzle.CaseFolder.MOST_CASES;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.net.URI;
import java.net.URL;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import sharkyut.input.BadInputException;
import sharkyut.input.CaseReader;
import sharkyut.input.CaseReader.Mode;
import sharkyut.input.Decoder;
import sharkyut.input.Folders;
import sharkyut.input.Format;
import sharkyut.output.Printable;
import sharkyut.puzzle.Puzzle;

/** Reads one puzzle's cases from folders, zips and files of inputs. Any flaw in any of them is an error. */
public final class Suite {
    private static final int MOST_ZIP_ENTRIES = 20_000;
    private static final int MOST_ZIP_MIB = 64;
    private static final int ANSWER_LIMIT = 4096;

    /** A file in a folder or a zip, and what the user knows it as. */
    private record Entry(String shown, IOSupplier<InputStream> contents) {
        static Entry of(Path file) {
            return new Entry(file.toString(), () -> {
                if (Files.exists(file) && !Files.isRegularFile(file)) { // a pipe would block for ever
                    throw new IOException(say("file.not-regular"));
                }
                return Files.newInputStream(file);
            });
        }

        InputStream open() throws BadInputException {
            try {
                return contents.get();
            } catch (IOException e) {
                throw BadInputException.unreadable(shown, e);
            }
        }
    }

    private final Puzzle puzzle;
    private final List<Format> allFormats;
    private final List<Case> cases = new ArrayList<>();
    private final List<String> unused = new ArrayList<>();

    public Suite(Puzzle puzzle, List<Format> allFormats) {
        this.puzzle = puzzle;
        this.allFormats = allFormats;
    }

    /** The cases that are packed into the jar. */
    public static List<Case> bundled(Puzzle puzzle) throws IOException {
        URL location = Case.class.getProtectionDomain().getCodeSource().getLocation();
        Path code = Path.of(URI.create(location.toString()));
        String folder = "testdata/" + puzzle.name() + "/";
        var suite = new Suite(puzzle, List.of());
        if (Files.isDirectory(code)) {
            suite.add(code.resolve(folder), "");
        } else {
            suite.addZip(code, folder, "");
        }
        return suite.cases;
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
            SortedMap<String, Entry> files = new TreeMap<>();
            Folders.filesIn(path).forEach((name, file) -> files.put(name, Entry.of(file)));
            addPairs(path, files, prefix);
        } else if (path.toString().matches("(?is).*\\.zip") && Files.exists(path)) {
            addZip(path, "", prefix);
        } else {
            try (InputStream bytes = Entry.of(path).open()) {
                addInputs(path.toString(), bytes);
            }
        }
    }

    public void addInputs(String file, InputStream bytes) throws IOException {
        var reader = CaseReader.open(file, bytes, puzzle.format(), allFormats, Set.of(Mode.BATCH));
        int count = 0;
        for (int[] numbers = reader.first(); numbers != null; numbers = reader.next()) {
            if (++count > MOST_CASES) {
                throw new BadInputException("cases.too-many", file, MOST_CASES);
            }
            cases.add(Case.solved(puzzle, file + "#" + count, numbers));
        }
    }

    /** The JDK's zip file system is not used, because it refuses the names that tar gives, such as ./1.in. */
    private void addZip(Path file, String folder, String prefix) throws IOException {
        var tooLarge = new BadInputException("cases.large-zip", file, MOST_ZIP_ENTRIES, MOST_ZIP_MIB);
        if (Files.size(file) > MOST_ZIP_MIB << 20) {
            throw tooLarge;
        }
        try (ZipFile zip = openZip(file.toFile())) {
            if (zip.size() > MOST_ZIP_ENTRIES
                    || zip.stream().mapToDouble(ZipEntry::getSize).sum() > MOST_ZIP_MIB << 20) {
                throw tooLarge;
            }
            SortedMap<String, Entry> files = new TreeMap<>();
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName().replace('\\', '/').replaceFirst("^(\\.?/)+", "");
                if (name.startsWith(folder) && !name.matches("(?s)|.*/|(.*/)?\\..*")) { // a file, and not hidden
                    files.put(
                            name.substring(folder.length()),
                            new Entry(file + "/" + name, () -> zip.getInputStream(entry)));
                }
            }
            addPairs(file, files, prefix);
        } catch (BadInputException e) {
            throw e;
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException("cases.bad-zip", file, String.valueOf(e.getMessage()));
        }
    }

    /** A zip does not say whether its names are UTF-8, as on macOS, or CP949, as on Korean Windows. */
    private static ZipFile openZip(File file) throws IOException {
        try {
            return new ZipFile(file, UTF_8);
        } catch (ZipException notUtf8) {
            return new ZipFile(file, Charset.forName("MS949"));
        }
    }

    private void addPairs(Path root, SortedMap<String, Entry> files, String prefix) throws IOException {
        Function<String, Entry> entry = path -> Objects.requireNonNull(files.get(path));
        Set<String> used = new HashSet<>();
        for (CaseFiles pair : CaseFiles.among(files.keySet())) {
            if (pair.needsAnswer() || !pair.answers().isEmpty()) {
                Entry input = entry.apply(pair.input());
                cases.add(Case.solved(puzzle, prefix + pair.name(), readInput(input))
                        .expecting(readAnswer(
                                input, pair.answers().stream().map(entry).toList())));
                used.add(pair.input());
                used.addAll(pair.answers());
            }
        }
        files.forEach((path, file) -> {
            if (!used.contains(path) && (CaseFiles.isAnswer(path) || looksLikeInput(path, file))) {
                unused.add(file.shown());
            }
        });
        if (used.isEmpty()) {
            throw new BadInputException("cases.none", root);
        }
    }

    private boolean looksLikeInput(String path, Entry file) {
        try (InputStream bytes = file.open()) {
            var start = new ByteArrayInputStream(bytes.readNBytes(ANSWER_LIMIT));
            CaseReader.open("", start, puzzle.format(), List.of(), Set.of(Mode.BATCH))
                    .first();
            return true;
        } catch (IOException noCase) {
            return path.substring(path.lastIndexOf('/') + 1)
                    .matches("(?is).*\\.(inp|in\\..*)|in(put)?(?![a-z]).*\\.txt");
        }
    }

    private int[] readInput(Entry file) throws IOException {
        try (InputStream bytes = file.open()) {
            return CaseReader.open(file.shown(), bytes, puzzle.format(), allFormats, Set.of())
                    .first();
        }
    }

    private static String readAnswer(Entry input, List<Entry> answers) throws IOException {
        if (answers.isEmpty()) {
            throw new BadInputException("cases.no-answer", input.shown());
        }
        String answer = readAnswer(answers.get(0));
        for (Entry other : answers.subList(1, answers.size())) {
            if (!readAnswer(other).equals(answer)) {
                throw new BadInputException("cases.two-answers", answers.get(0).shown(), other.shown());
            }
        }
        return answer;
    }

    private static String readAnswer(Entry file) throws IOException {
        try (InputStream bytes = file.open();
                Reader text = Decoder.decode(bytes)) {
            char[] start = new char[ANSWER_LIMIT];
            int length = IOUtils.read(text, start);
            String answer =
                    new String(start, 0, length).replaceAll("[\\h\\v]+", " ").strip();
            if (length == ANSWER_LIMIT || !answer.matches("-?\\d+")) {
                Object found = answer.isEmpty() ? message("found.no-answer") : Printable.quote(answer);
                throw new BadInputException("input.error", file.shown(), 1, 1, found, message("expected.answer"));
            }
            return answer;
        }
    }
}
