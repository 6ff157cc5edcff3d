package sharkyut.stress.watch;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Field;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.Method;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the variables of a stopped Java program that a {@link Focus} asks for. */
final class JavaVariables {
    private final List<ReferenceType> classes = new ArrayList<>();
    private final String focus;
    private final boolean onBoards;

    JavaVariables(String focus) {
        this.focus = focus;
        onBoards = focus.equals(Focus.BOARDS.variables());
    }

    /** Adds the fields of one of the program's own classes. */
    void add(ReferenceType type) {
        classes.add(type);
    }

    /** Returns the variables that can be seen from a frame, by name. Each kind is fetched in one round trip. */
    Map<String, @Nullable Value> in(StackFrame frame) throws AbsentInformationException {
        Map<String, @Nullable Value> variables = new TreeMap<>();
        for (ReferenceType type : classes) {
            List<Field> fields = wanted(type, true);
            if (!fields.isEmpty()) {
                type.getValues(fields).forEach((field, value) -> variables.put(name(field), value));
            }
        }
        List<Field> own = wanted(frame.location().declaringType(), false);
        ObjectReference self = own.isEmpty() ? null : frame.thisObject();
        if (self != null) {
            self.getValues(own).forEach((field, value) -> variables.put(name(field), value));
        }

        Method method = frame.location().method();
        List<LocalVariable> declared = method.variables();
        Function<LocalVariable, String> name = local ->
                local.name() + (onBoards ? "" : "@" + method.location().lineNumber() + "." + declared.indexOf(local));
        List<LocalVariable> locals = frame.visibleVariables().stream()
                .filter(local -> isWanted(name.apply(local)))
                .toList();
        if (!locals.isEmpty()) {
            frame.getValues(locals).forEach((local, value) -> variables.put(name.apply(local), value));
        }
        return variables;
    }

    private List<Field> wanted(ReferenceType type, boolean isStatic) {
        return type.visibleFields().stream()
                .filter(field -> field.isStatic() == isStatic
                        && classes.contains(field.declaringType())
                        && isWanted(name(field)))
                .toList();
    }

    private String name(Field field) {
        return onBoards
                ? "." + field.name()
                : field.name() + "@" + field.declaringType().name();
    }

    private boolean isWanted(String name) {
        return onBoards || focus.equals(Focus.NUMBERS.variables()) || focus.equals(name);
    }
}
