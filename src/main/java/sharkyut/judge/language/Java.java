package sharkyut.judge.language;

import static sharkyut.output.Message.message;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import sharkyut.input.BadInputException;
import sharkyut.judge.process.Command;
import sharkyut.judge.process.Execution;
import sharkyut.system.Platform;

/**
 * Compiles a UTF-8 copy of a Java source with "public" taken off its classes, so that the file may have any name. The
 * commands keep our locale, in which a class may have a Korean name.
 */
public final class Java implements Language {
    /** Matches a text block, a string, a character or a comment. */
    private static final String NO_CODE =
            "(?s)\"\"\".*?\"\"\"|\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'\\\\?.'|//[^\n]*|/\\*.*?\\*/";

    private static final Pattern PUBLIC =
            Pattern.compile(NO_CODE + "|\\b(public)(?=\\s+((final|abstract)\\s+)?(class|record|enum|interface)\\s)");
    private static final Pattern PACKAGE =
            Pattern.compile("(?m)^\\s*package\\s+([\\p{L}\\p{N}_$]+(\\.[\\p{L}\\p{N}_$]+)*)\\s*;");

    /** Matches a class as javap prints it: its source file, its name and its members. */
    private static final Pattern CLASS =
            Pattern.compile("Compiled from \"(.*)\"\\R.*?\\b(?:class|interface) ([^ <]+)([^}]*)");

    @Override
    public List<String> endings() {
        return List.of("java");
    }

    @Override
    public Allowance allowance() {
        return Allowance.JAVA;
    }

    /**
     * Files beside the source are used only if it does not compile alone, and those in the working folder never, since
     * an unrelated Queue.java would hide java.util's.
     */
    @Override
    public Program build(SourceFile source, Workshop workshop) throws IOException {
        String javac = Workshop.installed("JDK", ourTool("javac"), "javac");
        String java = Path.of(javac).resolveSibling("java").toString();
        String javap = Path.of(javac).resolveSibling("javap").toString();
        String classes = workshop.folder().toString();
        if (!Platform.reachesJava(classes)) {
            throw Workshop.unusableFolder();
        }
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
        return new JavaProgram(
                jvm(java).plus("-cp", classes), mainClass(source, file, javap, workshop), source, file, workshop);
    }

    /** Unless it is told otherwise, a JVM writes its own warnings and errors to stdout, among the program's answer. */
    public static Command jvm(String java) throws BadInputException {
        return Command.of(List.of(java))
                .options("-Xlog:disable -Xlog:all=warning:stderr:level -XX:+DisplayVMOutputToStderr");
    }

    public static String ourTool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    private static Path copy(SourceFile source, String folder, Workshop workshop) throws IOException {
        String text = PUBLIC.matcher(source.text()).replaceAll(found -> found.group(1) == null ? "$0" : "      ");
        String name = FilenameUtils.getBaseName(source.name()); // a source with no class gets this for its class's name
        name = Platform.reachesJava(name) ? name : name.replaceAll("\\P{ASCII}", "_");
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

    /** Finds the class with a main method. Of several, the judge would take Main. */
    private static String mainClass(SourceFile source, String file, String javap, Workshop workshop)
            throws IOException {
        String[] classes = FileUtils.listFiles(workshop.folder().toFile(), new String[] {"class"}, true).stream()
                .map(File::getPath)
                .sorted()
                .toArray(String[]::new);
        String listing =
                workshop.compile(Command.of(List.of(javap)).plus(classes)).stdout();
        List<String> names = classesWith("void main(java.lang.String", file, listing);
        names = names.isEmpty() ? classesWith("void main()", file, listing) : names; // newer JDKs need no parameter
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
}
