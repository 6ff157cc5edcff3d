package sharkyut.language;

import static sharkyut.output.Message.message;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import sharkyut.input.BadInputException;
import sharkyut.process.Command;
import sharkyut.process.Execution;
import sharkyut.process.Limits;

/**
 * Java compiles a copy. It is in UTF-8, whatever became of the comments, and its classes are not public, so that the
 * file may have any name. The commands keep our locale, in which a class may have a Korean name.
 */
final class Java implements Language {
    /**
     * Half the judge's stack holds millions of calls, whereas an endless recursion can take 20 s to fill the whole.
     * Reserved pages would have the JVM walk every frame once more.
     */
    private static final String[] OPTIONS = {
        "-Xss" + JUDGE_STACK / 2, "-XX:StackReservedPages=0", "-XX:+UseSerialGC", "-DONLINE_JUDGE=1"
    };

    /** A text block, a string, a character or a comment. */
    private static final String NO_CODE =
            "(?s)\"\"\".*?\"\"\"|\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'\\\\?.'|//[^\n]*|/\\*.*?\\*/";

    private static final Pattern PUBLIC =
            Pattern.compile(NO_CODE + "|\\b(public)(?=\\s+((final|abstract)\\s+)?(class|record|enum|interface)\\s)");
    private static final Pattern PACKAGE =
            Pattern.compile("(?m)^\\s*package\\s+([\\p{L}\\p{N}_$]+(\\.[\\p{L}\\p{N}_$]+)*)\\s*;");

    /** As javap prints them. */
    private static final Pattern CLASS =
            Pattern.compile("Compiled from \"(.*)\"\\R.*?\\b(?:class|interface) ([^ <]+)([^}]*)");

    private static final Pattern EXCEPTION =
            Pattern.compile("(?:Exception in thread \".*?\"|Caused by:) (?:java\\.\\w+\\.)?(.*)");

    @Override
    public List<String> endings() {
        return List.of("java");
    }

    @Override
    public String debugPrint(String puzzle) throws IOException {
        return Workshop.resource("print-" + puzzle + ".java");
    }

    @Override
    public Allowance allowance() {
        return Allowance.JAVA;
    }

    /**
     * The files beside it come second, and those in the working folder never, since an unrelated Queue.java would hide
     * java.util's.
     */
    @Override
    public Program build(SourceFile source, Workshop workshop) throws IOException {
        String javac = Workshop.installed("JDK", ourTool("javac"), "javac");
        String java = Path.of(javac).resolveSibling("java").toString();
        String javap = Path.of(javac).resolveSibling("javap").toString();
        String classes = workshop.folder().toString();
        Path copy = copy(source, "", workshop);
        workshop.announce(Command.of(List.of(javac)));
        Command compiler =
                Command.of(List.of(javac, "-g", "-encoding", "UTF-8", "-cp", classes, "-d", classes, copy.toString()));
        Execution compiled = workshop.compile(compiler);
        if (compiled.exitCode() != 0) {
            compiled = workshop.compile(compiler.plus("-sourcepath", copyNeighbours(source, workshop)));
        }
        if (compiled.exitCode() != 0) {
            throw workshop.refusal(source, copy, compiled, "");
        }
        String file = copy.getFileName().toString();
        Command program =
                Command.of(List.of(java)).plus(OPTIONS).plus("-cp", classes, mainClass(source, file, javap, workshop));
        return new Classes(program, source, file);
    }

    private static String ourTool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    private static Path copy(SourceFile source, String folder, Workshop workshop) throws IOException {
        String text = PUBLIC.matcher(source.text()).replaceAll(found -> found.group(1) == null ? "$0" : "      ");
        String name = FilenameUtils.getBaseName(source.name()); // a source with no class gets this for its class's name
        return workshop.write(folder + name.replaceAll("^(?=\\d)|[^\\p{javaJavaIdentifierPart}]", "_") + ".java", text);
    }

    private static String copyNeighbours(SourceFile source, Workshop workshop) throws IOException {
        Matcher inPackage = PACKAGE.matcher(source.text());
        String folder = "beside/" + (inPackage.find() ? inPackage.group(1).replace('.', '/') + "/" : "");
        for (File neighbour : FileUtils.listFiles(source.folder().toFile(), new String[] {"java"}, false)) {
            if (neighbour.canRead() && !neighbour.getName().equals(source.name())) {
                copy(SourceFile.read(neighbour.toPath()), folder, workshop);
            }
        }
        return workshop.folder().resolve("beside").toString();
    }

    /** Of several, the judge would take Main. */
    private static String mainClass(SourceFile source, String file, String javap, Workshop workshop)
            throws IOException {
        String[] classes = FileUtils.listFiles(workshop.folder().toFile(), new String[] {"class"}, true).stream()
                .map(File::getPath)
                .sorted()
                .toArray(String[]::new);
        String listing =
                workshop.compile(Command.of(List.of(javap)).plus(classes)).stdout();
        List<String> names = classesWith("void main(java.lang.String", file, listing);
        names = names.isEmpty() ? classesWith("void main()", file, listing) : names; // newer JDKs allow this
        for (String preferred : List.of("Main", FilenameUtils.getBaseName(file))) {
            List<String> matching = names.stream()
                    .filter(name -> ("." + name).endsWith("." + preferred))
                    .toList();
            names = matching.isEmpty() ? names : matching;
        }
        if (names.size() != 1) {
            String key = names.isEmpty() ? "build.no-main" : "build.many-mains";
            throw new BadInputException(
                    BadInputException.Kind.COMPILE_ERROR, message(key, source.path(), String.join(", ", names)), "");
        }
        return names.get(0);
    }

    private static List<String> classesWith(String method, String file, String listing) {
        return CLASS.matcher(listing)
                .results()
                .filter(found -> found.group(1).equals(file) && found.group(3).contains(method))
                .map(found -> found.group(2))
                .toList();
    }

    private record Classes(Command command, SourceFile source, String file) implements Program {
        @Override
        public Execution run(@Nullable String input, Limits limits, OutputStream log) throws IOException {
            return command.run(input, limits, log);
        }

        /** A stack trace begins with the exception, and then the innermost frame. The last cause is the first event. */
        @Override
        public List<Fault> faults(String input, String stderr, Limits limits) {
            Matcher frame =
                    Pattern.compile("\\(" + Pattern.quote(file) + ":(\\d+)\\)").matcher(stderr);
            List<Fault> faults = List.of();
            for (MatchResult exception : EXCEPTION.matcher(stderr).results().toList()) {
                if (frame.find(exception.end())) {
                    int line = Integer.parseInt(frame.group(1));
                    faults = List.of(Fault.ofException(source, line, exception.group(1), "StackOverflowError"));
                }
            }
            return faults;
        }

        @Override
        public Program watched() throws IOException {
            Command watcher = Command.of(List.of(ourTool("java"), "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"))
                    .plus("-cp", System.getProperty("java.class.path"), Java.class.getName() + "Watcher")
                    .plus(file, source.busyLines())
                    .plus(command.words().toArray(String[]::new));
            if (ModuleLayer.boot().findModule("jdk.jdi").isEmpty()) {
                throw new UnwatchableException("watch.missing.jdi");
            }
            return watcher::run;
        }
    }
}
