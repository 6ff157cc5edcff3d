package sharkyut.judge.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With stand-ins for the system's figures. */
class MeterTest {
    private static final Limits SHARK = Limits.ofCpu(Duration.ofSeconds(2), 1 << 20);

    /** The share of a processor that the run gets, in percent. With none, the system gives no CPU time, like macOS. */
    @ParameterizedTest
    @CsvSource({
        "1, , false, true",
        "3, , true, true",
        "3, 100, true, false",
        "1, 100, false, false",
        "10, 10, false, true",
        "10, 0, false, false",
        "10, 30, true, false"
    })
    void tellsASlowRunFromAStarvedOne(int seconds, Integer share, boolean isSlow, boolean mayBeStarved) {
        var millis = new AtomicInteger();
        var meter = new Meter(
                () -> Optional.ofNullable(share).map(percent -> Duration.ofMillis(millis.get() * percent / 100)));
        while (millis.addAndGet(20) <= 1000 * seconds) {
            meter.add(20_000_000, 0);
        }
        assertThat(meter.isSlow(SHARK)).isEqualTo(isSlow);
        assertThat(meter.usage(SHARK).mayBeStarved()).isEqualTo(mayBeStarved);
    }

    @Test
    void theClockLeavesRoomForABusyMachine() {
        assertThat(Limits.ofCpu(Duration.ofSeconds(16), 1).time()).hasSeconds(48);
    }

    @Test
    void aLookAtOtherProcessesMayThrow() {
        assertThat(ProcessTree.lookUp(() -> {
                    throw new RuntimeException("Cannot allocate memory");
                }))
                .isEmpty();
    }
}
