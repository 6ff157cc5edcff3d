package sharkyut.cli;

import java.io.Console;

/** Which of the standard streams are terminals. */
record Terminals(boolean in, boolean out, boolean err) {
    /** The launcher tests each stream. Without it, Java can only tell whether input and output both are terminals. */
    static Terminals detect() {
        String descriptors = System.getProperty("sharkyut.terminals");
        if (descriptors != null) {
            return new Terminals(descriptors.contains("0"), descriptors.contains("1"), descriptors.contains("2"));
        }
        boolean console = hasConsole();
        return new Terminals(console, console, console);
    }

    /** JDK 22 to 24 give a console even to redirected streams, and add a method that tells. */
    @SuppressWarnings("SystemConsoleNull") // on the other JDKs null is the answer
    private static boolean hasConsole() {
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJdk22) {
            return true;
        }
    }
}
