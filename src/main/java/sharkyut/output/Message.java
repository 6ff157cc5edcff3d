package sharkyut.output;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/**
 * Something to tell a person, as a value: a key of {@code messages.properties} and what fills its {0}, {1} and so on.
 * It is put into words, in the default display language, only when it is printed. Until then no bundle is loaded.
 */
public record Message(String key, List<Object> arguments) {
    public static Message message(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }

    /** Puts a message into words at once. */
    public static String say(String key, Object... arguments) {
        return message(key, arguments).toString();
    }

    /** English is the root bundle, so that asking for it never falls back on a Korean default. */
    public static ResourceBundle bundle(Locale language) {
        return ResourceBundle.getBundle(
                "sharkyut.output.messages", language.getLanguage().equals("ko") ? Locale.KOREAN : Locale.ROOT);
    }

    public static boolean exists(String key) {
        return bundle(Locale.ROOT).containsKey(key);
    }

    /** A name that is also an ordinary word, such as the square "start", is translated. */
    public static Message word(String name) {
        return exists("word." + name) ? message("word." + name) : message("word.itself", name);
    }

    /** Large numbers are filled in as text, or a seed would get commas. Korean needs small ones for its ordinals. */
    public String in(Locale language) {
        Object[] words = arguments.stream()
                .map(argument -> argument instanceof Message inner ? inner.in(language) : argument)
                .map(argument ->
                        argument instanceof Integer number && Math.abs(number) < 100 ? number : argument.toString())
                .toArray();
        return new MessageFormat(bundle(language).getString(key).replace("'", "''"), Locale.ROOT).format(words);
    }

    @Override
    public String toString() {
        return in(Locale.getDefault(Locale.Category.DISPLAY));
    }
}
