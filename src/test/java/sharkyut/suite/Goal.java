package sharkyut.suite;

import java.util.ArrayList;
import java.util.List;

/** The suite should have so many cases on which two solvers give different answers. */
public record Goal(String name, Mutant first, Mutant second, int times) {
    /** Each faulty solver set against a right one. A single shark game exposes so many that there is room for more. */
    public static List<Goal> exposing(Subject subject) {
        List<Goal> goals = new ArrayList<>(exposingListed(subject));
        Mutant right = subject.engine();
        int times = subject == Subject.SHARK ? 3 : 1;
        subject.unlisted().forEach(mutant -> goals.add(new Goal(mutant.name(), mutant, right, times)));
        return goals;
    }

    public static List<Goal> exposingListed(Subject subject) {
        return subject.listed().stream()
                .map(mistake -> new Goal(mistake.name(), mistake, subject.engine(), 2))
                .toList();
    }

    /** Each listed mistake set against every other faulty solver, so that a diagnosis cannot take one for another. */
    public static List<Goal> separating(Subject subject) {
        List<Mutant> listed = subject.listed();
        List<Mutant> others = new ArrayList<>(subject.unlisted());
        others.addAll(subject.pairs());
        List<Goal> goals = new ArrayList<>();
        for (Mutant mistake : listed) {
            others.forEach(other -> goals.add(new Goal(other.name() + "-versus-" + mistake.name(), other, mistake, 1)));
            others.add(mistake);
        }
        return goals;
    }

    public boolean isServedBy(int[] numbers) {
        return first.answer(numbers) != second.answer(numbers);
    }

    public boolean isMetBy(List<int[]> cases) {
        return cases.stream().filter(this::isServedBy).limit(times).count() == times;
    }

    @Override
    public String toString() {
        return name;
    }
}
