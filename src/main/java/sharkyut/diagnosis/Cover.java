package sharkyut.diagnosis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import sharkyut.judge.Case;

/** Picks the few inputs that tell a leading suspect from the most of its rivals, the likeliest rivals first. */
final class Cover {
    /** A rival that few inputs of the pool expose hardly differs from the lead, and matters less. */
    private static final int COMMON = 8;

    private Cover() {}

    /** At most so many, for as long as one exposes a rival that none before it does. */
    static List<Case> of(Suspect lead, List<Suspect> rivals, List<Case> pool, int most) {
        List<BitSet> exposed = pool.parallelStream()
                .map(probe -> exposedBy(probe, lead, rivals))
                .toList();
        double[] weights = IntStream.range(0, rivals.size())
                .mapToDouble(i -> rivals.get(i).weight()
                        * Math.min(
                                COMMON,
                                exposed.stream().filter(bits -> bits.get(i)).count()))
                .toArray();
        ToDoubleFunction<Integer> worth = probe ->
                exposed.get(probe).stream().mapToDouble(rival -> weights[rival]).sum();
        List<Case> taken = new ArrayList<>();
        while (taken.size() < most) {
            Optional<Integer> best = IntStream.range(0, pool.size()).boxed().max(Comparator.comparingDouble(worth));
            if (best.isEmpty() || worth.applyAsDouble(best.get()) == 0) {
                break;
            }
            taken.add(pool.get(best.get()));
            exposed.get(best.get()).stream().forEach(rival -> weights[rival] = 0);
        }
        return taken;
    }

    private static BitSet exposedBy(Case probe, Suspect lead, List<Suspect> rivals) {
        int answer = lead.answer(probe);
        var exposed = new BitSet();
        IntStream.range(0, rivals.size())
                .filter(i -> rivals.get(i).answer(probe) != answer)
                .forEach(exposed::set);
        return exposed;
    }
}
