package sharkyut.cli;

import java.util.ArrayList;
import java.util.List;
import sharkyut.puzzle.Puzzle;

/** The list of commands, and so the one place where the solver's command line meets those of judge and stress. */
final class Commands {
    private Commands() {}

    /** Building a command takes milliseconds, so if the first argument names a puzzle, only its command is built. */
    static List<Subcommand> forFirstArgument(String first, Streams streams) {
        Puzzle named = Puzzles.find(first);
        List<Subcommand> commands = new ArrayList<>();
        for (Puzzle puzzle : named == null ? Puzzles.ALL : List.of(named)) {
            commands.add(new ExtendedSolveCommand(puzzle, streams));
        }
        if (named == null) {
            commands.add(new StressCommand(streams));
            commands.add(new CheckCommand(streams));
            commands.add(new GenCommand(streams));
            commands.add(new HelpCommand(streams));
        }
        return commands;
    }
}
