package sharkyut.puzzle;

import sharkyut.output.Message;

/** What one move did, or why it could not be made. Two sets of rules agree on a move if {@code what} is equal. */
public record Step(Message when, Message what) {}
