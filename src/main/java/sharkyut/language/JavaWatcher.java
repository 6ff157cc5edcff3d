package sharkyut.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.ArrayReference;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.Field;
import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.Location;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.PrimitiveValue;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.IllegalConnectorArgumentsException;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMDisconnectEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import com.sun.jdi.request.EventRequest;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs a Java program under the JDK's debugger, and reports its variables as {@link Program#watched} says. */
final class JavaWatcher {
    private static final String LOOPBACK = "127.0.0.1";

    /** Some ten seconds' worth. */
    private static final int MOST_STOPS = 3000;

    // No board is larger or deeper than this.
    private static final int LONGEST = 40;
    private static final int DEEPEST = 4;
    private static final int MOST_CHARACTERS = 4000;

    private final PrintStream records = new PrintStream(System.err, false, UTF_8);
    private final List<ReferenceType> classes = new ArrayList<>();
    private final Map<String, String> latest = new HashMap<>();
    private final String file;
    private final List<String> lines;
    private final NavigableMap<Integer, Integer> lineByDepth = new TreeMap<>(Map.of(0, 0));
    private int stops;

    private JavaWatcher(String file, List<String> lines) {
        this.file = file;
        this.lines = lines;
    }

    /** Takes the source's name, the lines to stop at, and the command. */
    public static void main(String[] args)
            throws IOException, IllegalConnectorArgumentsException, InterruptedException, AbsentInformationException,
                    IncompatibleThreadStateException {
        ListeningConnector socket = Bootstrap.virtualMachineManager().listeningConnectors().stream()
                .filter(connector -> connector.transport().name().equals("dt_socket"))
                .findFirst()
                .orElseThrow();
        Map<String, Connector.Argument> settings = socket.defaultArguments();
        Objects.requireNonNull(settings.get("localAddress")).setValue(LOOPBACK);
        String address = socket.startListening(settings).replaceFirst(".*:", LOOPBACK + ":");
        List<String> command = new ArrayList<>(List.of(args).subList(2, args.length));
        command.add(1, "-agentlib:jdwp=transport=dt_socket,address=" + address);
        Process program = new ProcessBuilder(command).inheritIO().start();
        VirtualMachine machine = socket.accept(settings);
        socket.stopListening(settings);
        new JavaWatcher(args[0], List.of(args[1].split(","))).follow(machine);
        System.err.print("\n@watch done\n");
        System.exit(program.waitFor());
    }

    private void follow(VirtualMachine machine)
            throws InterruptedException, AbsentInformationException, IncompatibleThreadStateException {
        ClassPrepareRequest loading = machine.eventRequestManager().createClassPrepareRequest();
        List.of("java.*", "jdk.*", "sun.*", "*$$Lambda*").forEach(loading::addClassExclusionFilter);
        loading.enable();
        while (true) {
            EventSet events = machine.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent loaded) {
                    addStops(loaded.referenceType());
                } else if (event instanceof BreakpointEvent stop) {
                    look(stop.thread().frame(0));
                    if (++stops == MOST_STOPS) {
                        records.print("\n@watch end\n");
                        machine.eventRequestManager().deleteAllBreakpoints();
                    }
                } else if (event instanceof VMDisconnectEvent) {
                    return;
                }
            }
            if (events.suspendPolicy() != EventRequest.SUSPEND_NONE) { // the last events hold nothing up
                events.resume();
            }
        }
    }

    /** A constructor's object is half made, and a comparator changes nothing. */
    private void addStops(ReferenceType type) throws AbsentInformationException {
        if (type.name().contains("/") || !type.sourceName().equals(file)) { // a hidden class has a slash, and no source
            return;
        }
        classes.add(type);
        for (Location location : type.allLineLocations()) {
            boolean idle = location.method().isConstructor()
                    || location.method().name().startsWith("compare");
            if (!idle && lines.contains(String.valueOf(location.lineNumber()))) {
                type.virtualMachine()
                        .eventRequestManager()
                        .createBreakpointRequest(location)
                        .enable();
            }
        }
    }

    /** The line that ran last. Back from a call, that is the caller's own. */
    private int lineBefore(int depth, int line) {
        int before = lineByDepth.getOrDefault(depth, lineByDepth.lastEntry().getValue());
        lineByDepth.tailMap(depth).clear();
        lineByDepth.put(depth, line);
        return before;
    }

    private void look(StackFrame frame) throws AbsentInformationException, IncompatibleThreadStateException {
        int lineRun = lineBefore(frame.thread().frameCount(), frame.location().lineNumber());
        Map<String, @Nullable Value> variables = new TreeMap<>();
        for (ReferenceType type : classes) {
            List<Field> changing = type.fields().stream()
                    .filter(field -> field.isStatic() && field.signature().length() > 1)
                    .toList();
            (changing.isEmpty() ? Map.<Field, Value>of() : type.getValues(changing))
                    .forEach((field, value) -> variables.put("." + field.name(), value));
        }
        variables.put("this", frame.thisObject());
        frame.getValues(frame.visibleVariables()).forEach((local, value) -> variables.put(local.name(), value));
        Map<Value, String> read = new HashMap<>();
        variables.forEach((name, value) -> {
            String before = latest.getOrDefault(name, "");
            if (value instanceof ObjectReference && before.length() <= MOST_CHARACTERS) {
                String json = json(value, 0, read);
                if (!json.equals(before)) {
                    latest.put(name, json);
                    records.print("\n@watch " + lineRun + " " + name + " " + json + "\n");
                }
            }
        });
    }

    /** Each object costs a round trip, so none is read twice at one stop. */
    private String json(@Nullable Value value, int depth, Map<Value, String> read) {
        if (value instanceof PrimitiveValue number) {
            return String.valueOf(number.intValue());
        }
        if (!(value instanceof ObjectReference object) || depth > DEEPEST) {
            return "null";
        }
        if (!read.containsKey(object)) {
            read.put(object, contents(object, depth, read));
        }
        return Objects.requireNonNull(read.get(object));
    }

    private String contents(ObjectReference object, int depth, Map<Value, String> read) {
        if (object instanceof ArrayReference array) {
            return list(
                    array.length() > LONGEST || isShortRow(array, depth) ? List.of() : array.getValues(), depth, read);
        }
        return switch (object.referenceType().name()) {
            case "java.util.ArrayList" -> {
                int size = ((PrimitiveValue) field(object, "size")).intValue();
                yield list(
                        size == 0 || size > LONGEST
                                ? List.of()
                                : ((ArrayReference) field(object, "elementData")).getValues(0, size),
                        depth,
                        read);
            }
            case "java.util.HashMap" -> json(field(object, "table"), depth, read); // small keys are their own places
            case "java.lang.Integer", "java.util.HashMap$Node" -> json(field(object, "value"), depth, read);
            default -> object.referenceType().name().matches("java\\.(?!awt).*") ? "null" : fields(object, depth, read);
        };
    }

    /** Such as the steps of the eight directions. */
    private static boolean isShortRow(ArrayReference array, int depth) {
        return depth == 0 && array.length() < 16 && array.referenceType().name().equals("int[]");
    }

    private String fields(ObjectReference object, int depth, Map<Value, String> read) {
        List<Field> fields = object.referenceType().visibleFields().stream()
                .filter(field -> !field.isStatic() && !field.isSynthetic())
                .toList();
        Map<Field, Value> values = object.getValues(fields);
        return fields.stream()
                .map(field -> '"' + field.name() + "\":" + json(values.get(field), depth + 1, read))
                .collect(Collectors.joining(",", "{", "}"));
    }

    private String list(List<Value> items, int depth, Map<Value, String> read) {
        return items.stream().map(item -> json(item, depth + 1, read)).collect(Collectors.joining(",", "[", "]"));
    }

    private static Value field(ObjectReference object, String name) {
        return object.getValue(object.referenceType().fieldByName(name));
    }
}
