package sharkyut.judge.language;

import static sharkyut.output.Message.message;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import sharkyut.input.BadInputException;
import sharkyut.input.Decoder;
import sharkyut.output.Printable;

/** A user's source file, as it was when the run began. */
@SuppressWarnings("ArrayRecordComponent") // sources are never compared
public record SourceFile(Path path, Language language, byte[] bytes, String text) {
    public static final List<Language> LANGUAGES = List.of(new Python(), CFamily.CPP, CFamily.C, new Java());

    private static final int MOST_MIB = 64;
    private static final int LONGEST_QUOTE = 200;

    /** Lists the endings of all the languages, such as ".py .cpp". */
    public static String endings() {
        return LANGUAGES.stream()
                .flatMap(language -> language.endings().stream())
                .collect(Collectors.joining(" .", ".", ""));
    }

    public static Optional<Language> languageOf(String file) {
        String ending = FilenameUtils.getExtension(new File(file).getName().replace(':', '_'))
                .toLowerCase(Locale.ROOT);
        return LANGUAGES.stream()
                .filter(language -> language.endings().contains(ending))
                .findFirst();
    }

    /** A comment in another encoding than UTF-8 or UTF-16 is garbled, which does no harm. */
    public static SourceFile read(Path path) throws IOException {
        if (!Files.isRegularFile(path)) {
            String reason = Files.exists(path) ? "file.not-regular" : "reason.NoSuchFileException";
            throw new BadInputException("file.unreadable", path, message(reason));
        }
        if (Files.size(path) > MOST_MIB << 20) {
            throw new BadInputException("build.too-large", path, MOST_MIB);
        }
        try {
            byte[] bytes = Files.readAllBytes(path);
            return new SourceFile(
                    path,
                    languageOf(path.toString()).orElseThrow(),
                    bytes,
                    IOUtils.toString(Decoder.decode(new ByteArrayInputStream(bytes))));
        } catch (IOException e) {
            throw BadInputException.unreadable(path, e);
        }
    }

    boolean isUnchanged() {
        try {
            return Arrays.equals(bytes, Files.readAllBytes(path));
        } catch (IOException beingSaved) {
            return false;
        }
    }

    public String name() {
        return path.getFileName().toString();
    }

    Path folder() {
        return Objects.requireNonNull(path.toAbsolutePath().getParent());
    }

    /** Names a line, such as sol.py:24. For line 0 it gives the file's name alone. */
    public String place(int line) {
        return Printable.escape(name()) + (line > 0 ? ":" + line : "");
    }

    String line(int number) {
        return number < 1 ? "" : text.lines().skip(number - 1L).findFirst().orElse("");
    }

    /** A line with its number in front, or nothing for line 0. */
    public String quote(int number) {
        String code =
                Printable.escape(Printable.cut(line(number).replace('\t', ' ').strip(), LONGEST_QUOTE));
        return code.isEmpty() ? "" : String.format(Locale.ROOT, "%6d | %s\n", number, code);
    }
}
