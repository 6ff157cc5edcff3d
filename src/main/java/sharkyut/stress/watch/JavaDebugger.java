package sharkyut.stress.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.Location;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMDisconnectEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import com.sun.jdi.request.EventRequest;
import java.io.PrintStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Runs a Java program under the JDK's debugger, and writes a {@link Recording} of its variables. */
final class JavaDebugger {
    private static final String LOOPBACK = "127.0.0.1";
    private static final PrintStream RECORDS = new PrintStream(System.err, false, UTF_8);
    private static final String FOCUS = System.getenv().getOrDefault("SHARKYUT_FOCUS", "");
    private static final List<String> LINES =
            List.of(System.getenv().getOrDefault("SHARKYUT_LINES", "").split(","));
    private static final boolean ON_BOARDS = FOCUS.equals(Focus.BOARDS.variables());
    private static final boolean ON_NUMBERS = FOCUS.equals(Focus.NUMBERS.variables());

    /** This many stops take about ten seconds. */
    private static final int MOST_STOPS = 3000;

    /** One variable that stays the same for this many stops has no more to show. */
    private static final int MOST_IDLE_STOPS = 200;

    /** While all numbers are watched, a line stops only this often, so that filling a table does not use up the run. */
    private static final int MOST_HITS = 120;

    // No board, and no list of the pieces' totals, is larger or deeper than this.
    private static final int LONGEST = ON_BOARDS ? 40 : 5;
    private static final int DEEPEST = ON_BOARDS ? 4 : 2;
    private static final int MOST_CHARACTERS = 4000;

    private final JavaVariables variables = new JavaVariables(FOCUS);
    private final Map<String, String> latest = new HashMap<>();
    private final Map<EventRequest, Integer> hits = new HashMap<>();
    private final NavigableMap<Integer, Integer> lineByDepth = new TreeMap<>(Map.of(0, 0));
    private final String file;
    private int changesLeft;
    private int stopsLeft = MOST_STOPS;

    private JavaDebugger(String file, int mostChanges) {
        this.file = file;
        changesLeft = mostChanges;
    }

    /** The arguments are the name of the source file, and then the command that runs the program. */
    public static void main(String[] args) throws Exception {
        ListeningConnector socket = Bootstrap.virtualMachineManager().listeningConnectors().stream()
                .filter(connector -> connector.transport().name().equals("dt_socket"))
                .findFirst()
                .orElseThrow();
        Map<String, Connector.Argument> settings = socket.defaultArguments();
        Objects.requireNonNull(settings.get("localAddress")).setValue(LOOPBACK);
        String address = socket.startListening(settings).replaceFirst(".*:", LOOPBACK + ":");
        List<String> command = new ArrayList<>(List.of(args).subList(1, args.length));
        command.add(1, "-agentlib:jdwp=transport=dt_socket,address=" + address);
        var builder = new ProcessBuilder(command);
        int exit = 0;
        if (ON_BOARDS) {
            Process program = builder.inheritIO().start();
            new JavaDebugger(args[0], Integer.MAX_VALUE).follow(socket.accept(settings));
            exit = program.waitFor();
        }
        builder.redirectOutput(Redirect.DISCARD).redirectError(Redirect.DISCARD);
        for (String run : ON_BOARDS ? List.<String>of() : IOUtils.readLines(System.in, UTF_8)) {
            String[] limitAndCase = run.split(" ", 2);
            Path input = Files.createTempFile(Path.of(System.getenv("SHARKYUT_FOLDER")), "case", ".in");
            Process program = builder.redirectInput(
                            Files.writeString(input, limitAndCase[1] + "\n").toFile())
                    .start();
            new JavaDebugger(args[0], Integer.parseInt(limitAndCase[0])).follow(socket.accept(settings));
            program.destroyForcibly();
            record("next");
        }
        record("done");
        System.exit(exit);
    }

    private static void record(String text) {
        RECORDS.print("\n@watch " + text + "\n");
    }

    /** A program that is watched for its boards is let finish, as its answer is compared. */
    private void follow(VirtualMachine machine) throws InterruptedException, IncompatibleThreadStateException {
        ClassPrepareRequest loading = machine.eventRequestManager().createClassPrepareRequest();
        List.of("java.*", "jdk.*", "sun.*", "*$$Lambda*").forEach(loading::addClassExclusionFilter);
        loading.enable();
        while (ON_BOARDS || !isOver()) {
            EventSet events = machine.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof VMDisconnectEvent) {
                    return;
                }
                handle(event);
            }
            if (events.suspendPolicy() != EventRequest.SUSPEND_NONE) { // the events at exit suspend nothing
                events.resume();
            }
        }
    }

    private void handle(Event event) throws IncompatibleThreadStateException {
        try {
            if (event instanceof ClassPrepareEvent loaded) {
                addStops(loaded.referenceType());
            } else if (event instanceof BreakpointEvent stop) {
                look(stop.thread().frame(0));
                count(stop.request());
            }
        } catch (AbsentInformationException passedOver) {
            // Code may have no source or no table of variables, like that which javac adds for a switch over an enum.
        }
    }

    private boolean isOver() {
        return stopsLeft <= 0 || changesLeft <= 0;
    }

    private void count(EventRequest stop) {
        stopsLeft--;
        if (isOver()) {
            record("end");
            stop.virtualMachine().eventRequestManager().deleteAllBreakpoints();
        } else if (ON_NUMBERS && hits.merge(stop, 1, Integer::sum) == MOST_HITS) {
            stop.disable();
        }
    }

    /** Constructors get no stops, as their object is half made, nor do comparators, which change nothing. */
    private void addStops(ReferenceType type) throws AbsentInformationException {
        if (!type.sourceName().equals(file)) {
            return;
        }
        variables.add(type);
        for (Location location : type.allLineLocations()) {
            boolean idle = location.method().isConstructor()
                    || location.method().name().startsWith("compare");
            if (!idle && LINES.contains(String.valueOf(location.lineNumber()))) {
                EventRequest stop = type.virtualMachine().eventRequestManager().createBreakpointRequest(location);
                stop.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
                stop.enable();
            }
        }
    }

    /** Returns the line that ran last. After a call has returned, that is the line of the call. */
    private int lineBefore(int depth, int line) {
        int before = lineByDepth.getOrDefault(depth, lineByDepth.lastEntry().getValue());
        lineByDepth.tailMap(depth).clear();
        lineByDepth.put(depth, line);
        return before;
    }

    private void look(StackFrame frame) throws AbsentInformationException, IncompatibleThreadStateException {
        Map<String, @Nullable Value> visible = variables.in(frame);
        int lineRun = ON_BOARDS
                ? lineBefore(frame.thread().frameCount(), frame.location().lineNumber())
                : 0;
        var values = new JavaValues(LONGEST, DEEPEST);
        visible.forEach((name, value) -> {
            String before = latest.getOrDefault(name, "");
            String now = (ON_BOARDS && !JavaValues.mayBeBoard(value)) || before.length() > MOST_CHARACTERS
                    ? before
                    : values.json(value, 0);
            if (!now.equals(before)) {
                latest.put(name, now);
                changesLeft--;
                stopsLeft = ON_BOARDS || ON_NUMBERS ? stopsLeft : MOST_IDLE_STOPS;
                record(lineRun + " " + name + " " + now);
            }
        });
    }
}
