package sharkyut.stress.watch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArrivalsTest {
    private static void send(Recording debugger, int value) throws IOException {
        debugger.write(("@watch 0 total " + value + "\n@watch next\n").getBytes(UTF_8));
    }

    /** The second debugger is the quicker, and the listener has had enough at the third run. */
    @Test
    void runsAreHeardInTheirOrderAndNoneAfterTheLastThatIsWanted() throws IOException {
        List<Object> heard = new ArrayList<>();
        var arrivals = new Arrivals(6, run -> heard.add(run.get(0).value()) && heard.size() < 3);
        Recording first = arrivals.recording(0, 2);
        Recording second = arrivals.recording(1, 2);
        send(second, 1);
        send(second, 3);
        assertThat(heard).isEmpty();
        send(first, 0);
        assertThat(heard).containsExactly(0, 1);
        assertThatThrownBy(() -> send(first, 2)).isInstanceOf(Arrivals.EnoughException.class);
        assertThatThrownBy(() -> send(second, 5)).isInstanceOf(Arrivals.EnoughException.class);
        assertThat(heard).containsExactly(0, 1, 2);
    }
}
