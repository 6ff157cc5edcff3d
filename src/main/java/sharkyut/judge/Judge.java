package sharkyut.judge;

import java.io.IOException;
import java.util.Iterator;
import sharkyut.batch.Pipeline;

/** Runs a contestant on several cases at once. Results come in the order of the cases, whatever the number of jobs. */
public record Judge(Contestant contestant, int jobs) {
    /** Takes each result, and tells whether to go on. */
    public interface Listener {
        boolean accept(Result result) throws IOException;
    }

    public void run(Iterator<Case> cases, Listener listener) throws IOException {
        try (var pipeline = new Pipeline<Result>(jobs)) {
            do {
                while (!pipeline.isFull() && cases.hasNext()) {
                    Case next = cases.next();
                    pipeline.add(() -> contestant.run(next));
                }
            } while (!pipeline.isEmpty() && listener.accept(pipeline.take()));
        }
    }
}
