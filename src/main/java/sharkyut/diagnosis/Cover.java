package sharkyut.diagnosis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import sharkyut.judge.Case;

/** Picks the few inputs that tell a leading suspect from the most of its rivals. */
final class Cover {
    /** A rival that few inputs of the pool expose hardly differs from the lead, and matters less. */
    private static final int COMMON = 8;

    private final Map<Case, BitSet> exposes = new LinkedHashMap<>();
    private final double[] weights;

    Cover(Suspect lead, List<Suspect> rivals, List<Case> pool) {
        List<BitSet> exposed = pool.parallelStream()
                .map(probe -> {
                    int answer = lead.answer(probe);
                    var bits = new BitSet();
                    IntStream.range(0, rivals.size())
                            .filter(i -> rivals.get(i).answer(probe) != answer)
                            .forEach(bits::set);
                    return bits;
                })
                .toList();
        IntStream.range(0, pool.size()).forEach(i -> exposes.put(pool.get(i), exposed.get(i)));
        weights = IntStream.range(0, rivals.size())
                .mapToDouble(i -> (rivals.get(i).edits().size() > lead.edits().size()
                                ? rivals.get(i).weight() / lead.weight()
                                : 1)
                        * Math.min(
                                COMMON,
                                exposed.stream().filter(bits -> bits.get(i)).count()))
                .toArray();
    }

    /** The best so many of these inputs of the pool, whether or not they expose anything. */
    List<Case> take(List<Case> among, int count) {
        List<Case> left = new ArrayList<>(among);
        List<Case> taken = new ArrayList<>();
        while (taken.size() < count && !left.isEmpty()) {
            Case best = Collections.max(left, Comparator.comparingDouble(this::worth));
            left.remove(best);
            taken.add(best);
            exposed(best).forEach(rival -> weights[rival] = 0);
        }
        return taken;
    }

    /** At most so many more, for as long as one exposes a rival that none before it does. */
    List<Case> rest(int most) {
        List<Case> pool = List.copyOf(exposes.keySet());
        List<Case> taken = new ArrayList<>();
        while (taken.size() < most && pool.stream().anyMatch(probe -> worth(probe) > 0)) {
            taken.addAll(take(pool, 1));
        }
        return taken;
    }

    private double worth(Case probe) {
        return exposed(probe).mapToDouble(rival -> weights[rival]).sum();
    }

    private IntStream exposed(Case probe) {
        return Objects.requireNonNull(exposes.get(probe)).stream();
    }
}
