package sharkyut.judge.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import sharkyut.judge.process.Command;
import sharkyut.system.Platform;

/** Python runs the file itself, with no wrapper, and leaves no bytecode beside it. */
final class Python implements Language {
    @Override
    public List<String> endings() {
        return List.of("py");
    }

    @Override
    public Allowance allowance() {
        return System.getenv().getOrDefault("PYTHON", "").contains("pypy") ? Allowance.PYPY : Allowance.PYTHON;
    }

    /** On Windows py is tried first, because python3 there is mostly a stand-in that opens the Store. */
    @Override
    public Program build(SourceFile source, Workshop workshop) throws IOException {
        Command python = Platform.WINDOWS
                ? Workshop.tool("PYTHON", "Python 3", "py", "python", "python3")
                : Workshop.tool("PYTHON", "Python 3", "python3", "python", "pypy3");
        workshop.announce(python);
        python = python.inUserLocale()
                .with("PYTHONDONTWRITEBYTECODE", "1")
                .with("PYTHON_COLORS", "0")
                .with("PYTHONIOENCODING", "utf-8") // otherwise the encoding depends on Python's version and settings
                .writing(UTF_8)
                .withStack(JUDGE_STACK);
        Path copy = Files.write(workshop.write("copy/" + source.name(), ""), source.bytes());
        return new PythonProgram(python, copy.toString(), source, workshop);
    }
}
